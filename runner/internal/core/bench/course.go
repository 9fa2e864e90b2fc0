package bench

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A course is the cases of one part, loaded once for all its solvers.
type course struct {
	part   *catalog.Part
	stages []*stage
}

// A stage is one case of a course.
type stage struct {
	*catalog.Case
	input  wire.Input
	golden *string
	fault  *wire.Failure // why it cannot be run
	timed  bool
	hash   func() string // of the input; worked out once, for all the entrants

	// Without a golden, the answer to match is the main solver's, or failing
	// that the first one given.
	agreed  *string
	witness string
	main    string
	runMain func() verdict.Result
}

func newCourse(ctx context.Context, s *suite.Suite, group catalog.Group) *course {
	c := &course{part: group.Part}
	for _, stored := range group.Cases {
		next := &stage{Case: stored, main: group.Part.Solvers[0].Name, runMain: sync.OnceValue(func() verdict.Result {
			return s.RunTask(ctx, catalog.Task{
				Part: group.Part, Case: stored, Solver: group.Part.Solvers[0],
			}, suite.RunOptions{})
		})}
		var err error
		if next.input, err = stored.Load(); err == nil {
			next.golden, err = stored.Golden()
		}
		next.fault = wire.FailureOf(err)
		next.hash = sync.OnceValue(func() string { return hashInput(next.input) })
		c.stages = append(c.stages, next)
	}
	return c
}

// judge returns the answer that a solver must give, having just given one, and reports whether it has.
func (s *stage) judge(solver, answer string) (want string, right bool) {
	if s.golden != nil {
		return *s.golden, verdict.Matches(answer, *s.golden)
	}
	if s.agreed == nil {
		s.agreed, s.witness = &answer, solver
		if solver != s.main && s.runMain().Answered() {
			s.agreed, s.witness = new(s.runMain().Answer), s.main
		}
	}
	agreement := verdict.Agree(*s.agreed, answer)
	return agreement.Answer, agreement.IsUnanimous()
}

// isKnownAnswer reports whether an answer matches the golden, or else what earlier solvers have agreed on.
func (s *stage) isKnownAnswer(answer string) bool {
	known := cmp.Or(s.golden, s.agreed)
	return known != nil && verdict.Matches(answer, *known)
}

// chooseTimed picks the cases to time: those that some solver takes, and
// examples only if there is no other. The main solver counts even when it is
// not racing, so that a race of rivals alone is ranked with the others.
func (c *course) chooseTimed(entrants []*entrant) {
	mainRaces := slices.ContainsFunc(entrants, func(e *entrant) bool { return e.solver == c.part.Solvers[0] })
	for _, examples := range []bool{false, true} {
		for _, s := range c.stages {
			if s.fault != nil || catalog.IsExample(s.Name) != examples {
				continue
			}
			s.timed = slices.ContainsFunc(entrants, func(e *entrant) bool { return !e.declined[s] }) ||
				!mainRaces && s.runMain().Status != verdict.Skipped
		}
		if slices.ContainsFunc(c.stages, func(s *stage) bool { return s.timed }) {
			return
		}
	}
}

// hash identifies the timed inputs, whatever their names and order.
func (c *course) hash() string {
	var hashes []string
	for _, s := range c.stages {
		if s.timed {
			hashes = append(hashes, s.hash())
		}
	}
	slices.Sort(hashes)
	return digest(hashes)
}

// hashInput identifies an input with its parameters, as a solver sees them.
func hashInput(input wire.Input) string {
	var params []string
	for _, arg := range input.Args {
		if arg.Path != "" {
			arg.Value = digest([]string{text.Clean(arg.File)})
		}
		params = append(params, arg.Name+"="+arg.Value)
	}
	slices.Sort(params)
	return digest(append(params, text.Clean(input.Stored)))
}

// hashWhole identifies the inputs of all a day's parts together, given one part's. It is the same for each of them.
func hashWhole(part int, input wire.Input) string {
	texts := map[int]string{part: input.Stored}
	maps.Copy(texts, input.Companions)
	var pieces []string
	for _, number := range slices.Sorted(maps.Keys(texts)) {
		pieces = append(pieces, strconv.Itoa(number), text.Clean(texts[number]))
	}
	return digest(pieces)
}

func digest(pieces []string) string {
	const kept = 6 // bytes: no two of a workspace's inputs will share them by chance
	sum := sha256.New()
	for _, piece := range pieces {
		fmt.Fprintf(sum, "%d:", len(piece))
		// The limit makes it go in small steps, not as one copy. A hash never fails.
		_, _ = io.Copy(sum, io.LimitReader(strings.NewReader(piece), int64(len(piece))))
	}
	return hex.EncodeToString(sum.Sum(nil)[:kept])
}
