package bench

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// One solve of a joint solver answers several parts. So those parts race together, and the solver is
// checked on each but timed once. Its time is that of all its answers, so it counts only if all are right.

// races divides a plan into the parts that must race together, and yields each with the bench for its step.
func (b Bench) races(plan catalog.Plan) iter.Seq2[Bench, catalog.Plan] {
	isJoint := func(g catalog.Group) bool {
		return slices.ContainsFunc(g.Solvers, func(s *catalog.Solver) bool { return s.Joint })
	}
	var races []catalog.Plan
	for _, group := range plan {
		at := slices.IndexFunc(races, func(race catalog.Plan) bool {
			return race[0].Part.Puzzle == group.Part.Puzzle && isJoint(race[0]) && isJoint(group)
		})
		if at < 0 {
			at, races = len(races), append(races, nil)
		}
		races[at] = append(races[at], group)
	}
	return func(yield func(Bench, catalog.Plan) bool) {
		for i, parts := range races {
			if !yield(b.Step(i, len(races), parts[0].Part.Name), parts) {
				return
			}
		}
	}
}

// checkUnraced checks the joint solvers among some entrants on the parts that they answer outside the race.
func (b Bench) checkUnraced(ctx context.Context, entrants []*entrant) (checked []*entrant, _ error) {
	for _, e := range entrants {
		for _, part := range e.siblings {
			isThere := func(other *entrant) bool { return other.cases.part == part && e.solvesWith(other) }
			if e.out() || slices.ContainsFunc(entrants, isThere) || slices.ContainsFunc(checked, isThere) {
				continue
			}
			plan, err := b.Suite.Plan(suite.Query{Selectors: []string{part.Name}, Solvers: []string{e.solver.Name}})
			if err != nil {
				return nil, err
			}
			group := catalog.Group{Part: part, Cases: plan[0].Cases}
			if b.Run.Narrowed {
				group.Cases = subset.Where(group.Cases, e.cases.has)
			}
			solver := e.suite.Counterpart(part, e.solver)
			sibling := newEntrant(b.Run, e.suite, loadCases(ctx, b.Suite, group), solver)
			sibling.checkAll(ctx, b.share())
			checked = append(checked, sibling)
		}
	}
	return checked, nil
}

// solvesWith reports whether another entrant is the same joint solver, on another of its parts.
func (e *entrant) solvesWith(other *entrant) bool {
	sameSolver := e.suite == other.suite && e.solver.Name == other.solver.Name
	return sameSolver && slices.Contains(e.siblings, other.cases.part)
}

// failTogether retires each joint solver that has failed the check of another of its parts.
// The two then have one reason, which names that part.
func failTogether(entrants, unraced []*entrant) {
	failed := subset.Where(slices.Concat(entrants, unraced), func(e *entrant) bool { return e.timing.Status.Fails() })
	for _, cause := range failed {
		t := &cause.timing
		reason := fmt.Sprintf("%s, for %s; one solve answers all the parts", t.Reason, t.Part)
		for _, e := range entrants {
			if e.solvesWith(cause) && !e.out() {
				e.retire(t.Status, reason, t.Detail)
				t.Reason, e.timing.Mismatch, e.timing.Stack = reason, t.Mismatch, t.Stack
				e.timing.Private = e.timing.Private || t.Private
			}
		}
	}
}

// leaders returns the entrants to time. Each of the others follows one whose solves are its own too.
func leaders(entrants []*entrant) (some []*entrant) {
	for _, e := range entrants {
		at := slices.IndexFunc(some, func(leader *entrant) bool {
			return e.solvesWith(leader) && !e.out() && !leader.out() && e.hasInputsOf(leader)
		})
		if at < 0 {
			some = append(some, e)
			continue
		}
		e.leader = some[at]
		e.leader.heats = append(e.leader.heats, e.heats...)
	}
	return some
}

// hasInputsOf reports whether one solve of each of another entrant's timed cases does for this one's too.
func (e *entrant) hasInputsOf(other *entrant) bool {
	return slices.EqualFunc(e.timed, other.timed, func(own, others *check) bool {
		return e.solver.ReadsEveryPart() && e.wholeHash(own) == other.wholeHash(others) || own.hash() == others.hash()
	})
}

// wholeHash identifies a case by the inputs of all the day's parts, if the solver reads them all.
func (e *entrant) wholeHash(c *check) string {
	if !e.solver.ReadsEveryPart() {
		return ""
	}
	return hashWhole(e.cases.part.Number, c.given)
}

// follow gives the entrant all that its leader's rounds have found.
func (e *entrant) follow() {
	own, leader := e.timing, e.leader
	e.timing, e.fresh, e.render = leader.timing, leader.fresh, leader.render
	e.timing.Part, e.timing.Private = own.Part, own.Private || leader.timing.Private
	e.timing.Samples = slices.Clone(e.timing.Samples)
	for i, c := range e.timed {
		led := leader.timed[i]
		c.first, c.second, c.seen = led.first, led.second, slices.Clone(led.seen)
	}
}
