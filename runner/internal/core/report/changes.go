package report

import (
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Changes says what became of some goldens. It fails with [term.ErrReported] if one was left unsettled.
func (t Terminal) Changes(changes ...verdict.Change) error {
	log := ChangeLog{Terminal: t}
	log.Show(changes...)
	return log.Finish()
}

// A ChangeLog shows changes to goldens as they are made, so that no answer has to be kept for the end.
type ChangeLog struct {
	Terminal Terminal

	unchanged int
	failed    error
}

// Show shows some changes.
func (l *ChangeLog) Show(changes ...verdict.Change) {
	l.Terminal.Err.Status("")
	for _, change := range changes {
		l.Terminal.Change(change)
		if change.Action == verdict.Unchanged {
			l.unchanged++
		}
		if change.Fails() {
			l.failed = term.ErrReported
		}
	}
}

// Finish counts the goldens that are unchanged, and fails as [Terminal.Changes] does.
func (l *ChangeLog) Finish() error {
	l.Terminal.Err.Status("")
	if l.unchanged > 0 {
		l.Terminal.Out.Say(term.Faint, "%s unchanged", human.Count(l.unchanged, "golden"))
	}
	return l.failed
}
