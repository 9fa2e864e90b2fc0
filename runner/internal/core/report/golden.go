package report

import (
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Change says what became of one golden. It is silent on one that is unchanged.
func (t Terminal) Change(c verdict.Change) {
	golden := workspace.GoldenPath(c.Part, c.Case)
	switch c.Action {
	case verdict.Recorded:
		t.Out.Say(term.Good, "recorded %s: %s", golden, Brief(c.New))
	case verdict.Replaced:
		t.Out.Say(term.Caution, "replaced %s", golden)
		Difference(t.Out, "old", c.Old, "new", c.New)
	case verdict.Kept:
		t.Out.Say(term.Bad, "kept %s, which differs; --force replaces it", golden)
		Difference(t.Out, "old", c.Old, "new", c.New)
	case verdict.Withheld:
		t.Out.Say(term.Faint, "left %s/%s, which is private; %s accepts it", c.Part, c.Case, human.Flag("case", c.Case))
	case verdict.NoAnswer:
		t.Trouble(*c.Result)
	case verdict.Unchanged:
	}
}
