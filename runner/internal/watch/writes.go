package watch

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// maxRestarts is how many runs in a row changes of data may cut short. It ends any loop that the finer rule misses.
const maxRestarts = 5

// writes tells what solvers write from what the user saves, which no portable
// file event does. A solver gives itself away by changing the same place at
// about the same moment of two runs in a row. Source is always the user's.
type writes struct {
	tell func(place string)

	own      map[string]bool // the solvers' places, and whether this run has changed each
	suspects []string        // the places whose change cut the last run short
	moment   time.Duration   // how far into that run
	restarts int
}

func newWrites(tell func(string)) *writes { return &writes{tell: tell, own: map[string]bool{}} }

// begin notes the start of a run.
func (w *writes) begin() {
	for place := range w.own {
		w.own[place] = false
	}
}

// explain reports whether some changes, at a moment of a run, are all the solvers' doing.
func (w *writes) explain(solvers *suite.Suite, changed []stamp.Stamp, moment time.Duration) bool {
	isCode := func(s stamp.Stamp) bool { return isSource(s) || solvers.IsProgramSource(s.Path) }
	if slices.ContainsFunc(changed, isCode) {
		w.suspects, w.restarts = nil, 0
		return false
	}
	punctual := (moment - w.moment).Abs() < 200*time.Millisecond+w.moment/10
	var unexplained []string
	for _, s := range changed {
		place := placeOf(s)
		if _, known := w.own[place]; !known {
			// A file that one run makes, the next one changes.
			madeLastTime := s.Kind == stamp.Content && slices.Contains(w.suspects, filepath.Dir(place))
			again := slices.Contains(w.suspects, place) || madeLastTime
			if (!again || !punctual) && w.restarts < maxRestarts {
				unexplained = append(unexplained, place)
				continue
			}
			w.tell(place)
		}
		w.own[place] = true
	}
	if unexplained != nil {
		w.suspects, w.moment, w.restarts = unexplained, moment, w.restarts+1
	}
	return unexplained == nil
}

// finish notes that a run came to its end. What it left alone is not the solvers' any more.
func (w *writes) finish() {
	maps.DeleteFunc(w.own, func(_ string, changed bool) bool { return !changed })
	w.suspects, w.restarts = nil, 0
}

// placeOf returns the file that has changed or, if it has gone, its folder.
func placeOf(s stamp.Stamp) string {
	if _, err := os.Stat(s.Path); err != nil && s.Kind == stamp.Content {
		return filepath.Dir(s.Path)
	}
	return s.Path
}

func isSource(s stamp.Stamp) bool {
	return s.Kind == stamp.Sources ||
		slices.Contains(stamp.Names(stamp.Sources, filepath.Dir(s.Path)), filepath.Base(s.Path))
}
