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
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A caseSet is the cases of one part, loaded once for all its solvers.
type caseSet struct {
	part *catalog.Part
	all  []*loadedCase
}

// A loadedCase is a case with its input, and the answer that it must have.
type loadedCase struct {
	*catalog.Case
	given  wire.Input
	golden *string
	fault  *wire.Failure // why it cannot be run
	timed  bool
	hash   func() string // of the input; worked out once, for all the entrants

	// Without a golden, the answer to match is the main solver's, or failing
	// that the first one given.
	agreed  *string
	witness string
	runMain func() verdict.Result
}

func loadCases(ctx context.Context, s *suite.Suite, group catalog.Group) *caseSet {
	set := &caseSet{part: group.Part}
	for _, stored := range group.Cases {
		c := &loadedCase{Case: stored}
		var err error
		if c.given, err = stored.Load(); err == nil {
			c.golden, err = stored.Golden()
		}
		c.fault = wire.FailureOf(err)
		c.hash = sync.OnceValue(func() string { return hashInput(c.given) })
		c.runMain = sync.OnceValue(func() verdict.Result {
			task := catalog.Task{Part: group.Part, Case: stored, Solver: group.Part.Solvers[0]}
			return s.RunTask(ctx, task, suite.RunOptions{})
		})
		set.all = append(set.all, c)
	}
	return set
}

func (set *caseSet) has(namesake *catalog.Case) bool {
	return slices.ContainsFunc(set.all, func(c *loadedCase) bool { return c.Name == namesake.Name })
}

// admit checks some entrants on the cases, and readies those that are right for the rounds.
func (set *caseSet) admit(ctx context.Context, budget time.Duration, entrants ...*entrant) {
	for _, e := range entrants {
		e.checkAll(ctx, budget)
	}
	set.chooseTimed(entrants)
	for _, e := range entrants {
		e.enter(ctx)
	}
}

// judge returns the answer that a solver must give to a case, having just given one, and reports whether it has.
func (set *caseSet) judge(c *loadedCase, solver, answer string) (want string, right bool) {
	if c.golden != nil {
		return *c.golden, verdict.Matches(answer, *c.golden)
	}
	if c.agreed == nil {
		c.agreed, c.witness = &answer, solver
		if main := set.part.Solvers[0].Name; solver != main && c.runMain().Answered() {
			c.agreed, c.witness = new(c.runMain().Answer), main
		}
	}
	agreement := verdict.Agree(*c.agreed, answer)
	return agreement.Answer, agreement.IsUnanimous()
}

// isKnownAnswer reports whether an answer matches the golden, or else what earlier solvers have agreed on.
func (c *loadedCase) isKnownAnswer(answer string) bool {
	known := cmp.Or(c.golden, c.agreed)
	return known != nil && verdict.Matches(answer, *known)
}

// chooseTimed picks the cases to time: those that some solver takes, and
// examples only if there is no other. The main solver counts even when it is
// not racing, so that a race of rivals alone is ranked with the others.
func (set *caseSet) chooseTimed(entrants []*entrant) {
	mainRaces := slices.ContainsFunc(entrants, func(e *entrant) bool { return e.solver == set.part.Solvers[0] })
	for _, examples := range []bool{false, true} {
		for _, c := range set.all {
			if c.fault != nil || catalog.IsExample(c.Name) != examples {
				continue
			}
			c.timed = slices.ContainsFunc(entrants, func(e *entrant) bool { return !e.declined[c] }) ||
				!mainRaces && c.runMain().Status != verdict.Skipped
		}
		if slices.ContainsFunc(set.all, func(c *loadedCase) bool { return c.timed }) {
			return
		}
	}
}

// hash identifies the timed inputs, whatever their names and order.
func (set *caseSet) hash() string {
	var hashes []string
	for _, c := range set.all {
		if c.timed {
			hashes = append(hashes, c.hash())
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
	return digest(append(params, text.Clean(input.Text())))
}

// hashWhole identifies the inputs of all a day's parts together, given one part's. It is the same for each of them.
func hashWhole(part int, input wire.Input) string {
	texts := map[int]string{part: input.Text()}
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
