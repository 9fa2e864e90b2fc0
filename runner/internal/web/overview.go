package web

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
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
	Results []verdict.Result // of the main solvers
	Times   *Times
}

// overview is the front page, and the whole of a report.
type overview struct {
	Live     bool
	Checking bool
	Broken   []gobuild.Broken // whose reports only a live page shows

	Failing, Passing, Waiting, Parts int
	Stars                            int
	Failures, MoreFailures           []failingPart

	Calendars []calendar
	Leagues   []leagueView
	Main      *splitTotal  // whose times the calendars have
	Others    []splitTotal // of friends, and of other machines
	NoTimes   bool
	LeftOut   string // what a report has no room for
}

type failingPart struct {
	partView
	Link string // to its failing case, or else its day
}

type splitTotal struct {
	*splitView
	Total total
}

func newOverview(f Findings, reader verdict.Audience, room detail) overview {
	page := overview{
		Live: reader == live, Broken: f.Broken, Parts: len(f.Parts),
		Leagues: f.Times.leagues, NoTimes: f.Times.IsEmpty(),
	}
	results := map[*catalog.Part][]verdict.Shown{}
	for _, r := range reader.RedactAll(f.Results) {
		results[r.Part] = append(results[r.Part], r)
	}
	guests := f.guests()
	page.Calendars = newCalendars(slices.Concat(f.Parts, guests), func(part *catalog.Part) partView {
		view := partView{Name: part.Name, Cases: "only its saved times are here"}
		if !slices.Contains(guests, part) {
			view = viewPart(part, results[part], reader)
		}
		races := f.Times.of(part.Name, part.CommonName())
		view.Races = room.trim(races)
		view.History = slices.ContainsFunc(races, func(r raceView) bool { return r.Histories != nil })
		return view
	}, f.Times.main)
	page.count()

	for i := range f.Times.splits {
		split := &f.Times.splits[i]
		sum := splitTotal{split, split.totalOf(func(string) bool { return true }, slowestOfAll)}
		if split == f.Times.main {
			page.Main = &sum
		} else if len(page.Others) < room.others {
			page.Others = append(page.Others, sum)
		}
	}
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

// count adds up the calendars, and lists what fails in them.
func (page *overview) count() {
	var failures []failingPart
	for _, c := range page.Calendars {
		page.Stars += c.Stars
		for _, d := range c.Days {
			for _, part := range d.Parts {
				switch {
				case part.Failure != nil:
					failures = append(failures, failingPart{part, cmp.Or(part.Link, d.Link)})
				case part.Status == verdict.Pass:
					page.Passing++
				case part.Status == checking:
					page.Waiting++
				}
			}
		}
	}
	open := min(len(failures), firstFailures)
	page.Failing, page.Failures, page.MoreFailures = len(failures), failures[:open], failures[open:]
}
