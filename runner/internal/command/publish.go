package command

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/junit"
)

// publishes reports whether the run's record is wanted in any form.
func (c *runCmd) publishes(a *app) bool { return c.Markdown || c.JUnit != "" || a.job.Running }

// checkJUnit refuses a file for --junit that writing would do harm to, before anything is run.
func (c *runCmd) checkJUnit() error {
	switch {
	case c.JUnit == "":
	case c.JUnit == "-":
		return usage.Errorf("--junit takes a file, since standard output has the results; name one, such as junit.xml")
	case !replaceable(c.JUnit, "<testsuite"):
		return fmt.Errorf("%s exists, and is not a JUnit report; name another file", c.JUnit)
	}
	return nil
}

// publishStop publishes an error that stopped the run before any result, and returns it. The suite may be nil.
func (c *runCmd) publishStop(a *app, s *suite.Suite, err error) error {
	if errors.Is(err, usage.Err) {
		return err
	}
	faults := []report.Fault{{Name: "nothing was run", Message: err.Error()}}
	return errors.Join(err, c.publish(a, cmp.Or(s, &suite.Suite{}), nil, faults))
}

// publish writes the run in the forms that CI shows. The faults are the run's as a whole.
func (c *runCmd) publish(a *app, s *suite.Suite, results []verdict.Result, faults []report.Fault) error {
	if !c.publishes(a) {
		return nil
	}
	for _, fault := range faults {
		a.job.Annotate(catalog.Location{}, fault.Name, fault.Message)
	}
	record := report.Record{Faults: append(a.annotateBroken(s), faults...)}
	for _, r := range results {
		shown := verdict.Public.Redact(r)
		record.Results = append(record.Results, shown)
		if a.job.Running && r.Status.Fails() && r.Solver.Fault() == nil { // or its package has the annotation
			fault := report.FaultOf(shown)
			a.job.Annotate(report.LocateResult(s.Workspace, r), fault.Name, fault.Message)
		}
	}
	sections := record.Sections()
	a.summarize(sections...)
	if c.Markdown {
		fmt.Fprint(a.out, report.Markdown(sections...))
	}
	if c.JUnit == "" {
		return nil
	}
	xml, err := junit.Of(record)
	if err != nil {
		return err
	}
	return disk.Write(c.JUnit, xml, disk.Public)
}
