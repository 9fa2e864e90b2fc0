package suite

import (
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Unproven says, a line for each reason, why some results do not check what they were meant to, or returns nil.
// It is the one rule of when a run without a failed result fails all the same.
func (s *Suite) Unproven(strict config.Strictness, results []verdict.Result, doubts []Doubt) error {
	if strict == config.Lax {
		return nil
	}
	var reasons []string
	for _, dir := range s.Go.unreached() {
		reasons = append(reasons, dir+" has solvers that were not built; move it into "+gobuild.PuzzlesDir+"/")
	}
	if s.Go.Unbuilt != nil {
		reasons = append(reasons, errUnbuilt.Error())
	}
	for _, doubt := range doubts {
		if doubt.Fails(strict) {
			reasons = append(reasons, doubt.Message)
		}
	}
	for _, r := range results {
		reasons = append(reasons, shortfall(strict, r))
	}
	reasons = append(reasons, s.declinedParts(results)...)

	var errs []error
	for _, reason := range subset.Distinct(reasons) {
		if reason != "" {
			errs = append(errs, errors.New(reason))
		}
	}
	if errs == nil && checksNothing(results, doubts) {
		advice := "put their inputs back: `runner fetch` brings private ones, and sealed ones need the key"
		if slices.ContainsFunc(results, func(r verdict.Result) bool { return r.HasGolden && r.Unread == nil }) {
			advice = "have a solver answer one"
		}
		return fmt.Errorf("goldens were selected, and every one was skipped; %s; "+
			"strict = false allows a run that checks nothing", advice)
	}
	return errors.Join(errs...)
}

var errUnbuilt = errors.New("the source here was not built, so no result is known to be its own; " +
	"install Go, or put it on the PATH")

// CheckBuilt refuses built-in solvers that stand in for the source, unless the settings allow that.
func (s *Suite) CheckBuilt() error {
	if s.Go.Unbuilt != nil && s.Settings.Strict != config.Lax {
		return errUnbuilt
	}
	return nil
}

// shortfall says why a result that should have been checked was not, or returns "".
func shortfall(strict config.Strictness, r verdict.Result) string {
	switch {
	case errors.Is(r.Unread, workspace.ErrEmpty) && r.HasGolden:
		return r.Case.Path + " has a golden, but is empty; put its input back, or delete the golden"
	case errors.Is(r.Unread, workspace.ErrNoKey) && (strict == config.Strict || config.InCI()):
		return "not every result was checked; sealed cases need the key, in " + config.KeyVar
	case strict != config.Strict || r.Status != verdict.Unchecked:
		return ""
	case r.Case.Private:
		return "not every result was checked; `runner fetch` brings a private case's accepted answers, " +
			"and `runner accept " + human.Flag("case", r.Case.Name) + "` records today's"
	}
	return "not every result was checked; `runner accept` records missing goldens, " +
		"and none applies with --input or --param"
}

// meetsGolden reports whether a result was held against a golden, or failed in the attempt.
func meetsGolden(r verdict.Result) bool { return r.HasGolden && r.Status != verdict.Skipped }

// checksNothing reports whether goldens were selected, and none was checked.
func checksNothing(results []verdict.Result, doubts []Doubt) bool {
	expected := slices.ContainsFunc(results, func(r verdict.Result) bool { return r.HasGolden }) ||
		slices.ContainsFunc(doubts, func(d Doubt) bool { return d.weight == waived || d.weight == awaited })
	return expected && !slices.ContainsFunc(results, meetsGolden)
}

// declinedParts returns a reason for each part whose main solver declined a golden, and that had none checked.
// Such a part is as good as gone, however the other parts do. Examples do not count, since they come before the solver.
func (s *Suite) declinedParts(results []verdict.Result) (reasons []string) {
	checked := map[*catalog.Part]bool{}
	for _, r := range results {
		checked[r.Part] = checked[r.Part] || meetsGolden(r) && !catalog.IsExample(r.Case.Name)
	}
	for _, r := range results {
		declined := r.Status == verdict.Skipped && r.Unread == nil && !catalog.IsExample(r.Case.Name)
		isUnchecked := r.HasGolden && r.Solver.Name == wire.Main && !checked[r.Part]
		if declined && isUnchecked && !s.Workspace.IsAwaited(r.Part.Name) {
			reasons = append(reasons, r.Part.Name+
				" declined every real input that has a golden; have it solve one, or delete those goldens")
		}
	}
	return reasons
}

// Coverage returns results that tell [Suite.Unproven] what a race covered, and nothing else. A race judges
// the answers itself, so each task passes whose input can be read and whose solver took part.
func Coverage(plan catalog.Plan, raced func(catalog.Task) bool) (results []verdict.Result) {
	for _, group := range plan {
		for _, c := range group.Cases {
			_, unread := c.Load()
			for _, solver := range group.Solvers {
				r := verdict.Result{Task: catalog.Task{Part: group.Part, Case: c, Solver: solver}, Status: verdict.Pass}
				if r.Unread, r.HasGolden = unread, c.HasGolden(); unread != nil || !raced(r.Task) {
					r.Status = verdict.Skipped
				}
				results = append(results, r)
			}
		}
	}
	return results
}
