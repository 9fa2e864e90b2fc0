package report

import (
	"fmt"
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

// difference shows how two answers differ: one above the other if each is a
// line or a picture of letters, and as a diff otherwise.
func difference(oldName, oldText, newName, newText string) (text []Passage) {
	add := func(tone term.Tone, line string) { text = append(text, Verbatim(tone, 1, line)) }
	oldLine, newLine := verdict.Spelled(oldText), verdict.Spelled(newText)
	if !strings.Contains(oldLine, "\n") && !strings.Contains(newLine, "\n") {
		width := max(len(oldName), len(newName)) + 1
		add(term.Plain, fmt.Sprintf("%-*s %s", width, oldName+":", visible(oldLine)))
		add(term.Plain, fmt.Sprintf("%-*s %s", width, newName+":", visible(newLine)))
		if newLine != newText {
			add(term.Plain, newText)
		}
		return text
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
		add(tone, term.Truncate(line, maxDiffWidth))
	}
	if len(diff) > maxDiffLines {
		add(term.Faint, "… and "+human.Count(len(diff)-maxDiffLines, "more line"))
	}
	return text
}

// visible quotes an answer whose ends would not show.
func visible(answer string) string {
	if answer == "" || answer != strings.TrimSpace(answer) {
		answer = strconv.Quote(answer)
	}
	return term.Truncate(answer, maxDiffWidth)
}

// wantAndGot is [difference] for a wrong answer, as plain text without indent.
func wantAndGot(want, got string) string {
	var out strings.Builder
	for _, p := range difference("want", want, "got", got) {
		out.WriteString(strings.TrimSuffix(term.Safe(p.Text), "\n") + "\n")
	}
	return out.String()
}
