package suite

import (
	"context"
	"os"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Tree lists the workspace's files that its programs can use.
func (s *Suite) Tree() (*program.Tree, error) { return s.programs.Tree() }

// Try builds a program that is in no catalog, and runs it on an input. A timeout
// above 0 holds if it is shorter than the usual one. The error is that of the build.
func (s *Suite) Try(
	ctx context.Context, part *catalog.Part, p *catalog.Program, input wire.Input, timeout time.Duration,
) (program.Transcript, error) {
	work := s.work(part, p, []wire.Input{input})
	work.Foreign = true // even in one's own workspace, since nobody has written this entry
	job, err := s.programs.Prepare(ctx, work)
	if err != nil {
		return program.Transcript{}, err
	}
	if timeout > 0 && (job.Limits.Timeout == 0 || timeout < job.Limits.Timeout) {
		job.Limits.Timeout = timeout
	}
	return job.Try(ctx), nil
}

// WithPrograms returns a suite like this one, with the parts of some more entries. They replace any program
// that is a main solver of those parts. The two share their workers and builds, so only one is to be closed.
func (s *Suite) WithPrograms(entries []config.Entry) (*Suite, error) {
	next := *s
	next.Settings.Programs, next.Catalog = slices.Concat(s.Settings.Programs, entries), &catalog.Catalog{}
	for _, part := range s.Catalog.Parts {
		if _, covered := program.Covering(entries, part); !covered || !part.Solvers[0].IsCommand() {
			next.Catalog.Parts = append(next.Catalog.Parts, part)
		}
	}
	return &next, program.AddEntries(next.Catalog, os.DirFS(s.Workspace.Root), entries, nil)
}
