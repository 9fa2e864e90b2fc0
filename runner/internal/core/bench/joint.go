package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// One solve of a joint solver answers several parts. So those parts race together, and the solver is
// checked on each but timed once. Its time is that of all its answers, so it counts only if all are right.

// Races divides a plan into the parts that must race together, in the plan's order.
func Races(plan catalog.Plan) (races []catalog.Plan) {
	isJoint := func(g catalog.Group) bool {
		return slices.ContainsFunc(g.Solvers, func(s *catalog.Solver) bool { return s.Joint })
	}
	for _, group := range plan {
		at := slices.IndexFunc(races, func(race catalog.Plan) bool {
			return race[0].Part.Puzzle == group.Part.Puzzle && isJoint(race[0]) && isJoint(group)
		})
		if at < 0 {
			at, races = len(races), append(races, nil)
		}
		races[at] = append(races[at], group)
	}
	return races
}

// checkUnraced checks the joint solvers among some entrants on the parts that they answer outside the race.
func (b Bench) checkUnraced(ctx context.Context, entrants []*entrant) (checked []*entrant, _ error) {
	for _, e := range entrants {
		for _, part := range e.siblings {
			isThere := func(other *entrant) bool { return other.course.part == part && e.solvesWith(other) }
			if e.out() || slices.ContainsFunc(entrants, isThere) || slices.ContainsFunc(checked, isThere) {
				continue
			}
			plan, err := b.Suite.Plan(suite.Query{Selectors: []string{part.Name}, Solvers: []string{e.solver.Name}})
			if err != nil {
				return nil, err
			}
			group := catalog.Group{Part: part}
			for _, c := range plan[0].Cases {
				if !b.Run.Narrowed || slices.ContainsFunc(e.course.stages, func(s *stage) bool {
					return s.Name == c.Name
				}) {
					group.Cases = append(group.Cases, c)
				}
			}
			solver := e.suite.Counterpart(part, e.solver)
			sibling := newEntrant(b.Run, e.suite, newCourse(ctx, b.Suite, group), solver)
			sibling.check(ctx, b.share())
			checked = append(checked, sibling)
		}
	}
	return checked, nil
}

// solvesWith reports whether another entrant is the same joint solver, on another of its parts.
func (e *entrant) solvesWith(other *entrant) bool {
	sameSolver := e.suite == other.suite && e.solver.Name == other.solver.Name
	return sameSolver && slices.Contains(e.siblings, other.course.part)
}

// failTogether retires each joint solver that has failed the check of another of its parts.
func failTogether(entrants, unraced []*entrant) {
	var failed []*entrant
	for _, e := range slices.Concat(entrants, unraced) {
		if e.timing.Status.Fails() {
			failed = append(failed, e)
		}
	}
	for _, e := range entrants {
		if at := slices.IndexFunc(failed, e.solvesWith); at >= 0 && !e.out() {
			cause := failed[at].timing
			e.retire(cause.Status, fmt.Sprintf("the same solve answers %s: %s", cause.Part, cause.Reason), cause.Detail)
			e.timing.Mismatch, e.timing.Stack = cause.Mismatch, cause.Stack
			e.timing.Private = e.timing.Private || cause.Private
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
	return slices.EqualFunc(e.timedLegs(), other.timedLegs(), func(own, others *leg) bool {
		return e.solver.ReadsEveryPart() && e.wholeHash(own) == other.wholeHash(others) || own.hash() == others.hash()
	})
}

// wholeHash identifies a case by the inputs of all the day's parts, if the solver reads them all.
func (e *entrant) wholeHash(l *leg) string {
	if !e.solver.ReadsEveryPart() {
		return ""
	}
	return hashWhole(e.course.part.Number, l.input)
}

// follow gives the entrant all that its leader's rounds have found.
func (e *entrant) follow() {
	own, leader := e.timing, e.leader
	e.timing, e.cold, e.render = leader.timing, leader.cold, leader.render
	e.timing.Part, e.timing.Private = own.Part, own.Private || leader.timing.Private
	e.timing.Samples = slices.Clone(e.timing.Samples)
	for i, l := range e.timedLegs() {
		led := leader.timedLegs()[i]
		l.cold, l.warm, l.seen = led.cold, led.warm, slices.Clone(led.seen)
	}
}

// timer returns the entrant whose rounds give this one its time.
func (e *entrant) timer() *entrant { return cmp.Or(e.leader, e) }
