package legocheats

// Descriptions are other people's text, bound for a terminal or a picture.

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// maxDescription is the most characters of a description that are ever shown.
const maxDescription = 1000

// inert replaces every character that would act instead of showing: controls,
// which start a terminal's escape sequences, and marks that reorder text.
// It also ends a text that is too long.
func inert(text string) string {
	room := maxDescription
	return strings.Map(func(r rune) rune {
		switch room--; {
		case room < -1:
			return -1
		case room == -1:
			return '…'
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r):
			return r
		}
		return unicode.ReplacementChar
	}, text)
}

// columns returns how wide a terminal shows the text.
func columns(text string) int {
	total := 0
	for _, r := range text {
		total += runeColumns(r)
	}
	return total
}

func runeColumns(r rune) int {
	const emojiStyle = '\ufe0f' // widens the character before it
	switch kind := width.LookupRune(r).Kind(); {
	case r != emojiStyle && unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// cut splits the text where it grows wider than the limit.
func cut(text string, limit int) (head, rest string) {
	for i, r := range text {
		if limit -= runeColumns(r); limit < 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// wrap breaks the text into lines no wider than the limit, at spaces where it
// can. If it needs more than maxLines, the last ends in an ellipsis.
func wrap(text string, limit, maxLines int) []string {
	var lines []string
	for {
		head, rest := cut(text, limit)
		if rest == "" {
			return append(lines, head)
		}
		if len(lines) == maxLines-1 {
			head, _ = cut(text, limit-1)
			return append(lines, strings.TrimRight(head, " ")+"…")
		}
		if space := strings.LastIndexByte(head, ' '); space > 0 && rest[0] != ' ' {
			head = head[:space]
		}
		lines, text = append(lines, head), strings.TrimLeft(text[len(head):], " ")
	}
}

func padLeft(text string, size int) string  { return padding(text, size) + text }
func padRight(text string, size int) string { return text + padding(text, size) }
func padding(text string, size int) string  { return strings.Repeat(" ", max(0, size-columns(text))) }
