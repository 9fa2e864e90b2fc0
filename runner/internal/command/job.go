package command

import "example.com/puzzlerunner/runner/internal/view/leaderboard"

// summarize adds sections to the job summary, under GitHub Actions. It leaves out
// the details of their notes, which may quote an input. A failure is only a warning.
func (a *app) summarize(sections ...leaderboard.Section) {
	for _, section := range sections {
		a.summarizeMarkdown(section.Markdown())
	}
}

func (a *app) summarizeMarkdown(markdown string) {
	if err := a.job.Summarize(markdown); err != nil {
		a.err.Warn("cannot write the job summary: %v", err)
	}
}
