package worker

import (
	"context"
	"io"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Launcher runs commands. Each is the child of a worker, so that it ends, with
// all that it started, even if this process is killed. It is safe for concurrent use.
type Launcher struct {
	// Self must start this same executable as a worker.
	Self catalog.Executable

	mu   sync.Mutex
	idle []*Worker // starting one takes longer than many commands do
}

// Run runs a command to its end, or until ctx does. Its prints go to live as they come, if that is set.
func (l *Launcher) Run(ctx context.Context, command wire.Command, live io.Writer) wire.Ran {
	w := l.take(ctx, live)
	release := context.AfterFunc(ctx, w.stop)
	reply := w.ask(wire.Request{Action: wire.Run, Command: &command})
	wasStopped := !release()
	if reply.Failure != nil {
		w.Close()
		return wire.Ran{Failure: reply.Failure}
	}
	if wasStopped || live != nil || !reply.Ran.Reusable {
		w.Close()
		return *reply.Ran
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.idle = append(l.idle, w)
	return *reply.Ran
}

// take returns an idle worker, or else a new one. Live prints need a new one, whose output holds nothing yet.
func (l *Launcher) take(ctx context.Context, live io.Writer) *Worker {
	l.mu.Lock()
	if last := len(l.idle) - 1; last >= 0 && live == nil {
		defer l.mu.Unlock()
		w := l.idle[last]
		l.idle = l.idle[:last]
		return w
	}
	l.mu.Unlock()
	return Start(context.WithoutCancel(ctx), l.Self, wire.Job{}, live)
}

// Close stops the idle workers.
func (l *Launcher) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, w := range l.idle {
		w.Close()
	}
	l.idle = nil
}
