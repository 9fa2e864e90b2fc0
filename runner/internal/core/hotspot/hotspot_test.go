package hotspot

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/pprof/profile"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

type call struct {
	function, file string
	line           int64
}

type sample struct {
	value int64
	calls []call // the innermost first
}

func madeUp(kind string, samples ...sample) []byte {
	p := &profile.Profile{SampleType: []*profile.ValueType{{Type: kind}}, PeriodType: &profile.ValueType{}}
	for _, s := range samples {
		next := &profile.Sample{Value: []int64{s.value}}
		for _, c := range s.calls {
			id := uint64(len(p.Function) + 1)
			function := &profile.Function{ID: id, Name: c.function, Filename: c.file}
			location := &profile.Location{ID: id, Line: []profile.Line{{Function: function, Line: c.line}}}
			p.Function, p.Location = append(p.Function, function), append(p.Location, location)
			next.Location = append(next.Location, location)
		}
		p.Sample = append(p.Sample, next)
	}
	return []byte(encode(p))
}

func library(function string) call { return call{function, "/go/src/library.go", 1} }

func read(t *testing.T, made ...wire.Profiles) *Profile {
	t.Helper()
	p, err := Read(made)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCostsAreChargedToTheUsersOwnLines(t *testing.T) {
	module := gobuild.Module{Dir: t.TempDir(), Path: "mine"}
	file, top := filepath.Join(module.Dir, "day.go"), filepath.ToSlash(module.Dir)
	if err := os.WriteFile(file, []byte("\tslices.Sort(all)\r\n\tseen[p] = true\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	own := func(line int64) call { return call{"mine.solve", top + "/day.go", line} }
	made := wire.Profiles{Calls: 4, CPU: madeUp("samples",
		sample{
			30, []call{
				library("slices.pdqsort[go.shape.int]"), library("slices.Sort[go.shape.[]a/b.T]"), own(1), own(9),
			},
		},
		sample{5, []call{library("mine.solve.Lines.func1"), own(1)}},
		sample{5, []call{{"mine.solve.Ints.func1", top + "/runner/parse/ints.go", 7}, own(1)}},
		sample{20, []call{{"mine.solve", "mine/day.go", 2}}}, // as -trimpath has it
		sample{10, []call{library("runtime.gcAssistAlloc"), library("runtime.mallocgc"), own(2)}},
		sample{20, []call{library("runtime.scanobject"), library("runtime.gcBgMarkWorker")}},
		sample{10, []call{library("runtime.schedule")}},
		sample{50, []call{library("runtime.profilealloc"), own(2)}},
	), Heap: madeUp("alloc_space",
		sample{400, []call{library("strings.Fields"), own(2)}},
		sample{9000, []call{own(1), library("runtime.doInit1")}},
		sample{9000, []call{library("runtime/pprof.StartCPUProfile")}},
	)}

	got := read(t, made, made).Costs(module)
	want := Costs{
		Time:    []Line{{place{file, 1}, 0.4, 0, "slices.Sort"}, {place{file, 2}, 0.2, 0, ""}},
		Memory:  []Line{{place{file, 2}, 1, 100, "strings.Fields"}},
		Samples: 200, Collector: 0.3, Elsewhere: 0.1,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
	if row := got.Section("").Tables[0].Rows[1]; row[0].Text != "20%" || row[2].Text != "seen[p] = true" {
		t.Errorf("the second row is %v", row)
	}
}

func TestTheFileForPGOHasEverySolverAndNoFolder(t *testing.T) {
	of := func(samples ...sample) *Profile {
		return read(t, wire.Profiles{CPU: madeUp("samples", samples...), Heap: madeUp("alloc_space")})
	}
	file, err := PGO([]*Profile{
		of(sample{1, []call{{"mine.a", "/home/ana/a.go", 1}}}), of(),
		of(sample{2, []call{{"mine.b", "/home/ana/b.go", 1}}}),
	})
	if err != nil {
		t.Fatal(err)
	}
	merged, err := profile.ParseData([]byte(file))
	if err != nil || len(merged.Sample) != 2 || strings.Contains(merged.String(), "ana") {
		t.Errorf("got %v, %v", merged, err)
	}
	if _, err := PGO([]*Profile{of()}); err == nil {
		t.Error("a profile without a sample guides a build")
	}
	if _, err := Read([]wire.Profiles{{CPU: []byte("cut"), Heap: []byte("short")}}); err == nil {
		t.Error("a damaged profile was read")
	}
}

func TestTheGainCountsOnlyRealChanges(t *testing.T) {
	run := &timing.Run{}
	change := func(before, after float64) timing.Change {
		c := timing.Change{Before: &timing.Timing{Run: run}, After: &timing.Timing{Run: run}}
		for range 10 {
			c.Before.Samples = append(c.Before.Samples, timing.Sample{Ns: before})
			c.After.Samples = append(c.After.Samples, timing.Sample{Ns: after})
		}
		return c
	}
	for want, changes := range map[string][]timing.Change{
		"PGO gained 10.0%":   {change(1000, 800), change(1000, 990)},
		"PGO lost 25.0%":     {change(1000, 1250)},
		"PGO gained nothing": {change(1000, 990)},
	} {
		if got := gain(changes).Text; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
