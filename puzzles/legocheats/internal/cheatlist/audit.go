package cheatlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// audit warns of each span that holds something like a code that was not taken.
// It knows nothing of formats, so that no way of reading can drop one in silence.
func (r *reading) audit() {
	names, styles := map[string]bool{}, capitals
	for _, w := range r.codes {
		names[w.description], styles = true, styles|w.style&small
	}
	shouted := len(filter(r.codes, (*word).hasNameInCapitals))
	// A word that is a whole name is no suspect, unless its capitals set it apart from the other names.
	isName := func(w *word) bool { return names[w.text()] && (w.style != capitals || 2*shouted >= len(r.codes)) }
	for _, s := range r.spans {
		switch suspects := r.suspects(s, styles, isName); {
		case suspects == nil:
		case s.role == unread && len(s.words) > 1 && !slices.ContainsFunc(suspects, (*word).standsOut):
			// Any word of the right length is a suspect here, so naming one would point at the wrong place.
			r.warnf(s.line, "skipped %.80q, which could hold a code; if it does, write it as the others are written",
				s.text)
		default:
			r.warnf(s.line, "skipped %s, which could be a code; if it is one, write it as the others are written",
				name(suspects, func(w *word) string { return fmt.Sprintf("%.40q", w.text()) }))
		}
	}
}

func (w *word) hasNameInCapitals() bool {
	return w.description != "" && w.description == strings.ToUpper(w.description)
}

// disowned matches text that is crossed out, or is in a comment of a form that a list may also use as decoration.
var disowned = pattern(`(?im)~~[^~\n]+~~|[<\[](?:s|del|strike)[>\]].*?[<\[]/(?:s|del|strike)[>\]]|` +
	`^[ \t]*(?:--|;|%|rem ).*|(?s:<!--.*?-->|/\*.*?\*/)`)

// warnOfDisowned warns of each code that was taken from such text, unless all were.
func (r *reading) warnOfDisowned(text string) {
	// Most lists have none of its marks, and compiling the pattern takes longer than reading one.
	lower := strings.ToLower(text)
	hasMark := func(mark string) bool { return strings.Contains(lower, mark) }
	if !slices.ContainsFunc([]string{"~~", "</", "[/", "--", ";", "%", "rem ", "/*"}, hasMark) {
		return
	}
	marked := map[int]string{} // by line
	line, done := 1, 0
	for _, at := range disowned().FindAllStringIndex(text, -1) {
		line, done = line+strings.Count(text[done:at[0]], "\n"), at[0]
		for i, piece := range strings.Split(text[at[0]:at[1]], "\n") {
			marked[line+i] += piece
		}
	}
	doubtful := filter(r.codes, func(w *word) bool { return strings.Contains(marked[w.span.line], w.text()) })
	if len(doubtful) == len(r.codes) {
		return
	}
	for _, w := range doubtful {
		r.warnf(w.span.line, "%s seems to be crossed out or in a comment, but counts; remove it to leave it out",
			w.text())
	}
}

// warnOfOddOnes warns of each code that is written unlike nearly all the others, as a user's name or a price would be.
func (r *reading) warnOfOddOnes() {
	const fewestAlike = 2 // for each odd one
	warn := func(how string, isOdd func(*word) bool) {
		odd := filter(r.codes, isOdd)
		if len(r.codes)-len(odd) < fewestAlike*len(odd) {
			return
		}
		for _, w := range odd {
			r.warnf(w.span.line, "%s %s, but counts; if it is no code, put # before its line", w.text(), how)
		}
	}
	warn("is not in capitals like the others", func(w *word) bool {
		isHandle := w.style == small && w.digit && w.isWordLike() // as mike42 is
		return !r.alphabet.Cased() && (w.style == mixed || isHandle)
	})
	warn("looks like a price", func(w *word) bool { return w.price })
}

// suspects returns what a reader might take for codes in a span. The less is
// known of the span, the less it takes.
func (r *reading) suspects(s *span, styles style, isName func(*word) bool) (found []*word) {
	if s.role == faulty && s.words != nil {
		return []*word{{span: s, end: len(s.text)}}
	}
	if s.role == syntax {
		return nil
	}
	var weak []*word
	for _, w := range s.words {
		fits, whole := w.length == r.dials, broken(w, r.dials)
		if w.taken || found != nil && w.start < found[len(found)-1].end {
			continue
		}
		// A stray shares a line with a code, and is written as one.
		inStyle := w.style&styles != 0 || w.style == small && w.prev != nil && w.prev.taken
		stray := s.role == entry && inStyle && !w.price && !w.qualifies()
		listed := w.lead == comma
		quoted := w.style == capitals && strings.HasSuffix(w.gapBefore(), "'")
		nearMiss := w.style == capitals && (w.near(r.dials) || w.letter && w.digit) && !w.is("lego")
		switch {
		case fits && (w.sure || quoted), w.sure && w.length == usualDials && r.dials < shortestSure:
			found = append(found, w)
		case s.role == unread && (whole != nil || w.sure):
			found = append(found, cmp.Or(whole, w))
		case s.role == unread && (fits || nearMiss):
			weak = append(weak, w)
		case !stray || !listed && isName(cmp.Or(whole, w)):
		case whole != nil && whole.length >= r.dials-1:
			found = append(found, whole)
		case fits || listed && w.sure && w.near(r.dials):
			found = append(found, w)
		}
	}
	if found == nil {
		return likeliest(weak)
	}
	return found
}

// standsOut reports whether a suspect is more than an ordinary word of the right length.
// One without a style was put together from pieces.
func (w *word) standsOut() bool { return w.striking() || w.style == 0 }

// qualifies reports whether the word stands as ROCKET does in "Padmé (ROCKET suit)".
func (w *word) qualifies() bool {
	if w.prev == nil || w.prev.taken || w.next == nil || w.next.style != small {
		return false
	}
	return w.style == capitals && strings.HasSuffix(w.gapBefore(), "(") && strings.HasPrefix(w.next.gapAfter(), ")")
}

// broken returns the run of short words from this one that looks like a code
// with a slip in it, as "ZK4-TD", "P9O - WL0" and "Q X 7 B 2 M" do, or nil.
func broken(first *word, dials int) (whole *word) {
	symbols, digits, shouted, slack := 0, false, true, 1
	for w := first; w != nil && !w.taken && w.length < dials && symbols <= dials; w = w.next {
		wide := utf8.RuneCountInString(w.gapBefore()) > 1 &&
			(!shouted || w.style != capitals || strings.Trim(w.gapBefore(), " -") != "")
		if w != first && (wide || w.lead == tab || w.style == mixed && !w.digit) {
			break
		}
		symbols, digits, shouted = symbols+w.length, digits || w.digit, shouted && w.style == capitals
		slack *= count(w == first || w.gapBefore() != " ")
		alike := shouted || digits && (w.style == first.style && w.digit || slack > 0) ||
			slack > 0 && w.style == small && w.length > 1
		ends := w.next == nil || w.next.style == mixed || strings.ContainsAny(w.gapAfter(), " \t,;")
		if w != first && alike && ends && dials-1-slack <= symbols && symbols <= dials+slack {
			whole = &word{span: w.span, start: first.start, end: w.end, length: symbols}
		}
	}
	return whole
}
