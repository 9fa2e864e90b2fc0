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
	// patience is the longest that a page waits for statuses, before it shows what there is.
	patience = time.Second
	// maxKept is how much of each answer, golden and message the checker keeps.
	maxKept = 2 << 10
)

// fails is [verdict.Status.Fails] for a status that may not be known yet.
func fails(status verdict.Status) bool { return status != checking && status.Fails() }

// A checker runs the main solvers on the stored cases, one solve at a time. Each
// state of the code has its own, so a result holds until its input or golden changes.
type checker struct {
	ctx        context.Context // ends with the code: a check outlasts the request that starts it
	suite      *suite.Suite
	background *sync.WaitGroup

	mu       sync.Mutex
	known    map[fingerprint]verdict.Result
	queue    []check
	progress chan struct{} // closed when the check in progress ends; nil if there is none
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

// parts is [checker.results] for every case, private ones too, of the named parts or else of all.
func (c *checker) parts(ctx context.Context, names ...string) (results []verdict.Result, done bool, err error) {
	plan, err := c.suite.Plan(suite.Query{Selectors: names})
	tasks := where(plan.Tasks(), func(t catalog.Task) bool { return t.Case.Name != "" })
	results, done = c.results(ctx, tasks)
	return results, done, err
}

// results returns a result for each task, and whether all are known. It has these checked before any
// others, and waits until ctx or its patience ends.
func (c *checker) results(ctx context.Context, tasks []catalog.Task) (results []verdict.Result, done bool) {
	checks := make([]check, len(tasks))
	for i, task := range tasks {
		checks[i] = check{task, fingerprintOf(task)}
	}
	c.putFirst(checks)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		results, done, progress := c.lookUp(checks)
		if done || progress == nil || ctx.Err() != nil {
			return results, done
		}
		select {
		case <-progress:
		case <-ctx.Done():
		}
	}
}

func (c *checker) lookUp(checks []check) (results []verdict.Result, done bool, progress <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	done = true
	for _, check := range checks {
		r, known := c.known[check.key]
		r.Task, r.Status = check.task, cmp.Or(r.Status, checking)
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
	if c.progress == nil {
		c.startNext()
	}
}

// startNext starts the first check whose result is not known. The caller holds the lock.
func (c *checker) startNext() {
	at := slices.IndexFunc(c.queue, func(queued check) bool { return c.known[queued.key].Status == "" })
	if at < 0 || c.ctx.Err() != nil {
		c.queue, c.progress = nil, nil
		return
	}
	next := c.queue[at]
	c.queue, c.progress = c.queue[at+1:], make(chan struct{})
	c.background.Go(func() {
		result := c.suite.RunTask(c.ctx, next.task, suite.RunOptions{})
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.ctx.Err() == nil { // being stopped says nothing of the solver
			c.known[next.key] = gist(result)
		}
		close(c.progress)
		c.startNext()
	})
}

// gist returns a result's status and, if it fails, the start of its answer, golden and message.
func gist(r verdict.Result) verdict.Result {
	kept := verdict.Result{Status: r.Status}
	if !r.Status.Fails() {
		return kept
	}
	if r = r.Abridged(maxKept + 1); r.Answered() {
		kept.Answer, kept.Want = r.Answer, r.Want
	} else {
		failure, start := *r.Failure, func(text string) string { return fmt.Sprintf("%.*s", maxKept+1, text) }
		failure.Message, failure.Cause = start(failure.Message), start(failure.Cause)
		kept.Failure = &failure
	}
	return kept
}
