// Package program makes a command a solver: its copy of the repository, its build, its input and its answer.
package program

import (
	"cmp"
	"fmt"
	"path/filepath"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
	"example.com/puzzlerunner/runner/internal/core/worker"
)

// A Host builds and runs the programs of one repository. It copies nothing until one is prepared, and must be closed.
type Host struct {
	// Tree lists the files that the programs can use.
	Tree func() (*Tree, error)

	launcher worker.Launcher
	open     func() error
	tree     *Tree
	home     *cache.Folder // holds the copies and the builds
	tools    toolchain.Caches
	packages func() string // identifies what is in the tree's installed packages

	mu     sync.Mutex
	freed  sync.Cond
	copies map[int]*workCopy // by their numbers; there is one for each build or run that has gone on at once
	taken  map[int]bool

	followed map[stamp.Stamp]map[string]bool // what builds have read, and for which puzzles
	unsealed []string                        // the folders of builds that may hold an input

	builds       memo[*build]
	setups       memo[toolchain.Setup] // of commands that build as they run
	interpreters memo[string]          // that shims have chosen
}

// NewHost returns the host of a tree's programs. Self must start this same executable as a worker.
func NewHost(list func() (*Tree, error), self catalog.Executable) *Host {
	h := &Host{
		Tree: sync.OnceValues(list), launcher: worker.Launcher{Self: self},
		copies: map[int]*workCopy{}, taken: map[int]bool{}, followed: map[stamp.Stamp]map[string]bool{},
	}
	h.freed.L, h.open = &h.mu, sync.OnceValue(h.openHome)
	h.packages = sync.OnceValue(func() string { return h.tree.digestPackages() })
	return h
}

func (h *Host) openHome() (err error) {
	if h.tree, err = h.Tree(); err != nil {
		return err
	}
	caches, err := cache.User()
	if err == nil {
		h.home, err = caches.Own(cache.Key("programs", h.tree.Root))
	}
	if err == nil {
		err = h.home.DropIfKilled()
	}
	if err == nil { // tools name what they have read by its real path, which must be seen to lie in a copy
		h.home.Dir, err = filepath.EvalSymlinks(h.home.Dir)
	}
	if err != nil {
		return fmt.Errorf("programs run in a copy in your cache folder, which cannot be used: %w", err)
	}
	h.tools.Dir = filepath.Join(h.home.Dir, "tools")
	return nil
}

// fill arranges a copy that nothing has used yet. That keeps copying out of what a bench takes for the cost of a start.
func (h *Host) fill(number int) error {
	c, release := h.take(number)
	defer release()
	if c.wanted.files != nil {
		return nil
	}
	if err := c.arrange(c.originals); err != nil {
		return fmt.Errorf("cannot copy the repository for its programs: %w", err)
	}
	return nil
}

// Close takes the inputs, and all that programs wrote, out of the copies and the builds.
// It leaves the rest to the next command.
func (h *Host) Close() {
	h.launcher.Close()
	if h.home == nil {
		return
	}
	h.trimBuilds()
	err := h.removePrivate()
	for _, c := range h.copies {
		err = cmp.Or(err, c.close())
	}
	if err != nil {
		h.home.Discard()
	} else {
		h.home.Close()
	}
	h.home = nil
}

// take waits for a copy by its number, and has it until release is called.
func (h *Host) take(number int) (c *workCopy, release func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if number == anyCopy {
		for number = 1; h.taken[number]; {
			number++
		}
	}
	for h.taken[number] {
		h.freed.Wait()
	}
	if h.copies[number] == nil {
		h.copies[number] = openCopy(h.tree, h.home.Dir, number)
	}
	h.taken[number] = true
	return h.copies[number], func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.taken, number)
		h.freed.Broadcast()
	}
}
