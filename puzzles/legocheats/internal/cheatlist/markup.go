package cheatlist

import (
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

const tagNames = `\*|[abipu]|br|code|color|d[dlt]|div|em|h[1-4]|kbd|li|list|[ou]l|pre|quote|size|span|spoiler|` +
	`strong|table|tbody|thead|t[dhrt]|url`

var (
	unseen = pattern(`(?ism)^\s*<(?:!doctype|\?xml|/?html|/?body)\b[^<>]*>|` +
		`<(?:head|style)\b[^<>]*>.*?</(?:head|style)>`)
	htmlRow   = pattern(`(?is)<tr\b.*?</tr>`)
	htmlCell  = pattern(`(?i)<t[dh]\b[^<>]*>`)
	htmlTag   = pattern(`(?i)</?(?:` + tagNames + `)(?:[ /][^<>]*)?>`)
	htmlBreak = pattern(`(?i)<br ?/?>`)
	forumTag  = pattern(`(?i)\[/?(?:` + tagNames + `)(?:[ =][^\[\]]*)?\]`)
	escape    = pattern(`(?:\\u[[:xdigit:]]{4})+|\\[nrt]`)
	colour    = pattern(`\x1b\[[0-9;]*[mK]`)
	link      = pattern(`\[([^\[\]]*)\]\([^()]*\)|\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]`)
)

// pattern compiles an expression on first use, which keeps start-up cheap.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// plainRune undoes typesetting: odd spaces, invisible hints and wide letters.
func plainRune(r rune) rune {
	switch p := width.LookupRune(r); {
	case r > unicode.MaxASCII && strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff", r):
		return -1
	case unicode.Is(unicode.Zs, r):
		return ' '
	case p.Kind() == width.EastAsianFullwidth && p.Narrow() != 0:
		return p.Narrow()
	}
	return r
}

// plainLines returns a text's lines without HTML, BBCode, links, escapes or a terminal's colours.
// A row of an HTML table moves onto its first line, with a tab before each cell.
func plainLines(text string) []string {
	if strings.Contains(text, "</") {
		text = unseen().ReplaceAllStringFunc(text, func(part string) string {
			return strings.Repeat("\n", strings.Count(part, "\n"))
		})
		text = htmlRow().ReplaceAllStringFunc(text, func(row string) string {
			return strings.Join(strings.Fields(row), " ") + strings.Repeat("\n", strings.Count(row, "\n"))
		})
	}
	if strings.Contains(text, `\`) {
		text = escape().ReplaceAllStringFunc(text, unescape)
	}
	if strings.Contains(text, "\x1b") {
		text = colour().ReplaceAllString(text, "")
	}
	lines := strings.Split(text, "\n")
	for i, l := range lines {
		// Only a line that starts as HTML is HTML. Elsewhere "<b>" is a description,
		// but "<br>" is how Markdown and wikitext break a cell.
		if strings.HasPrefix(strings.TrimSpace(l), "<") {
			cells := htmlCell().ReplaceAllString(strings.TrimSpace(l), "\t")
			l = html.UnescapeString(htmlTag().ReplaceAllString(cells, "  "))
		} else if strings.Contains(l, "<") {
			l = htmlBreak().ReplaceAllString(l, "  ")
		}
		if lines[i] = l; strings.Contains(l, "[") {
			lines[i] = link().ReplaceAllString(forumTag().ReplaceAllString(l, "  "), "$1$2")
		}
	}
	return lines
}

// unescape returns what an escape of JSON stands for.
// An escaped line end parts two entries, but adds no line to the count.
func unescape(escaped string) (text string) {
	_ = json.Unmarshal([]byte(`"`+escaped+`"`), &text) // the pattern admits only what is valid
	return strings.NewReplacer("\n", "; ", "\r", "").Replace(text)
}
