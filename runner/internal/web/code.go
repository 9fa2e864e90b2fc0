package web

import (
	"context"
	"net/http"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// code is one state of the workspace's source, with the statuses and the times that were found for it.
type code struct {
	suite.Loaded
	checker *checker
	users   sync.WaitGroup // requests, and the checker's pass
	outdate context.CancelFunc

	timesMu sync.Mutex
	times   *Times
}

// savedTimes returns the times to show with the code. It lays them out only if the saved runs have changed.
func (c *code) savedTimes(layOut func(*suite.Suite) (*Times, error)) (_ *Times, err error) {
	c.timesMu.Lock()
	defer c.timesMu.Unlock()
	if c.times == nil || !stamp.AllHold(c.times.Stamps) {
		c.times, err = layOut(c.Suite)
	}
	return c.times, err
}

// latest hands out the code as it is now, and closes each earlier state once nothing uses it.
type latest struct {
	ctx  context.Context // the server's: a build outlasts the request that starts it
	load func(context.Context) suite.Loaded

	mu      sync.Mutex
	current *code
	closing sync.WaitGroup
}

// replace makes a loaded suite the current one. The caller holds the lock, if there are requests.
func (l *latest) replace(loaded suite.Loaded) {
	l.retire()
	ctx, outdate := context.WithCancel(l.ctx)
	c := &code{Loaded: loaded, outdate: outdate}
	c.checker = newChecker(ctx, loaded.Suite, &c.users)
	l.current = c
}

func (l *latest) retire() {
	if old := l.current; old != nil {
		old.outdate()
		l.closing.Go(func() {
			old.users.Wait()
			old.Close()
		})
	}
	l.current = nil
}

// acquire returns the current code with one more user, or nil if the server has stopped.
func (l *latest) acquire() *code {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current == nil {
		return nil
	}
	if !stamp.AllHold(l.current.Stamps) || !stamp.AllHold(l.current.BuildStamps("")) {
		l.replace(l.load(l.ctx))
	}
	l.current.users.Add(1)
	return l.current
}

// close returns once all code is closed.
func (l *latest) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.retire()
	l.closing.Wait()
}

// handle gives a page the current code, or shows in its place why there is none.
func (l *latest) handle(page func(http.ResponseWriter, *http.Request, *code)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := l.acquire()
		if c == nil {
			refuse(w, http.StatusServiceUnavailable, "The server is stopping.")
			return
		}
		defer c.users.Done()
		if c.Err != nil {
			refuse(w, http.StatusInternalServerError, "Nothing can run until this is mended:\n\n"+c.Err.Error())
			return
		}
		page(w, r, c)
	}
}
