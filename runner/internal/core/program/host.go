// Package program makes a command a solver: its copy of the repository, its build, its input and its answer.
package program

import (
	"context"
	"errors"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Host builds and runs the programs of one repository. It copies nothing until one is prepared, and must be closed.
type Host struct {
	// Tree lists the files that the programs can use.
	Tree func() (*Tree, error)

	launcher     worker.Launcher
	copy         func() (*Copy, error)
	opened       *Copy
	interpreters sync.Map // that shims have chosen
}

// NewHost returns the host of a tree's programs. Self must start this same executable as a worker.
func NewHost(list func() (*Tree, error), self catalog.Executable) *Host {
	h := &Host{Tree: sync.OnceValues(list), launcher: worker.Launcher{Self: self}}
	h.copy = sync.OnceValues(func() (*Copy, error) {
		tree, err := h.Tree()
		if err == nil {
			h.opened, err = OpenCopy(tree)
		}
		return h.opened, err
	})
	return h
}

// Close leaves the copy to the next command.
func (h *Host) Close() {
	h.launcher.Close()
	if h.opened != nil {
		h.opened.Close()
	}
}

// runTool runs a command that is no solver, such as a compiler, and returns its standard output.
func (h *Host) runTool(ctx context.Context, command wire.Command, limits wire.Limits) (string, error) {
	command.Keep, command.Limits = []wire.Stream{wire.Stdout}, wire.Limits{Timeout: limits.Preparation()}
	ran := h.launcher.Run(ctx, command, nil)
	if ctx.Err() != nil || ran.Failure == nil {
		return strings.TrimSpace(ran.Stdout), ctx.Err()
	}
	return "", errors.New(strings.TrimSpace(ran.Failure.Message + "\n" + h.opened.inOwnTerms(ran.Prints+worker.Clipped(ran.Stdout))))
}
