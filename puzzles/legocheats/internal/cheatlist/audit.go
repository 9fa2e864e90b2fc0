package cheatlist

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// audit warns of each span that holds something like a code that was not taken.
// It knows nothing of formats, so that no way of reading can drop one in silence.
func (r *reading) audit() {
	// Where the names are in capitals too, capitals are no sign of a code.
	shouted := filter(r.codes, func(w *word) bool {
		return w.description != "" && w.description == strings.ToUpper(w.description)
	})
	codesFirst := slices.ContainsFunc(r.codes, func(w *word) bool { return w.lead == edge && w.trail != edge })
	for _, s := range r.spans {
		switch suspects := r.suspects(s, 2*len(shouted) < len(r.codes), codesFirst); {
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

// suspects returns what a reader might take for codes in a span. The less is
// known of the span, the less it takes.
func (r *reading) suspects(s *span, quiet, codesFirst bool) (found []*word) {
	if s.role == faulty && s.words != nil {
		return []*word{{span: s, end: len(s.text)}}
	}
	var weak []*word
	for _, w := range s.words {
		fits, whole := w.length == r.dials, broken(w, r.dials)
		stray := s.role == entry && w.style == capitals && !w.price && (quiet || w.lead == comma) &&
			!w.startsName(codesFirst)
		switch {
		case w.taken || s.role == syntax || found != nil && w.start < found[len(found)-1].end:
		case fits && (w.sure || stray || w.style == capitals && strings.HasSuffix(w.gapBefore(), "'")):
			found = append(found, w)
		case whole != nil && (s.role == unread || stray && whole.length >= r.dials-1):
			found = append(found, whole)
		case w.sure && (s.role == unread || stray && w.lead == comma && w.near(r.dials)):
			found = append(found, w)
		case s.role == unread &&
			(fits || w.style == capitals && (w.near(r.dials) || w.letter && w.digit) && !w.is("lego")):
			weak = append(weak, w)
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

// startsName reports whether the word stands where names start, and runs on into
// one, as in "SHIELD Staff Car", "R4-P17" and "(ROCKET suit)". CodesFirst says that
// the start of a line is a place for codes.
func (w *word) startsName(codesFirst bool) bool {
	switch last := w.span.words[len(w.span.words)-1]; {
	case w.prev != nil && w.prev.isKey():
		return true
	case w.next == nil || w.next.taken && w.trail == space || strings.Contains(w.gapAfter(), ")") ||
		!w.letter && w.length >= usualDials:
		return false
	case w.lead == edge:
		return !codesFirst && (last.entry == 0 || last.taken)
	}
	return w.prev.taken && w.lead != comma || strings.HasSuffix(w.gapBefore(), "(")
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
