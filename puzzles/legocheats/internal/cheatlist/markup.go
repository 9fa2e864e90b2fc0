package cheatlist

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// plain returns a line without the markup that a paste drags along.
func plain(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = strings.Map(plainRune, text)
	}
	// Only a line that starts as HTML is HTML. Elsewhere "<b>" is a description.
	if tagLength(text, '<', '>') > 0 {
		text = html.UnescapeString(dropTags(text, '<', '>'))
	}
	if strings.Contains(text, "[") {
		text = dropTags(text, '[', ']')
	}
	if strings.Contains(text, "](") {
		text = dropLinks(text)
	}
	return text
}

// plainRune undoes typesetting: odd spaces, invisible hints and wide letters.
func plainRune(r rune) rune {
	switch {
	case strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff", r):
		return -1
	case unicode.Is(unicode.Zs, r):
		return ' '
	}
	if p := width.LookupRune(r); p.Kind() == width.EastAsianFullwidth && p.Narrow() != 0 {
		return p.Narrow()
	}
	return r
}

// dropTags replaces each tag of HTML or of a forum's BBCode with a tab.
func dropTags(text string, opening, closing byte) string {
	var kept strings.Builder
	for i := 0; i < len(text); i++ {
		if n := tagLength(text[i:], opening, closing); n > 0 {
			kept.WriteByte('\t')
			i += n - 1
		} else {
			kept.WriteByte(text[i])
		}
	}
	return kept.String()
}

// maxMarkup is the longest tag or link. It keeps a line of brackets linear.
const maxMarkup = 300

// tagLength returns the length of the layout tag that starts the text, or 0.
func tagLength(text string, opening, closing byte) int {
	if text == "" || text[0] != opening {
		return 0
	}
	end := strings.IndexByte(text[:min(len(text), maxMarkup)], closing)
	if end < 0 {
		return 0
	}
	tag := strings.TrimPrefix(text[1:end], "/")
	if i := strings.IndexAny(tag, " =/"); i >= 0 {
		tag = tag[:i]
	}
	switch strings.ToLower(tag) {
	case "*", "a", "b", "br", "code", "color", "dd", "div", "dl", "dt", "em", "h1", "h2", "h3", "h4", "i", "kbd",
		"li", "list", "ol", "p", "pre", "quote", "size", "span", "spoiler", "strong",
		"table", "tbody", "td", "th", "thead", "tr", "tt", "u", "ul", "url":
		return end + 1
	}
	return 0
}

// dropLinks turns each Markdown link, [name](target), into its name.
func dropLinks(text string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(text, "](")
		opening := strings.LastIndexByte(before, '[')
		closing := strings.IndexByte(after[:min(len(after), maxMarkup)], ')')
		if !found || opening < 0 || closing < 0 {
			return kept.String() + text
		}
		kept.WriteString(before[:opening])
		kept.WriteString(before[opening+1:])
		text = after[closing+1:]
	}
}
