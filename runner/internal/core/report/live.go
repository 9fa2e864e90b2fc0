package report

import (
	"iter"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Lines writes results as they come, and returns the parts of those that failed. The solvers' prints
// must go to [Terminal.Live], as those of private inputs.
func (t Terminal) Lines(results iter.Seq[verdict.Result]) (failed []*catalog.Part) {
	t.Streamed = t.Live(true) != nil
	for result := range results {
		t.Line(result)
		if result.Status.Fails() {
			failed = append(failed, result.Part)
		}
	}
	return failed
}

// PassedOver points out the examples among one part's tasks that lack a golden, if no other checks the part.
func (t Terminal) PassedOver(tasks []catalog.Task) {
	for _, task := range catalog.PassedOver(tasks) {
		t.Err.Say(term.Faint, "%s has no golden; give it one with\n  runner accept %s %s --answer ANSWER",
			task.Name(), task.Part.Name, human.Flag("case", task.Case.Name))
	}
}
