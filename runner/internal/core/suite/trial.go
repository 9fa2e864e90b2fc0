package suite

import (
	"context"
	"os"
	"strings"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Tree lists the workspace's files that its programs can use.
func (s *Suite) Tree() (*program.Tree, error) { return s.programs.tree() }

// HasSource reports whether the workspace has puzzles in Go.
func (s *Suite) HasSource() bool { return s.project != nil }

// A Transcript is all that came of one run of a program. The scratch copy's place is written {top} in it.
type Transcript struct {
	Stdout, Stderr string
	Failure        *wire.Failure
	Time           time.Duration
}

// Try builds a program that is in no catalog, and runs it on an input. A timeout
// above 0 holds if it is shorter than the usual one. The error is that of the build.
func (s *Suite) Try(ctx context.Context, part *catalog.Part, p *catalog.Program, input wire.Input, timeout time.Duration) (Transcript, error) {
	job, err := s.Job(ctx, part, &catalog.Solver{Name: wire.Main, Program: p}, input)
	if err != nil {
		return Transcript{}, err
	}
	if timeout > 0 && (job.Limits.Timeout == 0 || timeout < job.Limits.Timeout) {
		job.Limits.Timeout = timeout
	}
	const stdout, stderr = 1, 2 // each stream stands in for a part
	job.Command.Raw, job.Command.Part, job.Command.Picks = true, stdout, map[int]wire.Pick{stdout: {Stream: wire.Stdout}, stderr: {Stream: wire.Stderr}}
	var first, second verdict.Result
	second.Part = &catalog.Part{Number: stderr}
	s.solve(ctx, job, RunOptions{}, &first, &second)

	scratchCopy, err := s.programs.copy()
	if err != nil {
		return Transcript{}, err
	}
	placed := strings.NewReplacer(scratchCopy.Top, "{top}")
	return Transcript{placed.Replace(first.Answer), placed.Replace(second.Answer), first.Failure, first.Time}, nil
}

// TakePrograms adds the parts of some entries to a suite that was loaded without any.
// What has been built for [Suite.Try] then serves for them.
func (s *Suite) TakePrograms(programs []config.Entry) error {
	s.Settings.Programs = programs
	s.programs.sources = sync.OnceValue(s.programSources)
	return program.AddEntries(s.Catalog, os.DirFS(s.Workspace.Root), programs, nil)
}
