package junit_test

import (
	"encoding/xml"
	"errors"
	"strings"
	"testing"

	schema "github.com/jstemmer/go-junit-report/v2/junit"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/junit"
)

// saying returns a result of each status, with a text in every place where a solver can put one.
func saying(text string, c *catalog.Case) (record report.Record) {
	task := catalog.Task{
		Part: &catalog.Part{Name: "p", Puzzle: &catalog.Puzzle{}}, Case: c,
		Solver: &catalog.Solver{Name: wire.Main, Build: &catalog.Build{}},
	}
	for _, status := range verdict.Statuses {
		r := verdict.Result{Task: task, Status: status, Output: text, Want: new(text + "!"), Outcome: wire.Outcome{
			Answer: text, Explanation: text, Warnings: []string{text}, Time: 1, Laps: []wire.Lap{{Name: text}},
		}}
		switch status {
		case verdict.Error, verdict.Crash, verdict.Skipped:
			r.Failure = &wire.Failure{Kind: wire.FailureKind(status), Message: text}
		case verdict.Timeout:
			r.Failure = &wire.Failure{Kind: wire.Timeout, Message: "stopped"}
		default:
		}
		record.Results = append(record.Results, verdict.Public.Redact(r))
	}
	return record
}

func FuzzJUnitIsValidWhateverSolversSay(f *testing.F) {
	for _, seed := range []string{"", "]]>", "<a b=\"&\">", "\x00\x1b[31m\r", "\xff\xed\xa0\x80", "\ufffe\uffff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		record := saying(text, &catalog.Case{Name: text})
		record.Faults = []report.Fault{{Name: text, Message: text}}
		written, err := junit.Of(record)
		var read schema.Testsuites
		if err := errors.Join(err, xml.Unmarshal([]byte(written), &read)); err != nil {
			t.Fatalf("%v in\n%s", err, written)
		}
		if got, want := [...]int{read.Tests, read.Failures, read.Errors, read.Skipped},
			[...]int{8, 1, 4, 2}; got != want {
			t.Errorf("tests, failures, errors and skips are %v, want %v", got, want)
		}
	})
}

func TestOnlyAPublicCaseIsQuoted(t *testing.T) {
	for _, private := range []bool{false, true} {
		record := saying("hush", &catalog.Case{Name: "mine", Private: private})
		written, _ := junit.Of(record)
		for _, form := range []string{written, report.Markdown(record.Sections()...)} {
			if strings.Contains(form, "hush") == private {
				t.Errorf("private is %v, and yet:\n%s", private, form)
			}
		}
	}
}
