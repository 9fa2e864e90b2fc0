package hotspot

import (
	"cmp"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/pprof/profile"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// Costs say where a solver's time and memory go.
type Costs struct {
	Time    []Line // the costliest first, by their share of all the processor time
	Memory  []Line // by their share of the bytes that the user's code allocates
	Samples int    // of the processor

	// The shares of the processor time that are no line's.
	Collector, Elsewhere float64
}

// Line is a line of the user's own code, with what it and the libraries that it calls have cost.
type Line struct {
	place
	Share  float64
	Bytes  float64 // that it allocates in a call; 0 for time, and if the calls are not known
	Callee string  // the function, not the user's, that most of its cost lies in; or ""
}

type place struct {
	File   string
	Number int
}

// Costs charges each sample to the innermost line of a module's own code that led to it.
func (p *Profile) Costs(module gobuild.Module) Costs {
	var costs Costs
	var collector, elsewhere int64
	time, memory := ledger{}, ledger{}
	for samples, stack := range stacks(p.cpu, "samples") {
		switch {
		case stack.calls(profiling...):
			continue
		case stack.calls(collecting...):
			collector += samples
		case !time.charge(module, stack, samples):
			elsewhere += samples
		}
		costs.Samples += int(samples)
	}
	all := float64(max(costs.Samples, 1))
	costs.Time, costs.Collector, costs.Elsewhere = time.lines(all), float64(collector)/all, float64(elsewhere)/all

	var allocated float64
	for bytes, stack := range stacks(p.heap, "alloc_space") {
		if !stack.calls(preparing...) && memory.charge(module, stack, bytes) {
			allocated += float64(bytes)
		}
	}
	costs.Memory = memory.lines(allocated)
	for i, line := range costs.Memory {
		if p.calls > 0 {
			costs.Memory[i].Bytes = line.Share * allocated / float64(p.calls)
		}
	}
	return costs
}

// How the names of some functions start.
var (
	// The collector's own threads, and the work that it has a solver do for it.
	collecting = []string{
		"runtime.gc", "runtime.GC", "runtime._GC", "runtime.bgsweep", "runtime.bgscavenge", "runtime.sweepone",
		"runtime.deductSweepCredit", "runtime.(*sweepLocked)", "runtime.wbBufFlush", "gcWriteBarrier",
	}
	// What only a profiled solver costs.
	profiling = []string{"runtime/pprof.", "runtime.profilealloc"}
	// What a worker does before any solve, which is on no clock.
	preparing = []string{"runtime.main", "runtime.doInit", gobuild.Framework() + "/internal/guest/serve.setUp"}
)

// A stack is the calls of one sample, the innermost first, inlined ones too.
type stack []profile.Line

// stacks yields the figure of one kind that each sample has, with its stack.
func stacks(p *profile.Profile, kind string) iter.Seq2[int64, stack] {
	column := slices.IndexFunc(p.SampleType, func(t *profile.ValueType) bool { return t.Type == kind })
	return func(yield func(int64, stack) bool) {
		for _, sample := range p.Sample {
			var calls stack
			for _, location := range sample.Location {
				calls = append(calls, location.Line...)
			}
			if column >= 0 && sample.Value[column] > 0 && !yield(sample.Value[column], calls) {
				return
			}
		}
	}
}

func (s stack) calls(prefixes ...string) bool {
	return slices.ContainsFunc(s, func(call profile.Line) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool {
			return strings.HasPrefix(call.Function.Name, prefix)
		})
	})
}

// A ledger has each line's cost by the function that it called, with "" for its own.
type ledger map[place]map[string]int64

// charge adds a cost to the innermost line of a stack that is the user's, and reports whether there is one.
func (l ledger) charge(module gobuild.Module, s stack, cost int64) bool {
	var callee string
	for _, call := range s {
		file, own := ownFile(module, call.Function)
		if call.Function.Name == "runtime.asyncPreempt" { // an interruption, which nothing has called
			callee = ""
			continue
		}
		if !own {
			name, _, _ := strings.Cut(call.Function.Name, "[") // without its type arguments
			callee = path.Base(name)
			continue
		}
		at := place{file, int(call.Line)}
		if l[at] == nil {
			l[at] = map[string]int64{}
		}
		l[at][callee] += cost
		return true
	}
	return false
}

// lines returns the lines with their shares of a whole, the costliest first.
func (l ledger) lines(whole float64) []Line {
	var lines []Line
	for at, costs := range l {
		var sum int64
		for _, cost := range costs {
			sum += cost
		}
		line := Line{place: at, Share: float64(sum) / whole}
		for callee, cost := range costs {
			if 2*cost > sum {
				line.Callee = callee
			}
		}
		lines = append(lines, line)
	}
	slices.SortFunc(lines, func(a, b Line) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.File, b.File), cmp.Compare(a.Number, b.Number))
	})
	return lines
}

// ownFile returns the file of a function that the user wrote. The name alone does not
// tell, since a library's closure is named after the function that it was inlined into.
func ownFile(module gobuild.Module, function *profile.Function) (file string, own bool) {
	named := stack{{Function: function}}.calls(module.Path+"/", module.Path+".", "main.")
	below, inModule := strings.CutPrefix(function.Filename, filepath.ToSlash(module.Dir)+"/")
	if module.Dir == "" { // the built-in solvers' files are wherever the runner was built
		below, inModule = function.Filename, true
	} else if !inModule {
		below, inModule = strings.CutPrefix(function.Filename, module.Path+"/") // as -trimpath writes it
	}
	holds := func(folder string) bool { return strings.Contains("/"+below, folder) }
	borrowed := slices.ContainsFunc([]string{
		"/vendor/", "/runner/internal/", "/runner/parse/", "/runner/puzzle/",
	}, holds)
	return filepath.Join(module.Dir, below), named && inModule && !borrowed
}
