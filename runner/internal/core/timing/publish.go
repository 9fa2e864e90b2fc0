package timing

import (
	"cmp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// PublishedFile is the committed file of a workspace that holds the runs behind its README, one after another.
const PublishedFile = ".leaderboard.txt"

// ToPublish returns copies of the runs, with just the timings that have been published and those that some
// boards add: each solver's present time, its best, and its latest at each commit.
func (h History) ToPublish(boards []Board) (runs []*Run) {
	type key struct{ run, part, solver string }
	wanted := map[key]bool{}
	for _, t := range slices.Concat(timingsOf(h.Published), worthKeeping(boards)) {
		wanted[key{t.Run.ID, t.Part, t.Solver}] = true
	}
	for _, run := range h.Runs {
		copied := *run
		copied.Timings = nil
		for _, t := range run.Timings {
			if wanted[key{run.ID, t.Part, t.Solver}] {
				kept := *t
				kept.Run, copied.Owner, copied.Timings = &copied, t.Owner, append(copied.Timings, &kept)
			}
		}
		if copied.Timings != nil {
			runs = append(runs, &copied)
		}
	}
	return runs
}

func timingsOf(runs []*Run) (timings []*Timing) {
	for _, run := range runs {
		timings = append(timings, run.Timings...)
	}
	return timings
}

func worthKeeping(boards []Board) (timings []*Timing) {
	for _, board := range boards {
		for _, race := range board.Races {
			for _, s := range race.Standings {
				timings = append(timings, s.Timing, cmp.Or(race.Best(s.Timing), s.Timing))
				timings = append(timings, lastOfEachCommit(race.Past[s.Name()])...)
			}
		}
	}
	return timings
}

func lastOfEachCommit(past []*Timing) (last []*Timing) {
	seen := map[code]bool{}
	for _, t := range slices.Backward(past) {
		if key := codeOf(t.Run); !seen[key] {
			seen[key], last = true, append(last, t)
		}
	}
	return last
}

// Publish writes what [History.ToPublish] returned to a workspace's [PublishedFile]. To keep that small,
// it cuts each timing that does not stand on the runs' boards down to its median.
func Publish(ws *workspace.Workspace, runs []*Run, boards []Board) error {
	stands := map[*Timing]bool{}
	for _, board := range boards {
		for _, race := range board.Races {
			for _, s := range race.Standings {
				stands[s.Timing] = true
			}
		}
	}
	var encoded []string
	for _, run := range runs {
		for _, t := range run.Timings {
			if t.Timed() && !stands[t] {
				byTime := slices.SortedFunc(slices.Values(t.Samples), func(a, b Sample) int {
					return cmp.Compare(a.Ns, b.Ns)
				})
				middle := byTime[len(byTime)/2]
				middle.Ns = t.MedianNs()
				t.Samples, t.Laps = []Sample{middle}, nil
			}
		}
		encoded = append(encoded, encode(run))
	}
	return disk.Write(ws.Abs(PublishedFile), strings.Join(encoded, "\n"), disk.Public)
}
