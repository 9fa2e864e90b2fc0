package web

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/verdict"
)

// patience is how long the front page waits for statuses, before it shows what there is.
const patience = 2 * time.Second

// A checker finds the statuses for the front page, one solve at a time. Each
// state of the code has its own, so a status holds until its input or golden changes.
type checker struct {
	ctx        context.Context // ends with the code: a check outlasts the request that starts it
	suite      *suite.Suite
	background *sync.WaitGroup

	mu       sync.Mutex
	statuses map[fingerprint]verdict.Status
	pass     chan struct{} // closed when the pass in progress ends; nil if there is none
}

type fingerprint [sha256.Size]byte

func fingerprintOf(task catalog.Task) fingerprint {
	sum := sha256.New()
	input, err := task.Case.Load()
	fmt.Fprintf(sum, "%q %q %v", task.Name(), input, err)
	if golden, err := task.Case.Golden(); golden != nil || err != nil {
		fmt.Fprintf(sum, "%q %v", *cmp.Or(golden, new("")), err)
	}
	return fingerprint(sum.Sum(nil))
}

// results returns a result with only a status for each task, and whether all are known.
func (c *checker) results(ctx context.Context, tasks []catalog.Task) (results []verdict.Result, done bool) {
	keys := make([]fingerprint, len(tasks))
	for i, task := range tasks {
		keys[i] = fingerprintOf(task)
	}
	select {
	case <-c.start(tasks, keys):
	case <-time.After(patience):
	case <-ctx.Done():
	}
	done = true
	for i, task := range tasks {
		status := c.status(keys[i])
		results, done = append(results, verdict.Result{Task: task, Status: status}), done && status != checking
	}
	return results, done
}

func (c *checker) status(key fingerprint) verdict.Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return cmp.Or(c.statuses[key], checking)
}

// start begins a pass over the tasks whose status is not known, unless one is in progress.
func (c *checker) start(tasks []catalog.Task, keys []fingerprint) <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pass == nil {
		c.pass = make(chan struct{})
		c.background.Go(func() { c.run(tasks, keys) })
	}
	return c.pass
}

func (c *checker) run(tasks []catalog.Task, keys []fingerprint) {
	for i, task := range tasks {
		if c.status(keys[i]) == checking {
			status := c.suite.RunTask(c.ctx, task, suite.RunOptions{}).Status
			if c.ctx.Err() != nil {
				break // it was stopped, which says nothing of the solver
			}
			c.mu.Lock()
			c.statuses[keys[i]] = status
			c.mu.Unlock()
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.pass)
	c.pass = nil
}
