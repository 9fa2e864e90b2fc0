package worker

import (
	"fmt"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// maxFrames is how many of a solver's own calls a crash shows.
const maxFrames = 6

// An origin tells a solver's own code from the rest of a stack trace.
type origin struct {
	Root       string // the import path that its functions start with
	Registered string // the file and line of its registration
}

func originOf(solver *registry.Solver) origin {
	root := solver.Source.Package()
	if info, ok := debug.ReadBuildInfo(); ok {
		modules := append([]*debug.Module{&info.Main}, info.Deps...) // a build of some puzzles alone has their module as a dependency
		if i := slices.IndexFunc(modules, func(m *debug.Module) bool { return strings.HasPrefix(root, m.Path+"/") }); i >= 0 {
			root = modules[i].Path
		}
	}
	return origin{Root: root, Registered: solver.Source.String()}
}

// crashMessage condenses the runtime's crash report to its cause and the solver's own lines.
func (o origin) crashMessage(trace string) string {
	cause, _, _ := strings.Cut(trace, "\n\n")
	if strings.Contains(cause, "fatal error: stack overflow") {
		cause = "stack overflow: look for a recursion that does not end"
	}
	cause, _, _ = strings.Cut(cause, "\n[signal ")
	return cut(strings.TrimSpace(cause), maxMessage) + o.locate(trace)
}

// locate returns lines, to follow a message, that say where the solver was.
// They come from the first goroutine in the trace that runs its code.
func (o origin) locate(trace string) string {
	if o.Root == "" {
		return ""
	}
	for goroutine := range strings.SplitSeq(trace, "\n\n") {
		if strings.Contains(goroutine, "worker.ServeIfAsked(") {
			continue // it only waits, called from the user's main
		}
		if frames := o.ownFrames(goroutine); len(frames) > 0 {
			return "\nat " + strings.Join(frames[:min(len(frames), maxFrames)], "\nfrom ")
		}
	}
	return "\nin the solver registered at " + term.ShortPath(o.Registered)
}

// ownFrames reads a goroutine's trace, in which a line that names a function
// is followed by one, indented, with its file and line.
func (o origin) ownFrames(goroutine string) []string {
	var frames []string
	var function string
	for line := range strings.SplitSeq(goroutine, "\n") {
		place, isPlace := strings.CutPrefix(line, "\t")
		if !isPlace {
			function = functionName(line)
			continue
		}
		place, _, _ = strings.Cut(place, " +0x")
		place, _, _ = strings.Cut(place, " fp=0x")
		frame := fmt.Sprintf("%s (%s)", term.ShortPath(place), function[strings.LastIndexByte(function, '/')+1:])
		if o.owns(function) && !slices.Contains(frames, frame) {
			frames = append(frames, frame)
		}
	}
	return frames
}

func functionName(line string) string {
	if creator, ok := strings.CutPrefix(line, "created by "); ok {
		name, _, _ := strings.Cut(creator, " ")
		return name
	}
	return line[:max(0, strings.LastIndexByte(line, '('))]
}

func (o origin) owns(function string) bool {
	framework := strings.TrimSuffix(reflect.TypeFor[origin]().PkgPath(), "internal/engine/worker")
	if name, ok := strings.CutPrefix(function, framework); ok {
		for _, harness := range []string{"cli.", "puzzle.", "puzzletest.", "internal/"} {
			if strings.HasPrefix(name, harness) {
				return false
			}
		}
	}
	return strings.HasPrefix(function, o.Root+"/") || strings.HasPrefix(function, o.Root+".")
}
