package report

import (
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// Change says what became of one golden. It is silent on one that is unchanged.
func (t Terminal) Change(c suite.Change) {
	golden := workspace.GoldenPath(c.Part, c.Case)
	switch c.Action {
	case suite.Recorded:
		t.Out.Say(term.Good, "recorded %s: %s", golden, Brief(c.New))
	case suite.Replaced:
		t.Out.Say(term.Caution, "replaced %s", golden)
		Difference(t.Out, "old", c.Old, "new", c.New)
	case suite.Kept:
		t.Out.Say(term.Bad, "kept %s, which differs; --force replaces it", golden)
		Difference(t.Out, "old", c.Old, "new", c.New)
	case suite.Withheld:
		t.Out.Say(term.Faint, "left %s/%s, which is private; --case %s accepts it", c.Part, c.Case, c.Case)
	case suite.NoAnswer:
		t.Trouble(*c.Result)
	case suite.Unchanged:
	}
}
