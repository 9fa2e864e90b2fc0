// Package league races the solutions of several people, each as it stands in their own repository.
//
// For each day, everyone solves everyone's inputs. A golden, or else the answer of most members,
// says who is right, and those who are meet in one of package bench's races.
package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// stateDir holds all that a workspace keeps for its league.
const stateDir = workspace.StateDir + "/league"

// League is one meeting of a workspace's league. Its methods are called in the order in which they stand.
type League struct {
	Days []*Day // those that were selected, in order
	// Force has every day raced again, changed or not.
	Force bool

	// warn is told what spoils something for one member. The detail may quote their code or an input.
	warn       func(message, detail string)
	isConfined bool      // the members' code, as it is unless the user has said otherwise
	members    []*member // one's own workspace first, unless it has an entry
	host       *suite.Suite
	lock       *flock.Flock
	wrapper    []string
	empties    bench.Empties
	earlier    []*timing.Run // on this machine
	state      timing.League
}

// Open reads the league of a suite's workspace, and runs nothing. The league must be closed.
func Open(ctx context.Context, host *suite.Suite, warn func(message, detail string)) (*League, error) {
	ws := host.Workspace
	if err := ws.OnDisk(); err != nil {
		return nil, err
	}
	l := &League{warn: warn, isConfined: sandbox.Applies(ctx), host: host, lock: flock.New(ws.Abs(stateDir + ".lock"))}
	l.empties = bench.Empties{Host: host, Dir: ws.Abs(stateDir + "/empty")}
	var err error
	if l.members, err = roster(ws, host.Settings.Members); err != nil {
		return nil, fmt.Errorf("%s: %w", config.FileName, err)
	}
	if _, err := cache.User(); err != nil { // every member would seem to be at fault
		return nil, fmt.Errorf("members' code is built in your cache folder, which cannot be used: %w", err)
	}
	if l.wrapper, err = wrapper(ctx, host); err != nil {
		return nil, err
	}
	if err := ws.Ignore(workspace.StateDir); err != nil {
		return nil, err
	}
	if free, err := l.lock.TryLock(); !free {
		return nil, cmp.Or(err, errors.New("another `runner league` is running in this workspace; wait for it to end"))
	}
	saved, _ := timing.LeagueRuns(ws) // only a friend's path can be at fault
	for _, warning := range saved.Warnings {
		warn(warning, "")
	}
	here := bench.ThisMachine()
	l.earlier = subset.Where(saved.Runs, func(run *timing.Run) bool { return run.Machine == here })
	return l, nil
}

// Close lets go of the members' workers.
func (l *League) Close() {
	for _, m := range l.members {
		if m.suite != nil {
			m.suite.Close()
		}
	}
	l.empties.Close()
	l.lock.Close()
}

// before returns the state that the last run on this machine left the league in.
func (l *League) before() timing.League {
	if len(l.earlier) == 0 {
		return timing.League{}
	}
	return *l.earlier[len(l.earlier)-1].League
}

// Enrol builds or surveys each member's code, and finds the selected days. Their code runs from here on.
func (l *League) Enrol(ctx context.Context, selectors []string, status func(string)) error {
	ctx = tool.Through(ctx, l.wrapper)
	for _, m := range l.members {
		status("loading " + m.Name)
		l.load(ctx, m)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	l.lendYear(selectors)
	if host := l.members[0]; host.isIdleHost() {
		host.suite.Close()
		l.members = l.members[1:]
	}
	days := l.allDays()
	for _, m := range l.members {
		l.warnOfLack(m)
		l.warnOfUnmatched(m)
		l.state.Members = append(l.state.Members, timing.Member{
			Name: m.Name, Commit: m.Commit, Dirty: m.Dirty, Fault: m.fault,
		})
	}
	return l.selectDays(days, selectors)
}

// Race returns the timings of a day's selected parts. Unless those of an earlier
// run still stand, it races the day and adds its timings to the bench's run.
func (l *League) Race(ctx context.Context, b bench.Bench, d *Day) (_ []*timing.Timing, unchanged bool, err error) {
	ctx = tool.Through(ctx, l.wrapper)
	b.Run.League = &l.state
	isSelected := func(t *timing.Timing) bool { return slices.Contains(d.selected, t.Part) }
	d.gatherInputs(l.checkedInputs())
	now := basis{digest: l.digestOf(d), budget: b.Budget}
	if earlier := l.earlierRace(d, now); earlier != nil && !d.isMended(ctx, earlier) {
		return subset.Where(earlier, isSelected), true, ctx.Err()
	}
	if err := d.check(ctx); err != nil {
		return nil, false, err
	}
	timings, err := l.race(ctx, b, d)
	if err != nil {
		return nil, false, err
	}
	l.state.Days[d.Name], b.Run.Timings = now.String(), append(b.Run.Timings, timings...)
	if NewTable(l.state.Members, timings).isTooNoisy() {
		l.state.Days[d.Name] = basis{digest: now.digest}.String() // with no budget, which any later race betters
	}
	return subset.Where(timings, isSelected), false, nil
}

// checkedInputs returns how many inputs of a part everyone solves.
func (l *League) checkedInputs() int {
	return int(max(l.host.Settings.League.CheckedInputs, l.host.Settings.League.TimedInputs))
}

// Save stores a run, unless it would change nothing, and returns its path.
func (l *League) Save(run *timing.Run) (path string, err error) {
	run.League = &l.state
	before := l.before()
	if len(run.Timings) == 0 && slices.Equal(before.Members, l.state.Members) && maps.Equal(before.Days, l.state.Days) {
		return "", nil
	}
	return timing.Save(l.host.Workspace, run)
}
