// Package trace turns the runtime's crash reports and stack traces, which exist only as text, into values.
package trace

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const (
	// MaxSize is how much of a trace is worth keeping, in bytes.
	MaxSize = 256 << 10
	// maxFrames is how many of a solver's own calls a crash shows.
	maxFrames = 6
)

// Crash returns the failure that the runtime's crash report tells of.
func Crash(o wire.Origin, report string) *wire.Failure {
	if refusal, ok := strings.CutPrefix(report, "panic: "+wire.RefusalPrefix); ok {
		return refused(refusal)
	}
	cause, _, _ := strings.Cut(report, "\n\n")
	if strings.Contains(cause, "fatal error: stack overflow") {
		cause = "stack overflow: look for a recursion that does not end"
	}
	cause, _, _ = strings.Cut(cause, "\n[signal ")
	return wire.Crash(wire.Shorten(strings.TrimSpace(cause)), Stack(o, report))
}

// refused reads the rest of the report of a panic with a [wire.Refusal]. A worker
// cannot recover that value, since the panic may be on a goroutine that the solver started.
func refused(report string) *wire.Failure {
	message, _, _ := strings.Cut(report, "\n")
	message, _, _ = strings.Cut(message, " [recovered")
	var place wire.Place
	_, _ = fmt.Sscanf(message, "line %d, column %d:", &place.Line, &place.Column) // what is missing stays unknown
	return &wire.Failure{Kind: wire.Errored, Message: message, Place: place}
}

// Stack returns where a solver was, from the first goroutine in a trace that runs its code.
func Stack(o wire.Origin, trace string) wire.Stack {
	if o.Root == "" {
		return nil
	}
	for goroutine := range strings.SplitSeq(trace, "\n\n") {
		if frames := ownFrames(o, goroutine); len(frames) > 0 {
			return frames[:min(len(frames), maxFrames)]
		}
	}
	return wire.Stack{wire.FrameAt(o.Registered)}
}

// ownFrames reads a goroutine's trace, in which a line that names a function
// is followed by one, indented, with its file and line.
func ownFrames(o wire.Origin, goroutine string) wire.Stack {
	var frames wire.Stack
	var function string
	for line := range strings.SplitSeq(goroutine, "\n") {
		place, isPlace := strings.CutPrefix(line, "\t")
		if !isPlace {
			function = functionName(line)
			continue
		}
		place, _, _ = strings.Cut(place, " +0x")
		place, _, _ = strings.Cut(place, " fp=0x")
		frame := wire.FrameAt(place)
		frame.Function = function[strings.LastIndexByte(function, '/')+1:]
		if startsWorker(function) {
			return nil // it only waits, called from the user's main or test
		}
		if owns(o, function) && !slices.Contains(frames, frame) {
			frames = append(frames, frame)
		}
	}
	return frames
}

// Initialising returns the package whose start-up crashed, given the report, or "".
func Initialising(trace string) (importPath string) {
	_, goroutine, _ := strings.Cut(trace, "\ngoroutine ")
	goroutine, _, _ = strings.Cut(goroutine, "\n\n")
	for line := range strings.SplitSeq(goroutine, "\n") {
		if before, _, ok := strings.Cut(functionName(line), ".init"); ok && line[0] != '\t' {
			importPath = strings.ReplaceAll(before, "%2e", ".") // the outermost call comes last
		}
	}
	return importPath
}

func functionName(line string) string {
	if creator, ok := strings.CutPrefix(line, "created by "); ok {
		name, _, _ := strings.Cut(creator, " ")
		return name
	}
	return line[:max(0, strings.LastIndexByte(line, '('))]
}

// inFramework returns a function's name from the framework's top folder on, if it stands there.
func inFramework(function string) (string, bool) {
	own := reflect.TypeFor[wire.Origin]().PkgPath()
	return strings.CutPrefix(function, own[:strings.LastIndex(own, "internal/")])
}

// startsWorker reports whether a function is one of the public ones that turn a process into a worker.
func startsWorker(function string) bool {
	name, ok := inFramework(function)
	return ok && (name == "cli.Main" || name == "puzzletest.Run")
}

func owns(o wire.Origin, function string) bool {
	name, ok := inFramework(function)
	startsWith := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	if ok && slices.ContainsFunc([]string{"puzzle.", "parse.", "internal/"}, startsWith) {
		return false
	}
	return strings.HasPrefix(function, o.Root+"/") || strings.HasPrefix(function, o.Root+".")
}
