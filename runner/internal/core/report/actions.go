package report

import "os"

// Job is the job that this process is a step of. Outside Actions its methods do nothing.
type Job struct {
	Running  bool
	summary  string // the step's file
	checkout string // the repository's folder, unless the workflow chose one below it
}

// CurrentJob returns the job that the environment tells of.
func CurrentJob() Job {
	if os.Getenv("GITHUB_ACTIONS") != "true" {
		return Job{}
	}
	return Job{Running: true, summary: os.Getenv("GITHUB_STEP_SUMMARY"), checkout: os.Getenv("GITHUB_WORKSPACE")}
}
