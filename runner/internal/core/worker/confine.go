package worker

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
)

// makeFolder starts the worker in a temporary folder that ends with it.
func (w *Worker) makeFolder() error {
	caches, err := cache.User()
	if err != nil && w.isolation != nil {
		caches, err = cache.For(w.isolation.Workspace), nil
	}
	if err != nil {
		return err
	}
	if w.temp, err = caches.New("temp"); err != nil {
		return err
	}
	w.cmd.Dir, w.cmd.Env = w.temp.Dir, append(w.cmd.Env, "TMPDIR="+w.temp.Dir)
	if w.isolation != nil {
		w.isolation.moveInto(w.cmd, w.temp.Dir)
	}
	return w.temp.DropIfKilled()
}

// confine returns a context that starts the worker by a policy, and lets it write in its folder.
func (w *Worker) confine(ctx context.Context, p sandbox.Policy) context.Context {
	p.Read, p.Write = append(slices.Clip(p.Read), w.cmd.Path), []string{w.temp.Dir}
	w.written = sandbox.NewMeter(&p)
	return sandbox.Within(ctx, p)
}

// limitWriting kills a confined worker if it writes too much before it ends.
func (w *Worker) limitWriting() {
	const interval = time.Second // seldom enough to be in no solver's time
	for !w.written.Exceeded() {
		select {
		case <-w.exited:
			return
		case <-time.After(interval):
		}
	}
	w.wroteTooMuch.Store(true)
	kill(w.cmd.Process)
}
