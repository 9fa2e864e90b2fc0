package suite

import (
	"context"
	"os"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Tree lists the workspace's files that its programs can use.
func (s *Suite) Tree() (*program.Tree, error) { return s.programs.Tree() }

// HasSource reports whether the workspace has puzzles in Go.
func (s *Suite) HasSource() bool { return s.project != nil }

// Try builds a program that is in no catalog, and runs it on an input. A timeout
// above 0 holds if it is shorter than the usual one. The error is that of the build.
func (s *Suite) Try(
	ctx context.Context, part *catalog.Part, p *catalog.Program, input wire.Input, timeout time.Duration,
) (program.Transcript, error) {
	job, err := s.Job(ctx, part, &catalog.Solver{Name: wire.Main, Program: p}, input)
	if err != nil {
		return program.Transcript{}, err
	}
	if limits := &job.Program.Limits; timeout > 0 && (limits.Timeout == 0 || timeout < limits.Timeout) {
		limits.Timeout = timeout
	}
	return job.Program.Try(ctx), nil
}

// TakePrograms adds the parts of some entries to a suite that was loaded without any.
// What has been built for [Suite.Try] then serves for them.
func (s *Suite) TakePrograms(programs []config.Entry) error {
	s.Settings.Programs = programs
	s.programs.sources = sync.OnceValue(s.programSources)
	return program.AddEntries(s.Catalog, os.DirFS(s.Workspace.Root), programs, nil)
}
