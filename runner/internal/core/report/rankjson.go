package report

import (
	"math"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// solverJSON is a line of `runner bench --json`. Users' scripts depend on its
// fields. A figure that does not apply is null.
type solverJSON struct {
	Part      string         `json:"part"`
	Solver    string         `json:"solver"`
	Status    verdict.Status `json:"status"`
	Rank      *int           `json:"rank"`
	Median    *float64       `json:"median_ns"`
	Low       *float64       `json:"low_ns"`
	High      *float64       `json:"high_ns"`
	Ratio     *float64       `json:"ratio"`
	Allocs    *float64       `json:"allocs"`
	Bytes     *float64       `json:"bytes"`
	Peak      *int64         `json:"peak_bytes"`
	Samples   int            `json:"samples"`
	CPU       float64        `json:"cpu_ns,omitempty"`
	Laps      []lapJSON      `json:"laps,omitempty"`
	Cases     []caseTimeJSON `json:"cases,omitempty"`
	WithStart bool           `json:"with_start,omitempty"`
	Error     string         `json:"error,omitempty"`
	Warnings  []string       `json:"warnings,omitempty"`
	Inputs    string         `json:"inputs"`
	originJSON
	Doubt timing.Doubt `json:"not_comparable,omitempty"`
	memberJSON
}

// memberJSON is what a line of `runner league --json` has besides.
type memberJSON struct {
	Member   string   `json:"member,omitempty"`
	Language string   `json:"language,omitempty"`
	WholeDay bool     `json:"whole_day,omitempty"`
	Start    float64  `json:"start_ns,omitempty"`
	Noise    float64  `json:"noise_ns,omitempty"`
	AtMost   bool     `json:"at_most,omitempty"`
	Disputed []string `json:"disputed,omitempty"`

	SuspectInputs []string       `json:"suspect_inputs,omitempty"`
	Checks        []timing.Check `json:"checks,omitempty"`
	Clock         string         `json:"clock,omitempty"`
}

type caseTimeJSON struct {
	Case   string  `json:"case"`
	Median float64 `json:"median_ns"`
}

// originJSON says where a time comes from, and how it was taken.
type originJSON struct {
	Machine  string    `json:"machine"`
	Date     time.Time `json:"date"`
	Commit   string    `json:"commit,omitempty"`
	Dirty    bool      `json:"dirty,omitempty"`
	GOGC     string    `json:"gogc,omitempty"`
	MemLimit string    `json:"gomemlimit,omitempty"`
	Flags    string    `json:"build_flags,omitempty"`
	Owner    string    `json:"owner,omitempty"`
	Shared   float64   `json:"shared_ns,omitempty"`
	Pace     paceJSON  `json:"pace,omitzero"`
	marksJSON
}

type paceJSON struct {
	Step float64 `json:"step_ns"`
	Load float64 `json:"load"`
}

func newOriginJSON(t *timing.Timing) originJSON {
	commit, dirty := t.Code()
	return originJSON{
		Machine: t.Run.Machine.String(), Date: t.Run.Date.Truncate(time.Second), Commit: commit, Dirty: dirty,
		Owner: t.Owner, Shared: Rounded(t.SharedNs), Pace: paceJSON{Rounded(t.Pace.StepNs), thousandths(t.Pace.Load)},
		GOGC: t.Run.Tuning.GOGC, MemLimit: t.Run.Tuning.GOMEMLIMIT, Flags: t.Run.Tuning.BuildFlags,
		marksJSON: newMarksJSON(t),
	}
}

func newSolverJSON(s timing.Standing, perCase bool) solverJSON {
	row := solverJSON{
		Part: s.Part, Solver: s.Solver, Status: s.Status, Samples: len(s.Samples), Laps: lapsJSON(s.Laps),
		CPU: Rounded(s.CPUNs), WithStart: s.WithStart, Inputs: s.Inputs, originJSON: newOriginJSON(s.Timing),
		Doubt: s.Doubt,
		memberJSON: memberJSON{
			Member: s.Member(), Language: s.Language, WholeDay: s.WholeDay,
			Start: Rounded(s.StartNs), Noise: Rounded(s.NoiseNs), AtMost: s.LostInNoise(),
			Disputed: s.Disputed, SuspectInputs: s.SuspectInputs, Checks: s.Checks,
		},
	}
	if s.Member() != "" && s.Timed() {
		row.Clock = s.Clock.String()
	}
	if s.Status.Fails() {
		row.Error = strings.TrimSpace(s.Reason + "\n" + detail(s.Timing))
	} else {
		row.Warnings = remarks(s)
	}
	if s.Rank > 0 {
		row.Rank = &s.Rank
	}
	if s.Timed() {
		row.Median, row.Low, row.High = new(Rounded(s.Median)), new(Rounded(s.Low)), new(Rounded(s.High))
	}
	if s.Ratio > 0 {
		row.Ratio = new(thousandths(s.Ratio))
	}
	if s.HasAllocs() {
		row.Allocs, row.Bytes = new(math.Round(s.Allocs)), new(math.Round(s.Bytes))
	}
	if s.HasPeak() {
		row.Peak = &s.PeakMemory
	}
	for _, c := range s.Cases {
		if perCase {
			row.Cases = append(row.Cases, caseTimeJSON{c.Name, Rounded(c.Ns)})
		}
	}
	return row
}

// Rounded drops the fraction of a time in nanoseconds, unless it is short enough for that to matter.
func Rounded(ns float64) float64 {
	if ns < 100 {
		return thousandths(ns)
	}
	return math.Round(ns)
}

func thousandths(x float64) float64 { return math.Round(x*1000) / 1000 }
