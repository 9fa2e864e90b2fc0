package cheatlist

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// guess reads the lines of free text.
func (r *reading) guess(texts []string, dials int) {
	var lines []*span
	var heading *span // "Code Name" or "Name Code"
	for i, text := range texts {
		l := newSpan(i+1, text, r.alphabet)
		l.underlined = i+1 < len(texts) && isRule(texts[i+1])
		switch r.spans = append(r.spans, l); {
		case l.words == nil || isComment(text, r.alphabet):
			l.role = explained
		case heading == nil && len(l.words) == 2 && l.mentions(labels...) && !l.isTitle() &&
			l.words[1].key() == "" && arePlain(l.words):
			l.role, heading = explained, l
		default:
			lines = append(lines, l)
		}
	}
	r.pick(lines, dials, heading)
	settled := heading != nil && !faint(r.codes)
	rivalled := r.rivals[1].words != nil && !faint(r.codes) // which is the better error to give
	r.doubted = !settled && !rivalled && !r.believable(len(lines), dials)
	r.describe(lines)
}

// pick finds the codes in some lines or cells. It learns their habit, finds the
// words that the habit admits, and keeps those that are entries of their own.
func (r *reading) pick(lines []*span, dials int, heading *span) {
	var words []*word
	for _, l := range lines {
		words = append(words, filter(l.words, func(w *word) bool {
			return w.length <= lock.MaxDials && !w.inAddress() && !w.isKey()
		})...)
	}
	r.dials = cmp.Or(dials, likeliestLength(filter(words, func(w *word) bool {
		return w.sure || w.lead != space || w.trail != space
	})))
	h := learn(words, r.dials, r.alphabet.Cased())

	var admitted [][]*word // by line
	for _, w := range words {
		n := len(admitted) - 1
		if ok := h.admits(w, n >= 0 && w.span.line-admitted[n][0].span.line <= 1); ok &&
			n >= 0 && admitted[n][0].span == w.span {
			admitted[n] = append(admitted[n], w)
		} else if ok {
			admitted = append(admitted, []*word{w})
		}
	}
	r.settleColumns(admitted, heading)
	for _, line := range r.withoutNames(admitted, lines) {
		// The word that fits best is a code. Outwards from it, so is each that stands apart.
		best := slices.Index(line, slices.MaxFunc(line, func(a, b *word) int { return h.fit(a) - h.fit(b) }))
		for _, step := range [2]int{-1, 1} {
			for i, code := best, line[best]; 0 <= i && i < len(line); i += step {
				if w := line[i]; w == code || r.standsApart(w, code, h) {
					code, w.taken, w.description, w.span.role = w, true, w.span.name, entry
				}
			}
		}
		r.codes = append(r.codes, filter(slices.Compact(line), func(w *word) bool { return w.taken })...)
	}
}

// settleColumns deals with a list that has two possible codes on most lines, but
// only one name. The heading or the words' looks pick a side, or else the two
// sides are rivals.
func (r *reading) settleColumns(admitted [][]*word, heading *span) {
	pairs := filter(admitted, func(p []*word) bool {
		return len(p) == 2 && p[0].length == p[1].length && !haveTwoNames(p[0], p[1])
	})
	sides, series := [2]place{{name: "the first word of each line"}, {name: "the last word of each line"}}, true
	for _, p := range pairs {
		sides[0].words, sides[1].words = append(sides[0].words, p[0]), append(sides[1].words, p[1])
		series = series && adjacent(p[0], p[1]) && p[0].lead != p[0].trail && p[1].trail != p[1].lead
	}
	series = series && (anySure(sides[0].words) && anySure(sides[1].words) ||
		len(pairs) == 1 && pairs[0][1].lead == comma)
	if series || 2*len(pairs) <= len(admitted) {
		return
	}
	left, right := weigh(sides[0].words), weigh(sides[1].words)
	winner := count(right > left)
	if heading != nil {
		winner = count(heading.words[1].isLabel())
	} else if 3*min(left, right) >= 2*max(left, right) {
		r.rivals = sides
	}
	for _, p := range pairs {
		p[1-winner] = p[winner]
	}
}

