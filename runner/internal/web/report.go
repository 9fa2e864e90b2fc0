package web

import (
	"math"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Generator is in every page.
const Generator = timing.PageMark

// maxReport is the size that a report keeps under by showing less of each part's times.
const maxReport = 1_000_000

// detail is how much a page shows of each part's times.
type detail struct {
	commits   int // of each history
	histories int // in each ranking, from its leader down
	ranks     int
	others    int // rankings of a part beside its first, and charts of where the time goes beside the main one
	leftOut   string
}

const unlimited = math.MaxInt32

var (
	noHistory = detail{0, 0, unlimited, unlimited, "the history by commit"}
	// details are what a report tries, until it is small enough.
	details = []detail{
		{maxCommits, unlimited, unlimited, unlimited, ""},
		{8, unlimited, unlimited, unlimited, "all but the last 8 commits of each history"},
		{4, unlimited, unlimited, unlimited, "all but the last 4 commits of each history"},
		{4, 1, unlimited, unlimited, "all history but the last 4 commits of each part’s fastest solver"},
		{2, 1, unlimited, unlimited, "all history but the last 2 commits of each part’s fastest solver"},
		noHistory,
		{0, 0, 3, 0, "the history by commit, other totals, and all but the top three of each part’s first ranking"},
	}
)

// trim returns as much of a part's rankings as there is room for.
func (d detail) trim(races []raceView) []raceView {
	races = slices.Clone(first(races, 1+d.others))
	for i, race := range races {
		races[i].Ranking.Chart, races[i].Histories = first(race.Ranking.Chart, d.ranks), nil
		for _, history := range first(race.Histories, d.histories) {
			history.Chart = first(history.Chart, d.commits)
			races[i].Histories = append(races[i].Histories, history)
		}
	}
	return races
}

func first[S ~[]E, E any](all S, most int) S { return all[:min(len(all), most)] }

// Report returns a page that stands alone. Its audience is [verdict.Anonymous], or else
// [verdict.AnswersOnly], whose answers come on top of [maxReport].
func Report(f Findings, audience verdict.Audience) ([]byte, error) {
	write := func(reader verdict.Audience, room detail) ([]byte, error) {
		page := newOverview(f, reader, room)
		page.LeftOut = room.leftOut
		return render("overview.html", page)
	}
	var room detail
	var html []byte
	var err error
	for _, room = range details {
		if html, err = write(verdict.Anonymous, room); err != nil || len(html) < maxReport {
			break
		}
	}
	if audience == verdict.AnswersOnly && err == nil {
		return write(audience, room)
	}
	return html, err
}
