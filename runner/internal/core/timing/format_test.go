package timing

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// everyField returns a run that uses all that a saved one can hold.
func everyField() *Run {
	run := firstFields()
	run.Precise = true
	for _, t := range run.Timings {
		t.Pace = Pace{StepNs: 9000.5, Load: 1.25}
	}
	main, command := run.Timings[0], run.Timings[2]
	main.Remembers, main.WithString = true, true
	main.SetUp = []wire.Lap{{Name: "word list/é-ns", Time: 7}, {Name: "MB", Time: 0}}
	command.PeakMemory = 1 << 20
	return run
}

// leagueFields returns a run that uses all that a league saves.
func leagueFields() *Run {
	run := everyField()
	run.League = &League{
		Members: []Member{{Name: "ana-2", Commit: "0123456789abcdef"}, {Name: "bob", Fault: "the code does not build"}},
		Days:    map[string]string{"day-1": "dd", "2022-day2": "ee"},
	}
	for _, t := range run.Timings {
		t.Owner, t.Language = "ana-2", "python"
	}
	run.Timings[2].Clock = Cold
	run.Timings[2].MemberFacts = MemberFacts{
		Language: "go", WholeDay: true, StartNs: 900, NoiseNs: 90.5, Disputed: []string{"ana-2#2", "bob"},
	}
	return run
}

// firstFields returns a run that uses all that the first release saved.
func firstFields() *Run {
	run := &Run{
		ID: "20261201-050000-abcdefgh", Date: time.Date(2026, 12, 1, 5, 0, 0, 7, time.UTC),
		Commit: "0123456789abcdef", Dirty: true, Narrowed: true, GoVersion: "go1.26.0",
		Machine: Machine{ID: "a1b2c3", CPU: "Some CPU @ 3 GHz", Cores: 8, OS: "linux", Arch: "amd64"},
	}
	run.Timings = []*Timing{
		{
			Solver: "main", Status: verdict.Pass, PeakMemory: 6 << 20, FirstCall: time.Second,
			Samples: []Sample{{Calls: 10, Ns: 1.125, Allocs: 2, Bytes: 48}, {Calls: 9, Ns: 2e9}},
			Cases:   []Case{{Name: "a b/é-2", Hash: "aa", Ns: 3}, {Name: "z", Hash: "bb", Ns: 4}},
			Laps:    []wire.Lap{{Name: "read it\n%", Time: 5}},
		},
		{Solver: "v-2", Status: verdict.Wrong, Reason: "wrong on z", External: true},
		{
			Solver: "py", Status: verdict.Unchecked, Reason: "no golden for z",
			External: true, WithStart: true, Declined: 1,
			Samples: []Sample{{Calls: 1, Ns: 7}}, Cases: []Case{{Name: "z", Hash: "bb", Ns: 7}},
		},
	}
	for _, t := range run.Timings {
		t.Run, t.Part, t.Inputs = run, "day-1", "cc"
	}
	return run
}

// fixtures are the runs that the files in testdata hold.
var fixtures = map[string]*Run{
	"format-1.txt": firstFields(), "format-1-marked.txt": everyField(), "format-1-league.txt": leagueFields(),
}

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

func TestWhatLaterReleasesAddedIsSaved(t *testing.T) {
	want := everyField()
	want.Timings[0].Clock, want.Timings[0].Cases[0].Whole = Cold, "ff"
	want.Timings[0].Samples[0].CPUNs = 2.5
	want.Tuning = Tuning{GOGC: "off", BuildFlags: "-gcflags=-B -l GOAMD64=v3"}
	if got, err := new(decoder).decode(encode(want)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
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
