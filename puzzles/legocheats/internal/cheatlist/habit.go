package cheatlist

import "slices"

// A habit is how a list writes its codes, learnt from the words that look most
// like one. Doubtful words, such as HAHAHA and EXTRAS, are judged by it.
type habit struct {
	dials  int
	styles style
	sure   bool // it was learnt from sure codes
	prose  bool // its codes stand in sentences
	quiet  bool // its entries are not all in capitals
	priced bool // round numbers stand where codes do, too often to be codes

	// How many models there are, and how many of them are alone on their line,
	// stand in a title, and have each side.
	models, alone, titled int
	leads, trails         map[side]int

	beforeNames map[side]bool  // what parts a model from a word that is no code
	keys        map[string]int // how often each key comes, if "code:" is among them
}

func learn(words []*word, dials int, cased bool) *habit {
	h := &habit{dials: dials, styles: mixed * style(count(cased)),
		leads: map[side]int{}, trails: map[side]int{}, beforeNames: map[side]bool{}, keys: map[string]int{}}
	fitting := filter(words, func(w *word) bool { return w.length == dials && !w.namesSection() })
	models := likeliest(filter(fitting, func(w *word) bool { return !w.inSentence() }))
	if 2*weigh(filter(fitting, func(w *word) bool { return w.inSentence() && w.striking() })) > weigh(models) {
		models, h.prose = likeliest(fitting), true
	}
	// A few sure codes do not speak for a list that has more lines without one.
	others := filter(fitting, func(w *word) bool {
		return w.style == capitals && !w.price && w.setOff() && !w.sure && !w.besides(func(o *word) bool {
			return o.sure
		})
	})
	if anySure(models) && len(others) > len(models) {
		models = append(others, models...)
	}
	isName := func(w *word) bool {
		return w != nil && !w.sure && !w.is("and") && (w.length != dials || w.style == mixed) &&
			(w.style != capitals || broken(w, dials) == nil)
	}
	for _, w := range models {
		h.sure, h.styles = w.sure, h.styles|w.style
		h.models, h.alone, h.titled = h.models+1, h.alone+count(w.alone()), h.titled+count(w.span.isTitle())
		h.leads[w.lead]++
		h.trails[w.trail]++
		h.beforeNames[w.lead] = h.beforeNames[w.lead] || isName(w.prev) && w.entry < 2 && w.trail == edge
		h.beforeNames[w.trail] = h.beforeNames[w.trail] || isName(w.next) && w.lead == edge
	}
	if len(filter(fitting, func(w *word) bool { return w.lead == labelled })) > 1 {
		for _, w := range filter(words, func(w *word) bool { return w.lead != labelled && w.key() != "" }) {
			h.keys[w.key()]++
		}
	}
	named := slices.ContainsFunc(words, func(w *word) bool { return w.style == mixed })
	prices := len(filter(words, func(w *word) bool { return w.price && h.places(w) }))
	h.quiet = 2*len(filter(models, amongCapitals)) < h.models && (named || 2*h.alone > h.models)
	h.priced = h.sure && named && prices > 1 && 4*prices > h.models
	return h
}

// likeliest returns the words that look most like codes. Among capitals, a few
// in small letters are left out: they may be user names, such as dave99.
func likeliest(words []*word) []*word {
	most := 0
	for _, w := range words {
		most = max(most, w.weight())
	}
	words = filter(words, func(w *word) bool { return w.weight() == most })
	inCapitals := filter(words, func(w *word) bool { return w.style == capitals })
	if 3*len(inCapitals) >= 2*len(words) {
		return inCapitals
	}
	return words
}

// inSentence reports whether the word is only mentioned, as in "I hear AB12CD is fake".
func (w *word) inSentence() bool {
	return w.lead == space && (w.prev.is("by") ||
		w.prev.style == small && !w.prev.sure &&
			(w.trail == space && w.next.style == small || w.span.mentions("thanks")))
}

