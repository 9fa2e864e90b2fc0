// Package worker starts workers and talks to them. Package wire has the
// messages, and package serve the worker's own side.
package worker

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/trace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// grace is how long a worker gets to do by itself what the parent otherwise
// forces: to stop at its time limit, to exit, and to finish its output.
const grace = 2 * time.Second

// Worker is a running worker. Once it has failed to start, crashed or been
// stopped, every request gives the same failure.
type Worker struct {
	cmd         *exec.Cmd
	limits      wire.Limits
	origin      wire.Origin
	failure     *wire.Failure
	conn        wire.Conn
	output      *output
	crashReport string // from the runtime

	pipes    [pipeCount]pipe
	readers  sync.WaitGroup
	exited   chan struct{}
	lifetime time.Duration // set once it has exited
	timedOut atomic.Bool
	release  func() bool // from the context, if it was given one

	// For one that is confined or isolated.
	isolation    *Isolation
	temp         *cache.Folder
	written      *sandbox.Meter
	wroteTooMuch atomic.Bool
}

// A worker's pipes, by their place in Worker.pipes.
const (
	requestPipe = iota
	replyPipe
	lifeline
	stdoutPipe
	stderrPipe
	pipeCount
)

type pipe struct{ parent, child *os.File }

// Start starts a worker, which the caller must close. It is stopped early if ctx ends.
func Start(ctx context.Context, program catalog.Executable, job wire.Job, live io.Writer) *Worker {
	return new(Worker).start(ctx, program, job, live)
}

func (w *Worker) start(ctx context.Context, program catalog.Executable, job wire.Job, live io.Writer) *Worker {
	w.cmd, w.output = exec.Command(program.Path, program.Args...), newOutput()
	if err := w.spawn(ctx, program.Policy); err != nil {
		w.failure = wire.Failf(wire.Errored, "cannot start a worker: %v", err)
		return w
	}
	w.Assign(ctx, job, live)
	return w
}

// Assign gives a job to a worker that has none, such as the one that [Manifest] returns.
func (w *Worker) Assign(ctx context.Context, job wire.Job, live io.Writer) {
	w.limits, w.release = job.Limits, context.AfterFunc(ctx, w.stop)
	w.output.stream(live)

	var hello wire.Hello
	job.Newest = wire.Version
	w.exchange(&job, &hello, job.Limits.Preparation())
	switch {
	case w.failure != nil:
	case hello.Version != wire.Version:
		w.failure = wire.Failf(wire.Errored,
			"that build speaks version %d of the worker protocol, and this runner version %d; update the older one",
			hello.Version, wire.Version)
	default:
		w.origin, w.failure = hello.Origin, hello.Failure
	}
}

func (w *Worker) spawn(ctx context.Context, policy *wire.Policy) error {
	for i := range w.pipes {
		read, write, err := os.Pipe()
		if err != nil {
			return err
		}
		w.pipes[i] = pipe{parent: read, child: write}
		if i == requestPipe || i == lifeline {
			w.pipes[i] = pipe{parent: write, child: read}
		}
		defer w.pipes[i].child.Close() // the worker has its own copy by then
	}
	w.cmd.Stdout, w.cmd.Stderr = w.pipes[stdoutPipe].child, w.pipes[stderrPipe].child
	passed := [3]*os.File{w.pipes[requestPipe].child, w.pipes[replyPipe].child, w.pipes[lifeline].child}
	pipes, err := passPipes(w.cmd, passed)
	if err != nil {
		return err
	}
	// In a build with the race detector a race is a crash, unless the user's own GORACE follows.
	w.cmd.Env = slices.Concat([]string{"GORACE=halt_on_error=1"}, os.Environ(), []string{wire.PipesVar + "=" + pipes})
	if policy != nil || w.isolation != nil {
		if err := w.makeFolder(); err != nil {
			return err
		}
	}
	if policy != nil {
		ctx = w.confine(ctx, *policy)
	}
	started := clock.Now()
	if err := tool.Start(ctx, w.cmd); err != nil {
		return err
	}

	w.conn = wire.NewConn(w.pipes[replyPipe].parent, w.pipes[requestPipe].parent)
	w.readers.Go(func() { _, _ = io.Copy(w.output, w.pipes[stdoutPipe].parent) })
	w.readers.Go(func() { w.output.readRuntime(w.pipes[stderrPipe].parent) })
	w.exited = make(chan struct{})
	go func() {
		_ = w.cmd.Wait() // the status stays in ProcessState
		w.lifetime = clock.Since(started)
		kill(w.cmd.Process) // whatever it left behind
		close(w.exited)
	}()
	if policy != nil {
		go w.limitWriting()
	}
	return nil
}

func (w *Worker) ask(question wire.Request) wire.Reply {
	var answer wire.Reply
	if w.failure == nil {
		w.exchange(&question, &answer, w.limits.TimeFor(question))
	}
	if w.failure == nil {
		w.failure = answer.Failure
	}
	answer.Failure = w.failure
	return answer
}

// exchange sends a message and reads the answer, or else sets w.failure. The
// worker keeps its own time limit; this one is for a worker that has frozen.
func (w *Worker) exchange(message, answer any, limit time.Duration) {
	if limit > 0 {
		defer time.AfterFunc(limit+grace, func() {
			w.timedOut.Store(true)
			kill(w.cmd.Process)
		}).Stop()
	}
	if w.conn.Send(message) != nil || w.conn.Receive(answer) != nil {
		w.finish()
		w.failure = w.whyEnded()
	}
}

func (w *Worker) whyEnded() *wire.Failure {
	w.crashReport, w.output.trace = w.output.trace.String(), clip{}
	registered := trace.Stack(w.origin, "")
	switch state := w.cmd.ProcessState; {
	case w.timedOut.Load():
		return w.limits.OutOfTime(registered)
	case w.wroteTooMuch.Load():
		return wire.Crash(sandbox.ErrTooMuchWritten.Error(), registered)
	case w.crashReport != "":
		return trace.Crash(w.origin, w.crashReport)
	case state.Exited():
		const advice = "return an answer or an error instead of calling os.Exit or log.Fatal"
		return wire.Crash(fmt.Sprintf("exit status %d: %s", state.ExitCode(), advice), registered)
	default:
		cause := fmt.Sprintf("the worker was stopped from outside (%v); the system may have run out of memory", state)
		return wire.Crash(cause, registered)
	}
}

// stop ends the worker and waits until it has gone.
func (w *Worker) stop() {
	if w.exited == nil { // it never started
		return
	}
	w.pipes[lifeline].parent.Close()
	select {
	case <-w.exited:
	case <-time.After(grace):
		kill(w.cmd.Process)
		<-w.exited
	}
}

// finish stops the worker and reads the rest of its output.
func (w *Worker) finish() {
	closePipes := func() {
		for _, p := range w.pipes {
			p.parent.Close()
		}
	}
	if w.exited != nil {
		w.stop()
		defer time.AfterFunc(grace, closePipes).Stop() // in case a stray process holds them open
		w.readers.Wait()
	}
	closePipes()
	if w.temp != nil {
		w.temp.Discard()
		w.temp = nil
	}
}

// Close stops the worker and returns what it printed.
func (w *Worker) Close() string {
	if w.release != nil {
		w.release()
	}
	w.finish()
	if notACrash := w.output.trace.String(); notACrash != "" {
		_, _ = io.WriteString(w.output, notACrash) // never fails
	}
	return w.output.end()
}

// Lifetime returns how long the process of a closed worker lasted, from its start to its end.
func (w *Worker) Lifetime() time.Duration { return w.lifetime }
