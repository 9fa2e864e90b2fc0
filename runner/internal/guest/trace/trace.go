// Package trace finds a solver's own lines in the runtime's stack traces.
package trace

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const (
	// MaxSize is how much of a trace is worth keeping, in bytes.
	MaxSize = 256 << 10
	// maxFrames is how many of a solver's own calls a crash shows.
	maxFrames = 6
)

// Crash condenses the runtime's crash report to its cause and the solver's own lines.
func Crash(o wire.Origin, trace string) string {
	cause, _, _ := strings.Cut(trace, "\n\n")
	if strings.Contains(cause, "fatal error: stack overflow") {
		cause = "stack overflow: look for a recursion that does not end"
	}
	cause, _, _ = strings.Cut(cause, "\n[signal ")
	return wire.Shorten(strings.TrimSpace(cause)) + Locate(o, trace)
}

// Locate returns lines, to follow a message, that say where the solver was.
// They come from the first goroutine in the trace that runs its code.
func Locate(o wire.Origin, trace string) string {
	if o.Root == "" {
		return ""
	}
	for goroutine := range strings.SplitSeq(trace, "\n\n") {
		if frames := ownFrames(o, goroutine); len(frames) > 0 {
			return atFrames + strings.Join(frames[:min(len(frames), maxFrames)], "\nfrom ")
		}
	}
	return atRegistration + human.Path(o.Registered)
}

// The ways that the lines from [Locate] start.
const atFrames, atRegistration = "\nat ", "\nin the solver registered at "

// Split parts a message from the lines that [Locate] put after it, if there are any.
func Split(message string) (what, where string) {
	if i := max(strings.LastIndex(message, atFrames), strings.LastIndex(message, atRegistration)); i >= 0 {
		return message[:i], message[i+1:]
	}
	return message, ""
}

// ownFrames reads a goroutine's trace, in which a line that names a function
// is followed by one, indented, with its file and line.
func ownFrames(o wire.Origin, goroutine string) []string {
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
		frame := fmt.Sprintf("%s (%s)", human.Path(place), function[strings.LastIndexByte(function, '/')+1:])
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
	if name, ok := inFramework(function); ok && (strings.HasPrefix(name, "puzzle.") || strings.HasPrefix(name, "parse.") || strings.HasPrefix(name, "internal/")) {
		return false
	}
	return strings.HasPrefix(function, o.Root+"/") || strings.HasPrefix(function, o.Root+".")
}
