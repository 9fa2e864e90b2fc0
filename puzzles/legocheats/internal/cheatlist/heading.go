package cheatlist

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/puzzle"
)

// checkHeadings reports the words that were taken for codes, but stand where a heading
// would. They are an error if no code like them stands elsewhere, and else a warning.
func (r *reading) checkHeadings(in *puzzle.Input) error {
	if w := r.codes[0]; len(r.codes) == 1 {
		// One word may as well be from a server's reply: TIMEOUT, or the number of a request.
		switch {
		case w.span.inSQL:
		case !w.digit && (w.lead == labelled || w.alone() && len(r.spans) <= 2):
			r.warnf(w.span.line, "the only code is %s, which could be an ordinary word", w.text())
		case w.key() != "" && w.lead != labelled && len(r.spans)+w.entry > 1,
			slices.ContainsFunc(r.spans, func(s *span) bool { return s.mentions("error", "message", "status") }):
			r.warnf(w.span.line, "the only code is %s, amid other text, so this may be no list of codes", w.text())
		}
		return nil
	}
	step := math.MaxInt // the fewest lines from one code to the next
	for i := 1; i < len(r.codes); i++ {
		step = min(step, max(r.codes[i].span.line-r.codes[i-1].span.line, 1))
	}
	var headings []*word
	usual := !anySure(r.codes) // codes that look like words are usual in this list
	shouted := len(filter(r.codes, (*word).hasNameInCapitals))
	for i, w := range r.codes {
		switch {
		case w.length != r.dials || !w.isWordLike():
		case w.alone() && w.description == "" && r.setApart(i, step):
			headings = append(headings, w)
		case !w.sure && shouted == 1 && amongCapitals(w): // as in GOTHAM CITY, where no other name is in capitals
			r.warnf(w.span.line, "%.80q could be a heading, but %s counts as a code; if it is none, put # before it",
				w.span.text, w.text())
		case !w.sure:
			usual = true
		}
	}
	const advice = "%[1]s could be a heading or a code; write \"# %[1]s\" or \"Code: %[1]s\""
	for _, w := range headings {
		if !w.sure && !usual {
			return in.Errorf(w.span.line, 0, advice, w.text())
		}
		if w.digit || !w.sure {
			r.warnf(w.span.line, advice+", as which it counts now", w.text())
		}
	}
	return nil
}

// isWordLike reports whether the word is written as GOTHAM and LEVEL1 are.
func (w *word) isWordLike() bool {
	const fewestLetters, mostDigits = 4, 2
	letters := strings.TrimRight(w.text(), "0123456789")
	digits := len(w.text()) - len(letters)
	return digits <= mostDigits && w.length-digits >= fewestLetters && strings.TrimFunc(letters, unicode.IsLetter) == ""
}

// isRule reports whether a line only underlines the one above.
func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= len("---") && strings.Trim(line, "-=~") == ""
}

// setApart reports whether the code at an index is the first, is underlined, has more lines above
// it than the step, or differs from the next in its marks or in having no description.
func (r *reading) setApart(i, step int) bool {
	w, next := r.codes[i], r.codes[min(i+1, len(r.codes)-1)]
	switch {
	case w.span.inSQL || next != w && next.span.line == w.span.line:
		return false
	case i == 0 || w.span.underlined || w.span.line-r.codes[i-1].span.line > step:
		return true
	}
	return w.gapBefore() != next.gapBefore() || next.description != "" && r.codes[i-1].description != ""
}
