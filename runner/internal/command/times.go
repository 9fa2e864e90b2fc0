package command

import (
	"slices"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/league"
	"example.com/puzzlerunner/runner/internal/web"
)

// savedTimes lays out saved runs for the web pages, and again only once they or the solvers have changed.
type savedTimes struct {
	app              *app
	selected         selection
	benches, leagues *timing.Shelf

	mu      sync.Mutex
	solvers []string // that times is for
	times   *web.Times
}

func (f withFlag) savedTimes(a *app, ws *workspace.Workspace, selected selection) *savedTimes {
	return &savedTimes{
		app: a, selected: selected,
		benches: timing.Benches(ws, f.With...), leagues: timing.LeagueRuns(ws, f.With...),
	}
}

func (t *savedTimes) get(s *suite.Suite) (*web.Times, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	solvers := solverVersions(s)
	if t.times != nil && slices.Equal(solvers, t.solvers) && !t.benches.Changed() && !t.leagues.Changed() {
		return t.times, nil
	}
	t.times = nil
	benches, err := t.benches.Load()
	if err != nil {
		return nil, err
	}
	races, err := t.leagues.Load()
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
	lineage := lineageOf(t.app, s, benches.Runs)
	t.solvers, t.times = solvers, web.NewTimes(boards, t.standings(races.Runs, s.Catalog), lineage)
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
