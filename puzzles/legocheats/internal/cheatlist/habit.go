package cheatlist

import (
	"slices"
	"strings"
)

// A habit is how a list writes its codes, learnt from the words that look most
// like one. Doubtful words, such as HAHAHA and EXTRAS, are judged by it.
type habit struct {
	dials  int
	loose  bool // codes have no fixed place, so their frames must tell
	sure   bool // it was learnt from sure codes
	quiet  bool // its entries are not all in capitals
	priced bool // round numbers stand where codes do, too often to be codes
	styles style
	frames map[frame]bool
	leads  map[string]bool // the punctuation before a model

	// How many of the models are alone on their line, run on into other words,
	// and share a line with a title's words.
	models, alone, runOn, titled int
}

// A frame is the punctuation around a word.
type frame struct {
	before, after string
	first, last   bool
}

func frameOf(w *word) frame {
	before, after := w.gaps()
	return frame{punctuation(before), punctuation(after), w.first(), w.last()}
}

// punctuation returns a gap without its padding. Tabs and runs of spaces are alike.
func punctuation(gap string) string {
	marks := strings.TrimSpace(gap)
	if marks == "" && gap != "" && gap != " " {
		return "\t"
	}
	return marks
}

func (d *document) learn(words []*word, dials int, p place) *habit {
	h := &habit{dials: dials, loose: p.kind == anywhere, frames: map[frame]bool{}, leads: map[string]bool{}}
	var latest frame
	shouted := 0
	for _, w := range models(words, dials) {
		h.sure = w.sure()
		h.styles |= w.style
		if f := frameOf(w); h.models == 0 || f != latest {
			h.frames[f], h.leads[f.before], latest = true, true, f
		}
		h.models++
		h.alone += count(w.alone())
		h.runOn += count(!w.setOff())
		h.titled += count(inTitle(w))
		shouted += count(amongCapitals(w))
	}
	prices := 0
	for _, w := range words {
		prices += count(w.price)
	}
	h.quiet = 2*shouted < h.models && (d.named || 2*h.alone > h.models)
	h.priced = h.sure && d.named && prices > 1 && 4*prices > h.models
	if d.alphabet.Cased() && !h.loose {
		h.styles = capitals | small | mixed
	}
	return h
}

// models returns the words that look most like codes. Among capitals, a few in
// small letters are left out: they may be user names, such as dave99.
func models(words []*word, dials int) []*word {
	var top []*word
	weight, inCapitals := 0, 0
	for _, w := range words {
		if w.length != dials {
			continue
		}
		own := w.weight()
		if own > weight {
			top, weight, inCapitals = top[:0], own, 0
		}
		if own == weight {
			top, inCapitals = append(top, w), inCapitals+count(w.style == capitals)
		}
	}
	if 3*inCapitals >= 2*len(top) {
		return slices.DeleteFunc(top, func(w *word) bool { return w.style != capitals })
	}
	return top
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// admits reports whether the list means a word as a code, though it may be a
// faulty one. Amid says that a code stands on its line or the line above.
func (h *habit) admits(w *word, amid bool) bool {
	switch {
	case h.models == 0 || w.first() && w.namesSection() || h.priced && w.price:
		return false
	case w.inSeries && w.length == h.dials:
		return true
	case w.sure() && w.length == h.dials && w.style != capitals && h.styles == capitals:
		return !h.loose && h.framed(w) && !inCredit(w)
	case w.sure() && w.length == h.dials:
		return !h.loose || w.style == capitals || h.styles&capitals == 0
	case h.isHeading(w, amid):
		return false
	case w.letter && w.style&(h.styles|capitals) == 0:
		return w.style == small && w.length == h.dials && !h.loose && h.framed(w) && isHasty(w, amid)
	case w.length != h.dials:
		return h.admitsMisfit(w, amid)
	case h.loose:
		return (h.sure || w.style == capitals) && h.framed(w) && !h.isTitle(w)
	case w.foreign && !amid && h.sure:
		return false
	case !w.letter:
		return true
	case w.alone():
		return h.framed(w) && (h.sure || 2*h.alone >= h.models)
	}
	return (w.setOff() || h.runOn > 0) && !h.isTitle(w)
}

// doubt is what to take off a word's weight for breaking the habit. It is too
// little to do more than settle a tie, as in "Joker - HAHAHA (SECRET)".
func (h *habit) doubt(w *word) int {
	return count(h.sure && !w.sure() && !h.leads[frameOf(w).before])
}

// inCredit reports whether the word's line names a contributor.
func inCredit(w *word) bool {
	return len(w.line.words) <= maxTitleWords &&
		slices.ContainsFunc(w.line.words, func(other word) bool { return other.is("by", "thanks", "credit", "credits") })
}

// isHasty reports whether a word in small letters is a code typed without the
// shift key, as in "hahaha Joker", and not the start of a remark.
func isHasty(w *word, amid bool) bool {
	return w.first() && !w.foreign && !inTitle(w) && (amid || !w.alone()) && !w.line.has(small, w)
}

// admitsMisfit tells a code of the wrong length from a heading or a note.
func (h *habit) admitsMisfit(w *word, amid bool) bool {
	long := w.length >= usualDials
	switch {
	case h.isTitle(w) || w.isLabel():
		return false
	case !h.framed(w):
		return w.sure() && long && !h.loose && !w.alone() && (w.setOff() || h.runOn > 0)
	case w.sure():
		return long || w.near(h.dials) && !h.loose
	}
	named := long && w.line.has(mixed, w)
	return w.near(h.dials) && !h.loose && w.style == capitals && (amid || named || !h.sure && !w.foreign)
}

// framed reports whether some model has the word's frame. In a line of several
// codes the first and the last show only half of it.
func (h *habit) framed(w *word) bool {
	f := frameOf(w)
	if h.frames[f] {
		return true
	}
	between := frame{before: f.after, after: f.after}
	if f.last {
		between = frame{before: f.before, after: f.before}
	}
	return f.first != f.last && between.before != "" && h.frames[between]
}

// isTitle reports whether the word belongs to a line like "BATMAN CHEATS".
func (h *habit) isTitle(w *word) bool { return 2*h.titled <= h.models && inTitle(w) }

// isHeading reports whether the word's line is like "SECRET CHARACTERS": in
// capitals, though the entries are not, and at the head of some.
func (h *habit) isHeading(w *word, amid bool) bool {
	return h.sure && h.quiet && !w.sure() && w.letter && (!amid || w.line.announces()) && amongCapitals(w)
}

// amongCapitals reports whether the rest of the word's line is plain words in
// capitals, unlike the names AT-AT and HELIOS 3D.
func amongCapitals(w *word) bool {
	const shortest = 4
	others := func(holds func(word) bool) bool {
		return slices.ContainsFunc(w.line.words, func(other word) bool { return other.index != w.index && holds(other) })
	}
	return len(w.line.words) <= maxTitleWords && w.line.shouts() &&
		others(func(o word) bool { return o.letter && o.length >= shortest }) && !others(func(o word) bool { return o.letter && o.digit })
}

// maxTitleWords is the length of the longest line that can be a title.
const maxTitleWords = 12

func inTitle(w *word) bool {
	if w.sure() && w.setOff() || len(w.line.words) > maxTitleWords {
		return false
	}
	return slices.ContainsFunc(w.line.words, func(other word) bool {
		return other.is("cheats", "codes") || other.is("lego", "cheat") && other.first()
	})
}