// places reports whether a word stands as the list's codes do: it has one of
// their sides, and runs on into other words only where they do.
func (h *habit) places(w *word) bool {
	if w.alone() {
		inColumn := w.span.role == faulty && w.length == h.dials // of codes, until one is taken from the cell
		return inColumn || !w.span.announces() && h.alone > 0 && (h.sure || 2*h.alone >= h.models)
	}
	lead, trail := h.knows(h.leads, w.lead), h.knows(h.trails, w.trail)
	inRow := len(w.span.words) > 2 && !h.beforeNames[space] && !h.beforeNames[tab] &&
		!w.besides(func(o *word) bool { return o.length != w.length || o.style != w.style })
	return lead && trail || w.setOff() && (lead || trail) || inRow
}

func (h *habit) knows(sides map[side]int, s side) bool {
	return s.breaks() && sides[edge]+sides[comma]+sides[tab] > 0 ||
		sides[s] > 0 && (s != space || 4*sides[s] >= h.models)
}

// fit is how well a word's length, looks and sides together agree with the habit.
func (h *habit) fit(w *word) int {
	return w.weight() * (1 + 2*h.leads[w.lead] + h.trails[w.trail]) * (1 + 3*count(w.length == h.dials))
}

// admits reports whether the list could mean a word as a code, though perhaps a
// faulty one. Amid says that a code stands on its line or the line above.
func (h *habit) admits(w *word, amid bool) bool {
	fits, inStyle := w.length == h.dials, w.style&(h.styles|capitals) != 0
	alternative := w.prev.is("or") && w.prev.prev != nil && w.prev.prev.length == h.dials && amid
	if h.models == 0 || w.namesSection() || alternative {
		return false
	}
	if price, otherField := h.priced && w.price, h.keys[w.key()] > 1; price || otherField {
		return false
	}
	announced := w.lead == labelled && w.style == capitals
	switch {
	case fits && inStyle && (w.sure || announced):
		return h.prose || !w.inSentence()
	case !h.places(w) || h.takesForTitle(w, amid):
		return false
	case fits && w.sure:
		return !w.span.mentions("by", "thanks", "credit", "credits")
	case !inStyle:
		return fits && w.unshifted() && (amid || !w.alone())
	case !fits:
		return h.admitsMisfit(w, amid)
	case w.foreign && h.sure && !amid:
		return false
	}
	return !h.prose || w.style == capitals || w.setOff()
}

// takesForTitle reports whether a doubtful word belongs to a line such as "BATMAN CHEATS"
// or "SECRET CHARACTERS", in a list whose entries look otherwise.
func (h *habit) takesForTitle(w *word, amid bool) bool {
	switch {
	case w.sure:
		return false
	case w.span.isTitle() && w.entry == 0 && 2*h.titled <= h.models:
		return true
	}
	apart := !amid || w.span.announces()
	return h.sure && h.quiet && apart && w.letter && amongCapitals(w)
}

// unshifted tells "hahaha Joker", typed without the shift key, from the remark "please tell me".
func (w *word) unshifted() bool {
	isSmall := func(o *word) bool { return o.style == small }
	return isSmall(w) && w.prev == nil && !w.foreign && !w.besides(isSmall)
}

// admitsMisfit reports whether a word of the wrong length is a faulty code, and not just a heading.
func (h *habit) admitsMisfit(w *word, amid bool) bool {
	inPhrase := w.lead == space && w.trail == space
	piece := broken(w, h.dials) != nil || w.lead != space && broken(w.prev, h.dials) != nil
	switch {
	case inPhrase || piece:
		return false
	case w.sure:
		return w.length >= usualDials || w.near(h.dials)
	}
	placed := h.leads[w.lead] > 0 && h.trails[w.trail] > 0
	named := w.length >= usualDials && w.besides(func(o *word) bool { return o.style == mixed })
	isEntry := amid || named || !h.sure && !w.foreign
	return w.near(h.dials) && w.style == capitals && placed && isEntry
}

// amongCapitals reports whether the rest of the word's line is plain words in
// capitals, unlike the names AT-AT and HELIOS 3D.
func amongCapitals(w *word) bool {
	return w.besides(func(o *word) bool { return o.letter && o.length >= shortestSure }) &&
		!w.besides(func(o *word) bool { return o.style != capitals || o.letter && o.digit })
}
