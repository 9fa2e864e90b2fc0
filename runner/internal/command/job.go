package command

import (
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// summarize adds sections to the job summary, under GitHub Actions. A failure is only a warning.
func (a *app) summarize(sections ...report.Section) {
	if err := a.job.Summarize(report.Markdown(sections...)); err != nil {
		a.err.Warn("cannot write the job summary: %v", err)
	}
}

// annotateBroken annotates each package that does not build, and returns the faults.
func (a *app) annotateBroken(s *suite.Suite) (faults []report.Fault) {
	for _, broken := range s.Go.Broken {
		fault := report.Fault{Name: broken.ImportPath + " does not build", Message: broken.Report}
		a.job.Annotate(report.LocateBroken(s.Workspace, broken), fault.Name, fault.Message)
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
		a.job.Annotate(report.Locate(s.Workspace, part, solver, t.Stack, t.Detail), t.FullName()+": "+status, message)
	}
}
