package web

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const (
	// checking is the status of a case that has yet to run. It is no failure: see [fails].
	checking verdict.Status = "checking"
	// patience is the longest that a page waits for statuses, and that a check waits for the one before it.
	patience = time.Second
	// maxRunning bounds the processor time and memory that solvers which hang can take.
	maxRunning = 4
)

// fails is [verdict.Status.Fails] for a status that may not be known yet.
func fails(status verdict.Status) bool { return status != checking && status.Fails() }

// A checker runs the main solvers on the stored cases. It runs one at a time, but goes on beside one that is slow.
// Each state of the code has its own, so a result holds until its input or golden changes.
type checker struct {
	ctx        context.Context // ends with the code: a check outlasts the request that starts it
	suite      *suite.Suite
	background *sync.WaitGroup

	mu       sync.Mutex
	known    map[fingerprint]Result
	queue    []check
	running  map[*catalog.Part]bool // one case each, since a solver that hangs on one may hang on all
	waiting  bool                   // for the latest check to end, or to prove slow
	progress chan struct{}          // closed and replaced when a check ends
}

func newChecker(ctx context.Context, s *suite.Suite, background *sync.WaitGroup) *checker {
	return &checker{
		ctx: ctx, suite: s, background: background,
		known: map[fingerprint]Result{}, running: map[*catalog.Part]bool{}, progress: make(chan struct{}),
	}
}

type check struct {
	task catalog.Task
	key  fingerprint
}

type fingerprint [sha256.Size]byte

func fingerprintOf(task catalog.Task) fingerprint {
	sum := sha256.New()
	input, err := task.Case.Load()
	fmt.Fprintf(sum, "%q %v %#v %v", task.Name(), task.Case.Private, input, err)
	if golden, err := task.Case.Golden(); golden != nil || err != nil {
		fmt.Fprintf(sum, "%q %v", *cmp.Or(golden, new("")), err)
	}
	return fingerprint(sum.Sum(nil))
}

// results returns a result for every case, private ones too, of the named parts or else of all, and whether all
// are known. It has these checked before any others, and waits until ctx or its patience ends.
func (c *checker) results(ctx context.Context, names ...string) (results []Result, done bool, err error) {
	plan, err := c.suite.Plan(suite.Query{Selectors: names})
	var checks []check
	for _, task := range where(plan.Tasks(), func(t catalog.Task) bool { return t.Case.Name != "" }) {
		checks = append(checks, check{task, fingerprintOf(task)})
	}
	c.putFirst(checks)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		results, done, progress := c.lookUp(checks)
		if done || ctx.Err() != nil {
			return results, done, err
		}
		select {
		case <-progress:
		case <-ctx.Done():
		}
	}
}

func (c *checker) lookUp(checks []check) (results []Result, done bool, progress <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	done = true
	for _, check := range checks {
		r, known := c.known[check.key]
		r.Task, r.Status, r.running = check.task, cmp.Or(r.Status, checking), c.running[check.task.Part]
		results, done = append(results, r), done && known
	}
	return results, done, c.progress
}

// putFirst moves some checks to the head of the queue, and sees that it is worked on.
func (c *checker) putFirst(checks []check) {
	moved := map[fingerprint]bool{}
	for _, check := range checks {
		moved[check.key] = true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.queue = slices.Concat(checks, slices.DeleteFunc(c.queue, func(queued check) bool { return moved[queued.key] }))
	c.startNext()
}

// startNext starts the first check that is still needed, if it is time to. The caller holds the lock.
func (c *checker) startNext() {
	c.queue = slices.DeleteFunc(c.queue, func(queued check) bool { return c.known[queued.key].Status != "" })
	at := slices.IndexFunc(c.queue, func(queued check) bool { return !c.running[queued.task.Part] })
	full := c.waiting || len(c.running) == maxRunning
	if at < 0 || full || c.ctx.Err() != nil {
		return
	}
	next := c.queue[at]
	c.running[next.task.Part], c.waiting = true, true
	wait, ended := context.WithTimeout(c.ctx, patience)
	c.background.Go(func() {
		defer ended()
		c.run(next)
	})
	c.background.Go(func() {
		<-wait.Done()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.waiting = false
		c.startNext()
	})
}

func (c *checker) run(next check) {
	result := Keep(c.suite.RunTask(c.ctx, next.task, suite.RunOptions{}), live)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ctx.Err() == nil { // being stopped says nothing of the solver
		c.known[next.key] = result
	}
	delete(c.running, next.task.Part)
	close(c.progress)
	c.progress = make(chan struct{})
	c.startNext()
}
