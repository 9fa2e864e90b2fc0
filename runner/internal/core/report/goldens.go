package report

import (
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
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

// Change says what became of one golden. It is silent on one that is unchanged.
func (t Terminal) Change(c verdict.Change) {
	golden := workspace.GoldenPath(c.Part, c.Case)
	answer, both := ": "+Brief(c.New), func() []Passage { return difference("old", c.Old, "new", c.New) }
	if !t.Audience.MayRead(!c.Public) {
		answer, both = "", func() []Passage { return []Passage{Verbatim(term.Plain, 1, verdict.LeftOut)} }
	}
	switch c.Action {
	case verdict.Recorded:
		t.Out.Say(term.Good, "recorded %s%s", golden, answer)
	case verdict.Replaced:
		t.Out.Say(term.Caution, "replaced %s", golden)
		writePassages(t.Out, both()...)
	case verdict.Kept:
		t.Out.Say(term.Bad, "kept %s, which differs; --force replaces it", golden)
		writePassages(t.Out, both()...)
	case verdict.Refused:
		t.Out.Say(term.Bad, "refused %s: the answer quotes a private input, and goldens are public", golden)
		writePassages(t.Out, Prose(term.Plain, 1, "Remove any debugging print, or give the program's entry "+
			"an `answer` pattern. If the answer is meant to be published, write that file yourself."))
	case verdict.Withheld:
		t.Out.Say(term.Faint, "left %s/%s, which is private; %s accepts it", c.Part, c.Case, human.Flag("case", c.Case))
	case verdict.NoAnswer:
		t.Trouble(*c.Result)
	case verdict.Unchanged:
	}
}
