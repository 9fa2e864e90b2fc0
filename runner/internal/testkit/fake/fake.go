// Package fake makes suites whose solvers are plain functions, and take the time that they say they take.
package fake

import (
	"maps"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Solver stands in for one that is registered.
type Solver struct {
	// Answer is given the part's number and the input without its last line end.
	Answer func(part int, input string) (string, error)
	Time   time.Duration // of each solve; 0 for a microsecond
	Usage  wire.Usage    // of each solve
	Joint  bool
	// Delay, if set, is called for what each solve takes beyond that.
	Delay   func() time.Duration
	StartUp time.Duration // that its worker takes beside solving
	// Process, if set, stands in for a command that times itself. It is called for each start.
	Process func(passes int) Process
	Starts  atomic.Int32 // how many sessions it has had
}

// A Process is one start of a self-timed command.
type Process struct {
	Claim func(solves int) time.Duration // for so many of its first solves together
	Wall  time.Duration
}

// Says returns a solver that has one answer to everything.
func Says(answer string) *Solver {
	return &Solver{Answer: func(int, string) (string, error) { return answer, nil }}
}

// Solvers are named "PART" for a main solver, and "PART/RIVAL".
type Solvers map[string]*Solver

// Suite returns a suite of some solvers, in a new workspace that holds some files.
func Suite(t testing.TB, solvers Solvers, files map[string]string) *suite.Suite {
	t.Helper()
	root, tree := t.TempDir(), fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(root, tree); err != nil {
		t.Fatal(err)
	}
	settings, err := config.Load(root)
	if err != nil {
		t.Fatal(err)
	}
	ws := &workspace.Workspace{Root: root}
	s, err := suite.Load(t.Context(), ws, settings, catalog.Executable{}, suite.Request{Supplier: solvers})
	t.Cleanup(s.Close)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Manifest implements [suite.Supplier].
func (all Solvers) Manifest() (m wire.Manifest) {
	for _, key := range slices.Sorted(maps.Keys(all)) {
		part, name, isRival := strings.Cut(key, "/")
		if !isRival {
			name = wire.Main
		}
		m.Solvers = append(m.Solvers, wire.Solver{Part: part, Name: name, Joint: all[key].Joint})
	}
	return m
}

// Start implements [suite.Supplier].
func (all Solvers) Start(job wire.Job) suite.Session {
	solver := all[strings.TrimSuffix(job.Part+"/"+job.Solver, "/"+wire.Main)]
	solver.Starts.Add(1)
	return &session{solver: solver, job: job}
}

type session struct {
	solver  *Solver
	job     wire.Job
	solving time.Duration // so far
}

func (s *session) Solve(input int, extras wire.Extras) wire.Outcome {
	batch, _ := s.Time(wire.Repeat{Inputs: []int{input}, Passes: 1})
	batch.Outcomes[0].CommandWall = batch.Wall
	if extras.Usage {
		batch.Outcomes[0].Usage = batch.Usage
	}
	if extras.Profiles {
		batch.Outcomes[0].Profiles.Calls = 1
	}
	return batch.Outcomes[0]
}

func (s *session) Profile(r wire.Repeat) (wire.Profiles, []wire.Outcome, *wire.Failure) {
	batch, failure := s.Time(r)
	return wire.Profiles{Calls: r.Passes * len(r.Inputs)}, batch.Outcomes, failure
}

func (s *session) Sibling(part int, _ wire.Extras) wire.Outcome { return s.solve(part, 0) }

func (s *session) solve(part, input int) wire.Outcome {
	answer, err := s.solver.Answer(part, strings.TrimSuffix(s.job.Inputs[input].Text(), "\n"))
	outcome := wire.Outcome{Answer: answer, Time: max(s.solver.Time, time.Microsecond), Failure: wire.FailureOf(err)}
	if s.solver.Delay != nil {
		outcome.Time += s.solver.Delay()
	}
	s.solving += outcome.Time
	if s.solver.Joint {
		outcome.Shared = outcome.Time
	}
	return outcome
}

func (s *session) Time(r wire.Repeat) (batch wire.Batch, _ *wire.Failure) {
	var process Process
	if s.solver.Process != nil {
		process = s.solver.Process(r.Passes)
	}
	batch.Wall = process.Wall
	_, part := wire.SplitPart(s.job.Part)
	for i, input := range r.Inputs {
		outcome := s.solve(part, input)
		total := outcome.Time * time.Duration(r.Passes)
		if process.Claim != nil {
			total = process.Claim((i+1)*r.Passes) - process.Claim(i*r.Passes)
			outcome.Time = total / time.Duration(r.Passes)
		}
		each, passes := s.solver.Usage, uint64(r.Passes)
		each.CPU, each.Allocs, each.Bytes = each.CPU*time.Duration(passes), each.Allocs*passes, each.Bytes*passes
		batch.Add(each)
		batch.Outcomes, batch.Time = append(batch.Outcomes, outcome), batch.Time+total
	}
	return batch, nil
}

func (*session) Close() string { return "" }

func (*session) Idle() *wire.Failure { return nil }

func (s *session) Lifetime() time.Duration { return s.solver.StartUp + s.solving }
