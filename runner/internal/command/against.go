package command

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/view/leaderboard"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// percent is a share, written like 10%.
type percent float64

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *percent) UnmarshalText(b []byte) error {
	number, marked := strings.CutSuffix(string(b), "%")
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || !marked || !(value >= 0) || math.IsInf(value, 0) {
		return fmt.Errorf("%q is not a percentage; write it like 10%%", b)
	}
	*p = percent(value / 100)
	return nil
}

// against is `runner bench --against`.
func (c *benchCmd) against(a *app, s *suite.Suite) error {
	if err := s.Workspace.OnDisk(); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "runner-against-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	a.err.Status("building " + c.Against)
	old, err := s.AtRevision(a.ctx, c.Against, scratch, suite.Need{Selectors: c.Selectors})
	if err != nil {
		return err
	}
	defer old.Close()
	plan, err := s.Plan(c.query())
	if err != nil {
		return err
	}

	for i, group := range plan {
		plan[i].Solvers = slices.DeleteFunc(group.Solvers, (*catalog.Solver).IsCommand)
	}
	if !slices.ContainsFunc(plan, func(g catalog.Group) bool { return len(g.Solvers) > 0 }) {
		return usage.Errorf("--against compares Go solvers, and none is selected; a command is the same file to both builds")
	}

	b := c.newBench(a, s)
	b.Run.Narrowed = len(c.Cases) > 0
	var changes []leaderboard.Change
	for i, group := range plan {
		b.Progress = progress(a, plan, i)
		before, after := b.Against(a.ctx, group, old)
		for j := range after {
			changes = append(changes, leaderboard.Change{Before: before[j], After: after[j]})
		}
		b.Run.Timings = append(b.Run.Timings, after...)
	}
	a.err.Status("")
	return cmp.Or(showSection(a, leaderboard.Changes(c.Against, changes), 0, c.JSON), finishBench(a, b), c.gate(a, changes))
}

func (c *benchCmd) gate(a *app, changes []leaderboard.Change) error {
	var failed error
	for _, change := range changes {
		if share, _ := change.Slowdown(); c.FailSlower != nil && share > float64(*c.FailSlower) {
			a.err.Say(term.Bad, "%s is %.1f%% slower than at %s, which is past --fail-slower", change.After.Part, 100*share, c.Against)
			failed = errReported
		}
	}
	return failed
}
