package command

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/league"
	"example.com/puzzlerunner/runner/internal/web"
)

// times lays out the selected saved runs, and those of friends, for the web pages.
func (f withFlag) times(a *app, s *suite.Suite, selected selection) (*web.Times, error) {
	benches, err := timing.Benches(s.Workspace, f.With...)
	if err != nil {
		return nil, err
	}
	races, err := timing.LeagueRuns(s.Workspace, f.With...)
	if err != nil {
		return nil, err
	}
	warnings := slices.Concat(benches.Warnings, races.Warnings)
	for _, warning := range subset.Distinct(warnings) { // both may have read one of a friend's files
		a.err.Warn("%s", warning)
	}
	boards, err := selected.saved(a, s).Boards(benches.Runs, s.Catalog, bench.ThisMachine())
	if err != nil {
		return nil, err
	}
	lineage := timing.NewLineage(a.ctx, s.Workspace, benches.Runs)
	times := web.NewTimes(boards, standings(races.Runs, selected.Selectors, s.Catalog), lineage)
	times.Stamps = slices.Concat(benches.Stamps, races.Stamps)
	return times, nil
}

// standings returns a league's over the selected parts. A selector may well name parts that no member has.
func standings(runs []*timing.Run, selectors []string, c *catalog.Catalog) (leagues []web.League) {
	over := func(selectors ...string) []league.Table {
		tables, _ := league.Tables(runs, timing.Selection{Selectors: selectors}, c, bench.ThisMachine())
		return tables
	}
	raced := subset.Where(selectors, func(selector string) bool { return over(selector) != nil })
	if len(raced) == 0 && len(selectors) > 0 {
		return nil
	}
	for _, table := range over(raced...) {
		leagues = append(leagues, web.League{
			Machine: table.Machine, Races: table.Overall.Races,
			Standings: table.Sections(verdict.Anonymous), Languages: table.LanguageSections(),
		})
	}
	return leagues
}