// haveTwoNames reports whether a line has text enough to name both of two codes.
func haveTwoNames(a, b *word) bool { return !adjacent(a, b) && (a.lead != edge || b.trail != edge) }

func adjacent(a, b *word) bool { return a.next == b || a.next.is("and") && a.next.next == b }

// standsApart reports whether a word is a code in its own right, and not part
// of the description of a neighbouring code.
func (r *reading) standsApart(w, code *word, h *habit) bool {
	a, b := code, w
	if w.start < code.start {
		a, b = w, code
	}
	parted, sure := a.entry != b.entry, w.sure && w.length == r.dials
	switch {
	case adjacent(a, b) && !h.beforeNames[b.lead] && (b.lead == space || parted):
		return w.length == r.dials || w.sure && parted
	case !sure:
		return parted && haveTwoNames(a, b) && !w.price && (w.sure || w.length == r.dials) &&
			h.knows(h.leads, w.lead) && h.knows(h.trails, w.trail)
	case !parted && (haveTwoNames(a, b) || adjacent(a, b) && w.lead == space):
		r.warnf(w.span.line, "took %s for a second code on this line; if it is part of a name, put a hyphen in it",
			w.text())
		return true
	}
	return parted
}

// withoutNames drops the names of a table that was pasted with a cell on each
// line. If they are written as its codes are, as in ALFRED and then HAHAHA, only
// their turn tells them apart.
func (r *reading) withoutNames(admitted [][]*word, lines []*span) [][]*word {
	sure := filter(slices.Concat(admitted...), func(w *word) bool { return w.sure })
	odd := map[*span]bool{}
	for i, l := range lines {
		odd[l] = i%2 == 1
	}
	if len(sure) < 2 || slices.ContainsFunc(sure, func(w *word) bool {
		return !w.alone() || odd[w.span] != odd[sure[0].span]
	}) {
		return admitted
	}
	inTurn := filter(admitted, func(line []*word) bool { return odd[line[0].span] == odd[sure[0].span] })
	names := filter(lines, func(l *span) bool {
		w := l.words[0]
		return odd[l] != odd[sure[0].span] && (!w.alone() || w.length != r.dials) &&
			w.style == sure[0].style && !w.namesSection() && !l.announces()
	})
	if len(names) < 2 || 2*len(names) < len(inTurn) || len(inTurn) == len(admitted) {
		return admitted
	}
	r.warnf(0, "codes and names look alike here; took every other line: %s",
		name(slices.Concat(inTurn...), (*word).text))
	return inTurn
}

// believable reports whether the codes are more than a coincidence in so many lines of
// another text, such as an error page. The less they look like a game's codes, the more
// of the lines must have one. Dials is 0 unless the user has given the codes' length.
func (r *reading) believable(lines, dials int) bool {
	codes := ofLength(r.codes, r.dials)
	sure := filter(codes, func(w *word) bool { return w.sure })
	described, usual := dials > 0 || !r.alphabet.IsStandard(), usualDials <= r.dials && r.dials <= mostDials
	found := len(r.codes)
	onSome, onMost := 3*found >= lines, found >= lines-lines/4
	switch {
	case faint(codes):
		return onMost && described
	case described:
		return sure != nil || onSome
	case !usual:
		return onMost && lines > 1 && distinct(codes) > 1
	case distinct(sure) > 1 && sure[0].style == capitals:
		return true
	case len(codes) == 1 && sure != nil:
		return lines <= 2
	case sure != nil || distinct(codes) > 2:
		return onSome
	}
	return onMost && !slices.ContainsFunc(codes, amongCapitals) // "HAHAHA Joker", but not "SERVER ERROR"
}

func distinct(words []*word) int {
	texts := map[string]bool{}
	for _, w := range words {
		texts[w.text()] = true
	}
	return len(texts)
}
