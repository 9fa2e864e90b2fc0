package history

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/leaderboard"
)

// everyField returns a run that uses all that a saved one can hold.
func everyField() *timing.Run {
	run := firstFields()
	run.Precise = true
	for _, t := range run.Timings {
		t.Pace = timing.Pace{StepNs: 9000.5, Load: 1.25}
	}
	main, command := run.Timings[0], run.Timings[2]
	main.Remembers, main.WithString, main.SetUp = true, true, []wire.Lap{{Name: "word list/é-ns", Time: 7}, {Name: "MB", Time: 0}}
	command.PeakMemory = 1 << 20
	return run
}

// leagueFields returns a run that uses all that a league saves.
func leagueFields() *timing.Run {
	run := everyField()
	run.League = &timing.League{
		Members: []timing.Member{{Name: "ana-2", Commit: "0123456789abcdef"}, {Name: "bob", Fault: "the code does not build"}},
		Days:    map[string]string{"day-1": "dd", "2022-day2": "ee"},
	}
	for _, t := range run.Timings {
		t.Owner, t.Language = "ana-2", "python"
	}
	run.Timings[2].Showing = timing.Showing{Language: "go", WholeDay: true, StartNs: 900, NoiseNs: 90.5, Disputed: []string{"ana-2#2", "bob"}}
	return run
}

// firstFields returns a run that uses all that the first release saved.
func firstFields() *timing.Run {
	run := &timing.Run{
		ID: "20261201-050000-abcdefgh", Date: time.Date(2026, 12, 1, 5, 0, 0, 7, time.UTC), Commit: "0123456789abcdef", Dirty: true, Narrowed: true, GoVersion: "go1.26.0",
		Machine: timing.Machine{ID: "a1b2c3", CPU: "Some CPU @ 3 GHz", Cores: 8, OS: "linux", Arch: "amd64"},
	}
	run.Timings = []*timing.Timing{
		{
			Solver: "main", Status: verdict.Pass, PeakMemory: 6 << 20, FirstCall: time.Second,
			Samples: []timing.Sample{{Calls: 10, Ns: 1.125, Allocs: 2, Bytes: 48}, {Calls: 9, Ns: 2e9}},
			Cases:   []timing.Case{{Name: "a b/é-2", Hash: "aa", Ns: 3}, {Name: "z", Hash: "bb", Ns: 4}},
			Laps:    []wire.Lap{{Name: "read it\n%", Time: 5}},
		},
		{Solver: "v-2", Status: verdict.Wrong, Reason: "wrong on z", External: true},
		{
			Solver: "py", Status: verdict.Unchecked, Reason: "no golden for z", External: true, WithStart: true, Declined: 1,
			Samples: []timing.Sample{{Calls: 1, Ns: 7}}, Cases: []timing.Case{{Name: "z", Hash: "bb", Ns: 7}},
		},
	}
	for _, t := range run.Timings {
		t.Run, t.Part, t.Inputs = run, "day-1", "cc"
	}
	return run
}

// fixtures are the runs that the files in testdata hold.
var fixtures = map[string]*timing.Run{"format-1.txt": firstFields(), "format-1-marked.txt": everyField(), "format-1-league.txt": leagueFields()}

func fixture(t testing.TB, name string) string {
	stored, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(stored)
}

func TestSavedRunsOpenWhole(t *testing.T) {
	for name, want := range fixtures {
		for how, stored := range map[string]string{
			"as it is":        fixture(t, name),
			"saved again":     encode(want),
			"sent by Windows": "\ufeff" + strings.ReplaceAll(fixture(t, name), "\n", "\r\n"),
		} {
			if got, err := new(decoder).decode(stored); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: got %+v, %v", name, how, got, err)
			}
		}
	}
}

func TestAFileCutAnywhereIsRefusedOrWhole(t *testing.T) {
	for name, want := range fixtures {
		stored := fixture(t, name)
		for size := range len(stored) {
			if got, err := new(decoder).decode(stored[:size]); err == nil && !reflect.DeepEqual(got, want) {
				t.Fatalf("the first %d bytes of %s were misread", size, name)
			}
		}
	}
}

func FuzzWhateverIsReadCanBeShown(f *testing.F) {
	for name := range fixtures {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, stored string) {
		run, err := new(decoder).decode(stored)
		if err != nil {
			return
		}
		if sections := show([]*timing.Run{run}); sections == 0 {
			t.Error("a run was read, and nothing shown")
		}
	})
}

func show(runs []*timing.Run) (sections int) {
	for _, board := range leaderboard.Boards(runs, timing.Machine{}, func(*timing.Timing) bool { return true }) {
		for _, view := range []leaderboard.View{leaderboard.Solvers, leaderboard.Parts, leaderboard.Totals, leaderboard.Best} {
			sections += len(board.Sections(view, true))
		}
	}
	return sections
}

// BenchmarkLeaderboard reads saved runs of nine solvers each, and lays out every view.
func BenchmarkLeaderboard(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			ws := &workspace.Workspace{Root: b.TempDir()}
			if err := os.MkdirAll(ws.Abs(Dir), 0o777); err != nil {
				b.Fatal(err)
			}
			for i := range count {
				if err := os.WriteFile(ws.Abs(fmt.Sprintf("%s/%d.txt", Dir, i)), []byte(encode(typicalRun(i))), 0o666); err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				if h, err := Benches(ws).Load(); err != nil || len(h.Runs) != count || show(h.Runs) == 0 {
					b.Fatal(err, h.Warnings)
				}
			}
		})
	}
}

func typicalRun(n int) *timing.Run {
	run := everyField()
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
