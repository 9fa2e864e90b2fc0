package command

import (
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// What the commands that offer an example at a key share.

// wantedExample returns the best proposal for the part to work on, unless an example checks that part already.
func wantedExample(s *suite.Suite, d catalog.Day, page site.Page) (examples.Proposal, bool) {
	part := page.PartToWorkOn(d.Parts())
	if s.Workspace.HasCheckedExample(d.Part(part)) {
		return examples.Proposal{}, false
	}
	return examples.Best(page.Examples, part)
}

func showOffer(out term.Screen, p examples.Proposal) {
	const mostLines = 8
	out.Say(term.Strong, "Part %d's example seems to be block %d, with the answer %s:", p.Part, p.Block, p.Answer)
	lines := strings.Split(text.Clean(p.Input), "\n")
	for _, line := range lines[:min(len(lines), mostLines)] {
		out.Block(term.Plain, "  ", term.Truncate(line, term.Width-2))
	}
	if len(lines) > mostLines {
		out.Say(term.Faint, "  and %s", human.Count(len(lines)-mostLines, "more line"))
	}
}
