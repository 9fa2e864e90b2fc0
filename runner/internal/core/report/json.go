package report

import (
	"encoding/json"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// resultJSON is a line of `runner run --json`. Users' scripts depend on its fields.
type resultJSON struct {
	Part        string          `json:"part"`
	Case        string          `json:"case"`
	Solver      string          `json:"solver"`
	Status      verdict.Status  `json:"status"`
	Answer      string          `json:"answer"`
	Letters     string          `json:"letters,omitempty"`
	Nanoseconds int64           `json:"ns"`
	Shared      int64           `json:"shared_ns,omitempty"`
	Laps        []lapJSON       `json:"laps,omitempty"`
	SetUp       []lapJSON       `json:"setup,omitempty"`
	WithStart   bool            `json:"with_start,omitempty"`
	Want        *string         `json:"want,omitempty"`
	Error       string          `json:"error,omitempty"`
	Line        int             `json:"line,omitempty"`
	Column      int             `json:"column,omitempty"`
	Reason      string          `json:"reason,omitempty"`
	Warnings    []string        `json:"warnings,omitempty"`
	Output      string          `json:"output,omitempty"`
	Explanation string          `json:"explanation,omitempty"`
	Detail      json.RawMessage `json:"detail,omitempty"`
}

// lapJSON is a lap, in any line of JSON.
type lapJSON struct {
	Name        string `json:"name"`
	Nanoseconds int64  `json:"ns"`
}

// lapsJSON returns laps as JSON shows them.
func lapsJSON(laps []wire.Lap) []lapJSON {
	var shown []lapJSON
	for _, lap := range laps {
		shown = append(shown, lapJSON{lap.Name, lap.Time.Nanoseconds()})
	}
	return shown
}

// ResultRow returns a result as a section that only JSON shows.
func ResultRow(r verdict.Shown) Section {
	line := resultJSON{
		Part: r.Part.Name, Case: r.Case.Name, Solver: r.Solver.Name, Status: r.Status,
		Answer: r.Answer, Letters: verdict.Letters(r.Answer),
		Nanoseconds: r.Time.Nanoseconds(), Shared: r.Shared.Nanoseconds(), WithStart: r.Solver.TimesStart(),
		Laps: lapsJSON(r.Laps), SetUp: lapsJSON(r.SetUp),
		Warnings: r.Warnings, Output: r.Output, Explanation: r.Explanation, Detail: r.Detail,
	}
	switch {
	case r.Status == verdict.Wrong:
		line.Want = r.Want
	case r.Status == verdict.Skipped:
		line.Reason = r.Failure.Message
	case !r.Answered():
		line.Error, line.Line, line.Column = r.Failure.Message, r.Failure.Place.Line, r.Failure.Place.Column
	}
	return Section{Rows: []any{line}}
}
