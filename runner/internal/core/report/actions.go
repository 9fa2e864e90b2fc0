package report

import (
	"os"
	"sync/atomic"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Job is the CI job that this process is a step of. Outside GitHub Actions it writes and escapes nothing.
type Job struct {
	Running  bool   // under GitHub Actions
	logged   bool   // under another CI service
	summary  string // the step's file
	checkout string // the repository's folder, unless the workflow chose one below it

	annotated *atomic.Int64 // the errors so far
}

// CurrentJob returns the job that the environment tells of.
func CurrentJob() Job {
	if os.Getenv("GITHUB_ACTIONS") != "true" {
		return Job{logged: config.InCI()}
	}
	return Job{
		Running: true, summary: os.Getenv("GITHUB_STEP_SUMMARY"), checkout: os.Getenv("GITHUB_WORKSPACE"),
		annotated: new(atomic.Int64),
	}
}

// Audience returns who reads what this process prints. A job's log is often public.
func (j Job) Audience() verdict.Audience {
	if j.Running || j.logged {
		return verdict.Public
	}
	return verdict.Owner
}
