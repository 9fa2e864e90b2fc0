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

// ForgetUnsaved drops the runs that only [PublishedFile] has, and returns how many those were.
func (h *History) ForgetUnsaved() int {
	all := len(h.Runs)
	h.Runs = slices.DeleteFunc(h.Runs, func(run *Run) bool { return slices.Contains(h.Published, run) })
	return all - len(h.Runs)
}

// ToPublish returns copies of the runs, with just the timings that have been published and those that some
// boards add: each solver's present time, its best, and its latest at each commit.
func (h History) ToPublish(boards []Board) (runs []*Run) {
	type key struct{ run, part, solver string }
	wanted := map[key]bool{}
	want := func(t *Timing) { wanted[key{t.Run.ID, t.Part, t.Solver}] = true }
	for _, t := range timingsOf(h.Published) {
		want(t)
	}
	eachStanding(boards, func(race Race, t *Timing) {
		want(t)
		want(cmp.Or(race.Best(t), t))
		for _, commit := range groupBy(race.past[t.Name()], revisionOf) {
			want(commit[len(commit)-1])
		}
	})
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

func eachStanding(boards []Board, visit func(Race, *Timing)) {
	for _, board := range boards {
		for _, race := range board.Races {
			for _, s := range race.Standings {
				visit(race, s.Timing)
			}
		}
	}
}

// Publish writes what [History.ToPublish] returned to a workspace's [PublishedFile]. To keep that small,
// it cuts each timing that does not stand on the runs' boards down to its median.
func Publish(ws *workspace.Workspace, runs []*Run, boards []Board) error {
	stands := map[*Timing]bool{}
	eachStanding(boards, func(_ Race, t *Timing) { stands[t] = true })
	var encoded []string
	for _, run := range runs {
		for _, t := range run.Timings {
			if t.Timed() && !stands[t] {
				s := t.Summarize()
				median := Sample{t.Samples[0].Calls, s.Median, s.Allocs, s.Bytes, s.CPUNs}
				t.Samples, t.Laps = []Sample{median}, nil
			}
		}
		encoded = append(encoded, encode(run))
	}
	return disk.Write(ws.Abs(PublishedFile), strings.Join(encoded, "\n"), disk.Public)
}
