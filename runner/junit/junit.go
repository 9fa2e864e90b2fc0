//go:build !puzzlerunner_worker

package junit

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	schema "github.com/jstemmer/go-junit-report/v2/junit"

	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Of returns a record as JUnit XML: a suite for each part, and in it a test for each case and solver.
func Of(rec report.Record) (string, error) {
	all := schema.Testsuites{Name: "runner", Time: seconds(verdict.Total(rec.Results))}
	for rest := rec.Results; len(rest) > 0; {
		part := rest[0].Part
		suite, total := schema.Testsuite{Name: part.Name, ID: len(all.Suites)}, time.Duration(0)
		for ; len(rest) > 0 && rest[0].Part == part; rest = rest[1:] {
			suite.AddTestcase(testcase(rest[0]))
			total += rest[0].Time
		}
		suite.Time = seconds(total)
		all.AddSuite(suite)
	}
	if len(rec.Faults) > 0 {
		suite := schema.Testsuite{Name: all.Name, ID: len(all.Suites), Time: seconds(0)}
		for _, fault := range rec.Faults {
			suite.AddTestcase(schema.Testcase{
				Classname: suite.Name, Name: xmlText(fault.Name), Time: seconds(0),
				Error: junitResult(verdict.Error, fault.Message),
			})
		}
		all.AddSuite(suite)
	}
	var out strings.Builder
	out.WriteString(xml.Header)
	err := all.WriteXML(&out)
	return out.String(), err
}

func testcase(r verdict.Shown) schema.Testcase {
	name := xmlText(strings.TrimPrefix(r.Case.Name+"/"+r.Solver.Name, "/"))
	test := schema.Testcase{Classname: r.Part.Name, Name: name, Time: seconds(r.Time), Status: string(r.Status)}
	switch result := junitResult(r.Status, cmp.Or(report.Why(r), "there is no golden to compare with")); {
	case r.Status == verdict.Wrong:
		test.Failure = result
	case r.Status.Fails():
		test.Error = result
	case r.Status != verdict.Pass:
		test.Skipped = result
	}
	if r.Output != "" {
		test.SystemOut = &schema.Output{Data: xmlText(ansi.Strip(r.Output))}
	}
	return test
}

func junitResult(status verdict.Status, message string) *schema.Result {
	message = xmlText(message)
	line, _, _ := strings.Cut(message, "\n")
	if status == verdict.Wrong {
		line = "wrong answer"
	}
	return &schema.Result{Type: string(status), Message: line, Data: message}
}

// xmlText spells out what XML cannot hold, which the library would write into a CDATA section as it is.
func xmlText(text string) string {
	return strings.NewReplacer("\ufffe", `\ufffe`, "\uffff", `\uffff`).Replace(term.Safe(text))
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.6f", d.Seconds()) }
