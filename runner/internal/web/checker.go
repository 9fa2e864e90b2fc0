package web

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const (
	// checking is the status of a case that has yet to run. It is no failure: see [fails].
	checking verdict.Status = "checking"
	// patience is the longest that a page waits for statuses, and that a check waits for the one before it.
	patience = time.Second
	// maxRunning bounds the processor time and memory that solvers which hang can take. The last place is
	// kept for checks that may be quick: one that proves slow there is stopped, and waits for another place.
	maxRunning = 4
)

// fails is [verdict.Status.Fails] for a status that may not be known yet.
func fails(status verdict.Status) bool { return status != checking && status.Fails() }

func anyChecking(results []Result) bool {
	return slices.ContainsFunc(results, func(r Result) bool { return r.Status == checking })
}

// A checker runs the main solvers on the stored cases. It runs one at a time, but goes on beside one that is slow.
// Each state of the code has its own, so a result holds until its input or golden changes.
type checker struct {
	ctx        context.Context // ends with the code: a check outlasts the request that starts it
	suite      *suite.Suite
	solve      func(context.Context, catalog.Task, suite.RunOptions) verdict.Result
	background *sync.WaitGroup

	mu      sync.Mutex
	all     map[fingerprint]*check
	queue   []*check               // those that have not started
	running map[*catalog.Part]bool // one case each, since a solver that hangs on one may hang on all
	waiting bool                   // for the latest check to end, or to prove slow
}

func newChecker(ctx context.Context, s *suite.Suite, background *sync.WaitGroup) *checker {
	return &checker{
		ctx: ctx, suite: s, solve: s.RunTask, background: background,
		all: map[fingerprint]*check{}, running: map[*catalog.Part]bool{},
	}
}

type check struct {
	Result
	started bool
	slow    bool          // it has been stopped once
	done    chan struct{} // closed once its status is known
}

// A fingerprint is a digest of all that a result depends on beside the code.
type fingerprint [sha256.Size]byte

func fingerprintOf(task catalog.Task) fingerprint {
	sum := sha256.New()
	input, err := task.Case.Load()
	fmt.Fprintf(sum, "%q %q %v %#v %v", task.Part.Name, task.Case.Name, task.Case.Private, input, err)
	if golden, err := task.Case.Golden(); golden != nil || err != nil {
		fmt.Fprintf(sum, "%q %v", *cmp.Or(golden, new("")), err)
	}
	return fingerprint(sum.Sum(nil))
}

// results returns a result for every case, private ones too, of the named parts or else of all.
// It has these checked before any others, and waits for them no longer than it is told to.
func (c *checker) results(wait time.Duration, parts ...string) (results []Result, err error) {
	plan, err := c.suite.Plan(suite.Query{Selectors: parts})
	checks := c.putFirst(subset.Where(plan.Tasks(), func(t catalog.Task) bool { return t.Case.Name != "" }))
	ctx, cancel := context.WithTimeout(c.ctx, wait)
	defer cancel()
	for _, check := range checks {
		select {
		case <-check.done:
		case <-ctx.Done():
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, check := range checks {
		check.running = c.running[check.Part]
		results = append(results, check.Result)
	}
	return results, err
}

// putFirst returns the checks of some tasks, and moves those that have not started to the head of the queue.
func (c *checker) putFirst(tasks []catalog.Task) (checks []*check) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, task := range tasks {
		key := fingerprintOf(task)
		if c.all[key] == nil {
			c.all[key] = &check{Result: Result{Task: task, Status: checking}, done: make(chan struct{})}
		}
		checks = append(checks, c.all[key])
	}
	others := subset.Where(c.queue, func(queued *check) bool { return !slices.Contains(checks, queued) })
	c.queue = append(subset.Where(checks, func(asked *check) bool { return !asked.started }), others...)
	c.startNext()
	return checks
}

// startNext starts the first check that has a place and whose part is idle, if it is time to.
// The caller holds the lock.
func (c *checker) startNext() {
	free := maxRunning - len(c.running)
	at := slices.IndexFunc(c.queue, func(queued *check) bool {
		return !c.running[queued.Part] && (free > 1 || free == 1 && !queued.slow)
	})
	if at < 0 || c.waiting || c.ctx.Err() != nil {
		return
	}
	next := c.queue[at]
	c.queue = slices.Delete(c.queue, at, at+1)
	next.started, c.running[next.Part], c.waiting = true, true, true
	ctx, stop := context.WithCancel(c.ctx)
	c.background.Go(func() {
		defer stop()
		c.run(ctx, next)
	})
	c.background.Go(func() {
		select {
		case <-ctx.Done():
		case <-time.After(patience):
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		if len(c.running) == maxRunning {
			stop()
		}
		c.waiting = false
		c.startNext()
	})
}

func (c *checker) run(ctx context.Context, next *check) {
	result := Keep(c.solve(ctx, next.Task, suite.RunOptions{}), live)
	c.mu.Lock()
	defer c.mu.Unlock()
	if ctx.Err() == nil {
		next.Result = result
		close(next.done)
	} else { // being stopped says nothing of its status
		next.started, next.slow, c.queue = false, true, append(c.queue, next)
	}
	delete(c.running, next.Part)
	c.startNext()
}
