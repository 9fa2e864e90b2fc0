package worker

import (
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// grace is how long a worker gets to do by itself what the parent otherwise
// forces: to stop at its time limit, to exit, and to finish its output.
const grace = 2 * time.Second

// Worker is a running worker. Once it has failed to start, crashed or been
// stopped, every request gives the same failure.
type Worker struct {
	cmd      *exec.Cmd
	limits   Limits
	origin   origin
	failure  *Failure
	requests *gob.Encoder
	replies  *gob.Decoder
	output   *output

	pipes    [pipeCount]pipe
	readers  sync.WaitGroup
	exited   chan struct{}
	timedOut atomic.Bool
	release  func() bool // from the context, if it was given one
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
func (p Program) Start(ctx context.Context, job Job, live io.Writer) *Worker {
	var w *Worker
	if p.spare != nil {
		w = <-p.spare
	}
	if w == nil {
		w = p.launch()
	}
	if w.failure != nil {
		return w
	}
	w.limits, w.release = job.Limits, context.AfterFunc(ctx, w.stop)
	w.output.stream(live)

	var h hello
	if w.exchange(job, &h, 0); w.failure == nil {
		w.origin, w.failure = h.Origin, h.Failure
		if h.Version != version {
			w.failure = &Failure{Kind: Errored, Message: fmt.Sprintf(
				"that build speaks version %d of the worker protocol, and this one version %d; build both from nearer revisions", h.Version, version)}
		}
	}
	return w
}

func (p Program) launch() *Worker {
	w := &Worker{cmd: exec.Command(p.Path, p.Args...), output: newOutput()}
	if err := w.spawn(); err != nil {
		w.failure = &Failure{Kind: Errored, Message: "cannot start a worker: " + err.Error()}
	}
	return w
}

func (w *Worker) spawn() error {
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
	pipes, err := bequeath(w.cmd, [3]*os.File{w.pipes[requestPipe].child, w.pipes[replyPipe].child, w.pipes[lifeline].child})
	if err != nil {
		return err
	}
	// In a build with the race detector a race is a crash, unless the user's own GORACE follows.
	w.cmd.Env = slices.Concat([]string{"GORACE=halt_on_error=1"}, os.Environ(), []string{pipesVar + "=" + pipes})
	if err := w.cmd.Start(); err != nil {
		return err
	}

	w.requests, w.replies = gob.NewEncoder(w.pipes[requestPipe].parent), gob.NewDecoder(w.pipes[replyPipe].parent)
	w.readers.Go(func() { _, _ = io.Copy(w.output, w.pipes[stdoutPipe].parent) })
	w.readers.Go(func() { w.output.readRuntime(w.pipes[stderrPipe].parent) })
	w.exited = make(chan struct{})
	go func() {
		_ = w.cmd.Wait()    // the status stays in ProcessState
		kill(w.cmd.Process) // whatever it left behind
		close(w.exited)
	}()
	return nil
}

func (w *Worker) ask(question request) reply {
	var answer reply
	if w.failure == nil {
		w.exchange(question, &answer, w.limits.timeFor(question))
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
	if w.requests.Encode(message) != nil || w.replies.Decode(answer) != nil {
		w.finish()
		w.failure = w.causeOfDeath()
	}
}

func (w *Worker) causeOfDeath() *Failure {
	trace, state := w.output.trace.String(), w.cmd.ProcessState
	w.output.trace = clip{}
	switch {
	case w.timedOut.Load():
		return &Failure{Kind: Timeout, Message: timeoutMessage(w.limits) + w.origin.locate("")}
	case trace != "":
		return &Failure{Kind: Crashed, Message: w.origin.crashMessage(trace)}
	case state.Exited():
		message := fmt.Sprintf("exit status %d: return an answer or an error instead of calling os.Exit or log.Fatal", state.ExitCode())
		return &Failure{Kind: Crashed, Message: message + w.origin.locate("")}
	}
	message := fmt.Sprintf("the worker was stopped from outside (%v); the system may have run out of memory", state)
	return &Failure{Kind: Crashed, Message: message + w.origin.locate("")}
}

// stop ends the worker and waits until it has gone.
func (w *Worker) stop() {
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
