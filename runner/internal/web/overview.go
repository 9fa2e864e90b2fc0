package web

import (
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const (
	// firstFailures is how many failures stand open, so that the calendars stay in reach.
	firstFailures = 5
	// slowestOfAll is how many parts a chart of where the time goes has.
	slowestOfAll = 10
)

// Findings is what the front page and a report are made of.
type Findings struct {
	Parts   []*catalog.Part
	Broken  []gobuild.Broken
	Results []Result // of the main solvers
	Times   *Times
}

// overview is the front page, and the whole of a report.
type overview struct {
	Live     bool
	Checking bool
	Broken   []gobuild.Broken // whose reports only a live page shows

	Failing, Passing, Waiting, Parts int
	Stars                            int
	Failures, MoreFailures, Running  []partView

	Calendars []calendar
	Leagues   []leagueView
	Main      *splitView  // whose times the calendars have
	Others    []splitView // of friends, and of other machines
	NoTimes   bool
	LeftOut   string // what a report has no room for
}

func newOverview(f Findings, reader verdict.Audience, room detail) overview {
	page := overview{
		Live: reader == live, Checking: anyChecking(f.Results), Broken: f.Broken, Parts: len(f.Parts),
		Leagues: f.Times.leagues, NoTimes: f.Times.IsEmpty(), LeftOut: room.leftOut,
	}
	results := map[*catalog.Part][]Result{}
	for _, r := range f.Results {
		results[r.Part] = append(results[r.Part], r)
	}
	var parts []partView
	for _, part := range f.Parts {
		parts = append(parts, viewPart(part, results[part], reader))
	}
	for _, part := range f.guests() {
		parts = append(parts, partView{Part: part, Cases: "only its saved times are here"})
	}
	for i, part := range parts {
		races := slices.DeleteFunc(f.Times.of(part.Part), func(r raceView) bool { return r.Repeats })
		parts[i].Races = room.trim(races)
		parts[i].History = slices.ContainsFunc(races, func(r raceView) bool { return r.Histories != nil })
	}
	var sum timing.Sum
	for i, split := range subset.First(f.Times.splits, 1+room.others) {
		if split.Total = newTotal(split.sum, parts, slowestOfAll); i == 0 {
			page.Main, sum = &split, split.sum
		} else {
			page.Others = append(page.Others, split)
		}
	}
	page.Calendars = newCalendars(parts, sum)
	page.count()
	return page
}

// guests returns the parts that only a friend or a league has.
func (f Findings) guests() []*catalog.Part {
	names := map[string]bool{}
	for _, league := range f.Times.leagues {
		for name := range league.races {
			names[name] = true
		}
	}
	for _, part := range f.Parts {
		delete(names, part.CommonName())
	}
	for name := range f.Times.races {
		names[name] = true
	}
	for _, part := range f.Parts {
		delete(names, part.Name)
	}
	own := catalog.Catalog{Parts: f.Parts}
	return own.Of(slices.Collect(maps.Keys(names))...).Parts
}

// count adds up the calendars, and lists what fails or runs in their order.
func (page *overview) count() {
	var parts []partView
	for _, c := range page.Calendars {
		page.Stars += c.Stars
		for _, d := range c.Days {
			parts = append(parts, d.Parts...)
		}
	}
	page.Passing = len(subset.Where(parts, func(p partView) bool { return p.Status == verdict.Pass }))
	page.Waiting = len(subset.Where(parts, func(p partView) bool { return p.Status == checking }))
	page.Running = subset.Where(parts, func(p partView) bool { return p.Running })
	failures := subset.Where(parts, func(p partView) bool { return p.Failure != nil })
	open := min(len(failures), firstFailures)
	page.Failing, page.Failures, page.MoreFailures = len(failures), failures[:open], failures[open:]
}
