package command

import (
	"slices"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/league"
	"example.com/puzzlerunner/runner/internal/web"
)

// savedTimes lays out saved runs for the web pages, and again only once they or the solvers have changed.
type savedTimes struct {
	app      *app
	selected selection
	friends  []string

	mu      sync.Mutex
	times   *web.Times
	solvers []string      // that times is for
	stamps  []stamp.Stamp // of the runs that it was made from
}

func (f withFlag) savedTimes(a *app, selected selection) *savedTimes {
	return &savedTimes{app: a, selected: selected, friends: f.With}
}

func (t *savedTimes) get(s *suite.Suite) (*web.Times, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	solvers := solverVersions(s)
	if t.times != nil && slices.Equal(solvers, t.solvers) && stamp.AllHold(t.stamps) {
		return t.times, nil
	}
	t.times = nil
	benches, err := timing.Benches(s.Workspace, t.friends...)
	if err != nil {
		return nil, err
	}
	races, err := timing.LeagueRuns(s.Workspace, t.friends...)
	if err != nil {
		return nil, err
	}
	warnings := slices.Concat(benches.Warnings, races.Warnings)
	slices.Sort(warnings)
	for _, warning := range slices.Compact(warnings) { // both may have read one of a friend's files
		t.app.err.Warn("%s", warning)
	}
	boards, err := t.selected.saved(t.app, s).Boards(benches.Runs, s.Catalog, bench.ThisMachine())
	if err != nil {
		return nil, err
	}
	lineage := timing.NewLineage(t.app.ctx, s.Workspace, benches.Runs)
	t.solvers, t.times = solvers, web.NewTimes(boards, t.standings(races.Runs, s.Catalog), lineage)
	t.stamps = slices.Concat(benches.Stamps, races.Stamps)
	return t.times, nil
}

// solverVersions returns each solver's name and the digest of its source, which decide the saved time that is shown.
func solverVersions(s *suite.Suite) (versions []string) {
	digests := s.SourceDigests()
	for _, part := range s.Catalog.Parts {
		for _, solver := range part.Solvers {
			name := part.Name + "/" + solver.Name
			versions = append(versions, name+" "+digests[name])
		}
	}
	return versions
}

// standings returns a league's over the selected parts. A selector may well name parts that no member has.
func (t *savedTimes) standings(runs []*timing.Run, c *catalog.Catalog) (leagues []web.League) {
	over := func(selectors ...string) []league.Table {
		tables, _ := league.Tables(runs, timing.Selection{Selectors: selectors}, c, bench.ThisMachine())
		return tables
	}
	var raced []string
	for _, selector := range t.selected.Selectors {
		if over(selector) != nil {
			raced = append(raced, selector)
		}
	}
	if len(raced) == 0 && len(t.selected.Selectors) > 0 {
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
