package worker

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// How often a command's memory is read. One that is to be measured may be over before
// the first usual reading, and too small for the system to tell its peak afterwards.
const (
	usualReadings = 20 * time.Millisecond
	quickReadings = 250 * time.Microsecond
	quickFor      = 10 * time.Millisecond
)

// runCommand runs a command within its limits. It is for a worker to call, since a worker's children end when it does.
func runCommand(c wire.Command) wire.Ran {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Stdin = c.Dir, strings.NewReader(c.Stdin)
	cmd.Env = append(cmd.Environ(), c.Env...)
	cmd.WaitDelay = 100 * time.Millisecond // for a child that it leaves holding the pipes
	printed := capture(cmd, c)

	raiseStack()
	processes, written := newProcessTree(), sandbox.NewMeter(c.Policy)
	start := clock.Now()
	if err := sandbox.StartTimed(cmd, c.Policy, func() { start = clock.Now() }); err != nil {
		return wire.Ran{Failure: notStarted(c.Args[0], err), Reusable: true}
	}
	ended := make(chan time.Duration, 1)
	go func() {
		_ = cmd.Wait() // the status stays in ProcessState
		ended <- clock.Since(start)
	}()
	ran := supervise(c, cmd.Process, &processes, written, ended)

	ran.Stdout, ran.Stderr, ran.Prints = printed.stdout.String(), printed.stderr.String(), printed.prints.kept.String()
	ran.PeakMemory = max(ran.PeakMemory, finalPeak(cmd.ProcessState))
	ran.CPU = clock.Processor(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime())
	ran.ExitCode, ran.Reusable = cmd.ProcessState.ExitCode(), processes.allEnded()
	if !ran.Reusable {
		ran.PeakMemory = max(ran.PeakMemory, processes.memory())
	}
	switch {
	case ran.Failure != nil:
	case printed.stdout.overflowed || printed.stderr.overflowed:
		ran.Stdout, ran.Stderr, ran.Failure = "", "", wire.FailureOf(serve.ErrLongAnswer)
	case c.Limits.MaxMemory > 0 && ran.PeakMemory > c.Limits.MaxMemory:
		ran.Failure = c.Limits.OutOfMemory(nil)
	case !cmd.ProcessState.Success():
		ran.Failure = wire.Failf(wire.Crashed, "%s: %v%s",
			brief(c.Args), cmd.ProcessState, explainEnd(cmd.ProcessState, c.Policy != nil))
	}
	return ran
}

// supervise waits for a command to end, and kills it if it passes a limit.
func supervise(
	c wire.Command, process *os.Process, processes *processTree, written *sandbox.Meter, ended <-chan time.Duration,
) (ran wire.Ran) {
	var overrun <-chan time.Time
	if c.Limits.Timeout > 0 {
		overrun = time.After(c.Limits.Timeout)
	}
	for start := time.Now(); ran.Failure == nil; {
		wait := usualReadings
		if c.Measure && time.Since(start) < quickFor {
			wait = quickReadings
		}
		select {
		case ran.Time = <-ended:
			return ran
		case <-overrun:
			ran.Failure = c.Limits.OutOfTime(nil)
		case <-time.After(wait):
			if c.Measure || c.Limits.MaxMemory > 0 { // which a build has no use for
				ran.PeakMemory = max(ran.PeakMemory, processes.memory())
			}
			if c.Limits.MaxMemory > 0 && ran.PeakMemory > c.Limits.MaxMemory {
				ran.Failure = c.Limits.OutOfMemory(nil)
			} else if written.Exceeded() {
				ran.Failure = wire.Failf(wire.Crashed, "%v", sandbox.ErrTooMuchWritten)
			}
		}
	}
	_ = process.Kill() // it may have just ended. What it started ends with the worker.
	ran.Time = <-ended
	return ran
}

func notStarted(name string, err error) *wire.Failure {
	if errors.Is(err, exec.ErrNotFound) {
		return wire.Failf(wire.Errored, "cannot start the command: %s is not installed, or not on the PATH; "+
			"install it, or correct its entry in runner.toml", name)
	}
	return wire.FailureOf(fmt.Errorf("cannot start the command: %w; check its entry in runner.toml", err))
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

// printed is all that a command writes.
type printed struct {
	stdout, stderr keptStream
	prints         *output
}

// capture connects a command's streams. Its prints also go to the worker's own output as they come.
func capture(cmd *exec.Cmd, c wire.Command) *printed {
	p := &printed{prints: newOutput()}
	prints := io.MultiWriter(p.prints, os.Stdout)
	keep := func(stream *keptStream) io.Writer {
		if c.Echo {
			return io.MultiWriter(stream, prints)
		}
		return stream
	}
	cmd.Stdout, cmd.Stderr = prints, prints
	for _, stream := range c.Keep {
		switch stream {
		case wire.Stdout:
			cmd.Stdout = keep(&p.stdout)
		case wire.Stderr:
			cmd.Stderr = keep(&p.stderr)
		case wire.Both: // one pipe keeps their order
			cmd.Stdout = keep(&p.stdout)
			cmd.Stderr = cmd.Stdout
		}
	}
	return p
}

// keptStream is a writer that fails once it would hold more than any answer.
type keptStream struct {
	text       strings.Builder
	overflowed bool
}

func (k *keptStream) Write(p []byte) (int, error) {
	if k.overflowed = k.overflowed || k.text.Len()+len(p) > serve.MaxAnswer; k.overflowed {
		return 0, serve.ErrLongAnswer
	}
	return k.text.Write(p)
}

func (k *keptStream) String() string { return k.text.String() }
