package report

import (
	"fmt"
	"io"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// Proposals writes a part's proposed examples, each with the command that saves it for the given day.
func Proposals(s term.Screen, day string, proposals []examples.Proposal) {
	const shown = 20 // lines, which is enough to tell one block from another
	for i, p := range proposals {
		rank := "proposed"
		if i > 0 {
			rank = "also possible"
		}
		s.Say(term.Plain, "Part %d, %s: block %d, with the answer %s\n\n", p.Part, rank, p.Block, p.Answer)
		lines := strings.Split(text.Clean(p.Input), "\n")
		s.Block(term.Plain, "    ", strings.Join(lines[:min(len(lines), shown)], "\n"))
		if len(lines) > shown {
			s.Say(term.Faint, "    and %s", human.Count(len(lines)-shown, "more line"))
		}
		answer := "--answer " + human.ShellWord(p.Answer)
		if strings.HasPrefix(p.Answer, "-") { // or it would be taken for a flag
			answer = human.ShellWord("--answer=" + p.Answer)
		}
		s.Say(term.Faint, "\nIf that is right, save it:\n  runner read %s --save %d --part %d %s --private", day, p.Block, p.Part, answer)
		fmt.Fprintln(s)
	}
}

// ProposalsJSON writes a line of JSON for each proposal.
func ProposalsJSON(w io.Writer, proposals []examples.Proposal) error {
	for _, p := range proposals {
		if err := JSONLine(w, p); err != nil {
			return err
		}
	}
	return nil
}
