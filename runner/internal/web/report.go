package web

import (
	"math"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// maxReport is the size that a report keeps under by showing less of each part's times.
const maxReport = 1_000_000

// detail is how much a page shows of each part's times.
type detail struct {
	commits int // of each history
	ranks   int
	others  int // rankings of a part beside its first, and charts of where the time goes beside the main one
	leftOut string
}

const unlimited = math.MaxInt32 - 1 // which leaves room to add one

var (
	noHistory = detail{0, unlimited, unlimited, "the history by commit"}
	// details are what a report tries, until it is small enough.
	details = []detail{
		{maxCommits, unlimited, unlimited, ""},
		{4, unlimited, unlimited, "all but the last 4 commits of each history"},
		noHistory,
		{0, 3, 0, "the history by commit, other totals, and all but the top three of each part’s first ranking"},
	}
)

// trim returns as much of a part's rankings as there is room for.
func (d detail) trim(races []raceView) []raceView {
	races = slices.Clone(subset.First(races, 1+d.others))
	for i, race := range races {
		races[i].Ranking.Chart, races[i].Histories = subset.First(race.Ranking.Chart, d.ranks), nil
		for _, history := range race.Histories {
			if history.Chart = subset.First(history.Chart, d.commits); d.commits > 0 {
				races[i].Histories = append(races[i].Histories, history)
			}
		}
	}
	return races
}

// Report returns a page that stands alone. Its audience is [verdict.Anonymous], or else
// [verdict.AnswersOnly], whose answers come on top of [maxReport].
func Report(f Findings, audience verdict.Audience) (html []byte, err error) {
	var room detail
	for _, room = range details {
		html, err = render("overview.html", newOverview(f, verdict.Anonymous, room))
		if err != nil || len(html) < maxReport {
			break
		}
	}
	if audience == verdict.AnswersOnly && err == nil {
		return render("overview.html", newOverview(f, audience, room))
	}
	return html, err
}
