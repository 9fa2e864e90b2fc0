package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
	"github.com/charmbracelet/x/ansi"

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
		skip := unseenStart(oldLine, newLine)
		width := max(len(oldName), len(newName)) + 1
		add(term.Plain, fmt.Sprintf("%-*s %s", width, oldName+":", visible(from(oldLine, skip))))
		add(term.Plain, fmt.Sprintf("%-*s %s", width, newName+":", visible(from(newLine, skip))))
		if newLine != newText {
			add(term.Plain, newText)
		}
		return text
	}
	diff := strings.Split(strings.TrimSuffix(udiff.Unified(oldName, newName, oldText+"\n", newText+"\n"), "\n"), "\n")
	skip := unseenStart(oldText, newText)
	for i, line := range diff[:min(len(diff), maxDiffLines)] {
		tone := term.Plain
		switch {
		case strings.HasPrefix(line, "-"):
			tone = term.Bad
		case strings.HasPrefix(line, "+"):
			tone = term.Good
		}
		if isHeader := i < 2 || strings.HasPrefix(line, "@"); !isHeader {
			line = line[:1] + from(line[1:], skip)
		}
		if tone != term.Plain {
			line = markEnd(spelledOut(line))
		}
		add(tone, term.Truncate(line, maxDiffWidth))
	}
	if len(diff) > maxDiffLines {
		add(term.Faint, "… and "+human.Count(len(diff)-maxDiffLines, "more line"))
	}
	return text
}

// unseenStart returns how many characters of each line to leave out, so that the first difference is in sight.
func unseenStart(a, b string) int {
	const context = 12 // characters before the difference, which leave it in sight on a phone too
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	shared := strings.ToValidUTF8(a[strings.LastIndexByte(a[:same], '\n')+1:same], "")
	if ansi.StringWidth(term.Safe(shared)) < maxDiffWidth-context {
		return 0
	}
	return utf8.RuneCountInString(shared) - context
}

// from returns a line with "…" in place of its first characters.
func from(line string, skip int) string {
	if skip <= 0 {
		return line
	}
	runes := []rune(line)
	return "…" + string(runes[min(skip, len(runes)):])
}

// markEnd makes the white space at the end of a line show.
func markEnd(line string) string {
	trimmed := strings.TrimRightFunc(line, unicode.IsSpace)
	return trimmed + strings.Repeat("␣", utf8.RuneCountInString(line[len(trimmed):]))
}

// spelledOut writes each odd space or invisible character as its escape.
func spelledOut(line string) string {
	return term.Escape(line, func(r rune) bool { return r > unicode.MaxASCII && unicode.In(r, unicode.Z, unicode.Cf) })
}

// visible quotes an answer whose ends would not show.
func visible(answer string) string {
	if answer == "" || answer != strings.TrimSpace(answer) {
		answer = strconv.Quote(answer)
	}
	return term.Truncate(spelledOut(answer), maxDiffWidth)
}

// wantAndGot is [difference] for a wrong answer, as plain text without indent.
func wantAndGot(want, got string) string {
	var out strings.Builder
	for _, p := range difference("want", want, "got", got) {
		out.WriteString(strings.TrimSuffix(term.Safe(p.Text), "\n") + "\n")
	}
	return out.String()
}
