package timing_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

func FuzzWhateverIsReadCanBeShown(f *testing.F) {
	for name := range timing.Fixtures {
		f.Add(timing.Fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, stored string) {
		run, err := timing.Decode(stored)
		if err != nil {
			return
		}
		if sections := show([]*timing.Run{run}, report.Days, report.Commits); sections == 0 {
			t.Error("a run was read, and nothing shown")
		}
	})
}

// show lays out the views of solvers, parts, totals and best times, and some more.
func show(runs []*timing.Run, more ...report.View) (sections int) {
	parts := new(catalog.Catalog).Of("day-1", "day0", "day1", "day2")
	boards, _ := timing.Selection{Dropped: true}.Boards(runs, parts, timing.Machine{}) // only a selector can fail
	for _, board := range boards {
		views := append([]report.View{report.Solvers, report.Parts, report.Totals, report.Best}, more...)
		for _, view := range views {
			sections += len(view.Sections(board, report.Layout{PerCase: true}))
		}
	}
	return sections
}

// BenchmarkLeaderboard reads saved runs of nine solvers each, and lays out four views.
func BenchmarkLeaderboard(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			ws := &workspace.Workspace{Root: b.TempDir()}
			if err := os.MkdirAll(ws.Abs(timing.RunsDir), 0o777); err != nil {
				b.Fatal(err)
			}
			for i := range count {
				file := ws.Abs(fmt.Sprintf("%s/%d.txt", timing.RunsDir, i))
				if err := os.WriteFile(file, []byte(timing.Encode(typicalRun(i))), 0o666); err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				if h, err := timing.Benches(ws); err != nil || len(h.Runs) != count || show(h.Runs) == 0 {
					b.Fatal(err, h.Warnings)
				}
			}
		})
	}
}

func typicalRun(n int) *timing.Run {
	run := timing.EveryField()
	model := *run.Timings[0]
	model.FirstCall, model.SetUp = 0, nil
	run.ID, run.Date, run.Timings = fmt.Sprint(n), run.Date.Add(time.Duration(n)), nil
	for i := range 9 {
		t := model
		t.Part, t.Solver, t.Samples = fmt.Sprint("day", i/3), fmt.Sprint("solver", i%3), nil
		for round := range 20 {
			t.Samples = append(t.Samples, timing.Sample{Calls: 1000, Ns: float64(1000+n+i+round) + 0.125})
		}
		run.Timings = append(run.Timings, &t)
	}
	return run
}
