package report

import (
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Limits that keep a wholly wrong answer from flooding the screen.
const (
	maxDiffLines = 60
	maxDiffWidth = 400
)

// Difference shows how two answers differ: one above the other if each is a
// line or a picture of letters, and as a diff otherwise.
func Difference(s term.Screen, oldName, oldText, newName, newText string) {
	oldLine, newLine := verdict.Spelled(oldText), verdict.Spelled(newText)
	if !strings.Contains(oldLine, "\n") && !strings.Contains(newLine, "\n") {
		width := max(len(oldName), len(newName)) + 1
		s.Say(term.Plain, "%s%-*s %s", indent, width, oldName+":", visible(oldLine))
		s.Say(term.Plain, "%s%-*s %s", indent, width, newName+":", visible(newLine))
		if newLine != newText {
			s.Block(term.Plain, indent, newText)
		}
		return
	}
	diff := strings.Split(strings.TrimSuffix(udiff.Unified(oldName, newName, oldText+"\n", newText+"\n"), "\n"), "\n")
	for _, line := range diff[:min(len(diff), maxDiffLines)] {
		tone := term.Plain
		switch {
		case strings.HasPrefix(line, "-"):
			tone = term.Bad
		case strings.HasPrefix(line, "+"):
			tone = term.Good
		}
		s.Block(tone, indent, term.Truncate(line, maxDiffWidth))
	}
	if len(diff) > maxDiffLines {
		s.Block(term.Faint, indent, "… and "+human.Count(len(diff)-maxDiffLines, "more line"))
	}
}

// visible quotes an answer whose ends would not show.
func visible(answer string) string {
	if answer == "" || answer != strings.TrimSpace(answer) {
		answer = strconv.Quote(answer)
	}
	return term.Truncate(answer, maxDiffWidth)
}

// WantAndGot is [Difference] for a wrong answer, as plain text without indent.
func WantAndGot(want, got string) string {
	var out strings.Builder
	Difference(term.NewScreen(&out), "want", want, "got", got)
	return strings.ReplaceAll(strings.TrimPrefix(out.String(), indent), "\n"+indent, "\n")
}
