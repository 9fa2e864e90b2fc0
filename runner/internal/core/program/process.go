package program

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// declineCode is the exit code by which a command declines a case, as in Automake's tests.
const declineCode = 77

var errDeclined = &wire.Failure{Kind: wire.Skipped, Message: "the command declined it"}

// A process is what came of running a command once.
type process struct {
	output  map[wire.Stream]string // of the streams that answers are picked from
	elapsed time.Duration
	err     error
	shown   bool // its output has been passed on as prints, or is not to be
}

// run runs the command that is for one of the job's inputs, by its place, on some text.
func (e *external) run(at int, input string, env []string) process {
	args, files := e.ArgsFor[at], map[string]string{}
	if e.FilesFor != nil {
		maps.Copy(files, e.FilesFor[at])
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = e.Dir
	cmd.Env = slices.Concat(cmd.Environ(), e.Env, env)
	cmd.WaitDelay = 100 * time.Millisecond // for a child that it leaves holding the pipes
	if e.InputFile == "" {
		cmd.Stdin = strings.NewReader(input)
	} else {
		files[e.InputFile] = input
	}
	for file, content := range files {
		restore, err := Place(file, content)
		if err != nil {
			return process{err: fmt.Errorf("cannot give the program its input: %w", err)}
		}
		defer restore()
	}
	kept := e.capture(cmd)

	start := clock.Now()
	err := cmd.Run()
	p := process{elapsed: clock.Since(start), output: map[wire.Stream]string{}}
	e.noteEnd(cmd.ProcessState)

	overflowed := false
	for stream, printed := range kept {
		p.output[stream], overflowed = printed.text.String(), overflowed || printed.overflowed
	}
	switch state := cmd.ProcessState; {
	case errors.Is(err, exec.ErrNotFound):
		p.err = fmt.Errorf("cannot start the command: %s is not installed, or not on the PATH; install it, or correct its entry in runner.toml", args[0])
	case state == nil:
		p.err = fmt.Errorf("cannot start the command: %w; check its entry in runner.toml", err)
	case overflowed:
		p.output, p.err = nil, serve.ErrLongAnswer
	case state.ExitCode() == declineCode:
		p.err, p.shown = errDeclined, true
	case !state.Success():
		p.err = &wire.Failure{Kind: wire.Crashed, Message: fmt.Sprintf("%s: %v", brief(args), state)}
	}
	return p
}

// brief writes a command for a message, with only the last element of each long path.
func brief(args []string) string {
	words := slices.Clone(args)
	for i, word := range words {
		if filepath.IsAbs(word) {
			words[i] = filepath.Base(word)
		}
	}
	return strings.Join(words, " ")
}

// capture keeps the streams that answers are picked from. Any other counts as prints.
func (e *external) capture(cmd *exec.Cmd) map[wire.Stream]*boundedOutput {
	kept := map[wire.Stream]*boundedOutput{}
	for _, pick := range e.Picks {
		kept[pick.Stream] = &boundedOutput{echo: e.echoes()}
	}
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stdout
	if both := kept[wire.Both]; both != nil { // one pipe keeps their order
		cmd.Stdout, cmd.Stderr = both, both
	}
	if kept[wire.Stdout] != nil {
		cmd.Stdout = kept[wire.Stdout]
	}
	if kept[wire.Stderr] != nil {
		cmd.Stderr = kept[wire.Stderr]
	}
	return kept
}

// echoes reports whether the output that answers are picked from is passed on as it comes.
func (e *external) echoes() bool { return e.Echo && e.Picks[e.Part].Pattern != "" }

// showOutput passes on output that gave no answer, as prints.
func (e *external) showOutput(p process) {
	if p.shown || e.echoes() {
		return
	}
	fmt.Print(p.output[wire.Both], p.output[wire.Stdout], p.output[wire.Stderr])
}

// boundedOutput is a writer that fails once it holds more than any answer.
type boundedOutput struct {
	text             strings.Builder
	echo, overflowed bool
}

func (b *boundedOutput) Write(p []byte) (int, error) {
	if b.text.Len()+len(p) > serve.MaxAnswer {
		b.overflowed = true
		return 0, serve.ErrLongAnswer
	}
	if b.echo {
		return io.MultiWriter(&b.text, os.Stdout).Write(p)
	}
	return b.text.Write(p)
}

// Place writes a file of the scratch copy, and returns the function that puts back what was there.
func Place(file, content string) (restore func(), err error) {
	// What cannot be put back is mended when the copy is next brought up to date.
	before, err := os.ReadFile(file)
	restore = func() { _ = os.WriteFile(file, before, 0o600) }
	if errors.Is(err, fs.ErrNotExist) {
		restore, err = func() { _ = os.Remove(file) }, os.MkdirAll(filepath.Dir(file), 0o700)
	}
	if err != nil {
		return nil, err
	}
	return restore, os.WriteFile(file, []byte(content), 0o600)
}
