package bench

import (
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Profile checks a group's one solver, which must be in Go, then profiles it for the budget on the
// cases that a race would time. Its error holds only what the reader may read.
func (b Bench) Profile(ctx context.Context, group catalog.Group, reader verdict.Audience) (wire.Profiles, error) {
	entrants := b.qualify(ctx, group, nil)
	e := entrants[0]
	if !e.out() {
		e.plan(b.Budget)
		e.schedule.warm, e.schedule.turnTime = true, min(b.Budget, roundTime)
		e.startRound(ctx)
		defer e.session.Close()
		e.takeTurn(ctx)
	}
	if e.out() {
		why := strings.TrimSpace(e.timing.Reason + "\n" + e.timing.For(reader).Detail)
		return wire.Profiles{}, fmt.Errorf("%s/%s: %s", group.Part.Name, e.solver.Name, why)
	}
	pass := time.Duration(e.turns[0].Ns * float64(len(e.timed)))
	repeat := wire.Repeat{Inputs: e.timed, Passes: max(1, int(b.Budget/max(pass, 1))), Expected: b.Budget + pass}
	profiles, failure := e.session.(*worker.Worker).Profile(repeat)
	if failure != nil && !reader.MayRead(e.timing.Private) {
		return profiles, &wire.Failure{Kind: failure.Kind, Message: verdict.LeftOutOfRace}
	} else if failure != nil {
		return profiles, failure
	}
	return profiles, nil
}
