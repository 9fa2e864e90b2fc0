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
	Failures, MoreFailures, Running  []linkedPart

	Calendars []calendar
	Leagues   []leagueView
	Main      *splitTotal  // whose times the calendars have
	Others    []splitTotal // of friends, and of other machines
	NoTimes   bool
	LeftOut   string // what a report has no room for
}

type linkedPart struct {
	partView
	Link string // to its own page, or else its day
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
	results := map[*catalog.Part][]Result{}
	for _, r := range f.Results {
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
	links := page.count()
	linkBars := func(t total) total {
		for i, bar := range t.Slowest.Chart {
			t.Slowest.Chart[i].Link = links[bar.Label]
		}
		return t
	}
	for i, c := range page.Calendars {
		page.Calendars[i].Total = linkBars(c.Total)
	}

	for i := range f.Times.splits {
		split := &f.Times.splits[i]
		sum := splitTotal{split, linkBars(split.totalOf(func(string) bool { return true }, slowestOfAll))}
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

// count adds up the calendars, lists what fails or runs in them, and returns each part's link.
func (page *overview) count() (links map[string]string) {
	links = map[string]string{}
	var failures []linkedPart
	for _, c := range page.Calendars {
		page.Stars += c.Stars
		for _, d := range c.Days {
			for _, part := range d.Parts {
				linked := linkedPart{part, cmp.Or(part.Link, d.Link)}
				if links[part.Name] = linked.Link; part.Running {
					page.Running = append(page.Running, linked)
				}
				switch {
				case part.Failure != nil:
					failures = append(failures, linked)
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
	return links
}
