package command

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// summarize adds sections to the job summary, under GitHub Actions. It leaves out
// the details of their notes, which may quote an input. A failure is only a warning.
func (a *app) summarize(sections ...report.Section) {
	for _, section := range sections {
		a.summarizeMarkdown(section.Markdown())
	}
}

func (a *app) summarizeMarkdown(markdown string) {
	if err := a.job.Summarize(markdown); err != nil {
		a.err.Warn("cannot write the job summary: %v", err)
	}
}

// forLog returns a result as it may be printed. A job's log is often public, so there it is discreet.
func (a *app) forLog(r verdict.Result) verdict.Result {
	if a.job.Running {
		return report.Discreet(r)
	}
	return r
}

// hidesDetails reports whether what a part's solvers say in a race must be kept out of the log.
func (a *app) hidesDetails(group catalog.Group) bool {
	return a.job.Running && slices.ContainsFunc(group.Cases, func(c *catalog.Case) bool { return c.Private })
}

// withhold takes from timings whatever may quote an input or an answer.
func withhold(timings ...*timing.Timing) {
	for _, t := range timings {
		if t.Detail != "" || t.Mismatch != nil {
			t.Detail, t.Mismatch = report.WithheldInRace, nil
		}
	}
}

// annotateBroken annotates each package that does not build, and returns the faults.
func (a *app) annotateBroken(s *suite.Suite) (faults []report.Fault) {
	for _, broken := range s.Broken {
		fault := report.Fault{Name: broken.ImportPath + " does not build", Message: broken.Report}
		a.job.Annotate(s.LocateBroken(broken), fault.Name, fault.Message)
		faults = append(faults, fault)
	}
	return faults
}

// annotateTiming annotates a solver that failed in a race. It quotes only the reason, which holds no input.
func (a *app) annotateTiming(s *suite.Suite, t *timing.Timing) {
	if t.Status.Fails() {
		a.annotateSolver(s, t, string(t.Status), t.Reason)
	}
}

func (a *app) annotateSolver(s *suite.Suite, t *timing.Timing, status, message string) {
	if !a.job.Running {
		return
	}
	part := s.Catalog.Part(t.Part)
	if solver := part.Solver(t.Solver); solver.Fault() == nil { // or its package has the annotation
		a.job.Annotate(s.Locate(part, solver, t.Stack, t.Detail), report.FullName(t)+": "+status, message)
	}
}
