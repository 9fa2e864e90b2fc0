package cheatlist

import (
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// A reading is what a list says if its codes stand in a given place.
type reading struct {
	place place
	codes []*word // in listed order, those of the wrong length too
	dials int
	score int // the codes' total weight
}

// read returns the reading of a place. With dials 0 it takes the likeliest length.
func (d *document) read(p place, dials int) *reading {
	var words []*word
	for _, l := range d.lines {
		if l.comment || l.used {
			continue
		}
		inPlace := p.words(l)
		for i := range inPlace {
			if w := &inPlace[i]; w.length <= lock.MaxDials && !w.joined() && !w.isKey() {
				words = append(words, w)
			}
		}
	}
	r := &reading{place: p, dials: dials}
	if dials == 0 {
		r.dials = likeliestLength(words)
	}
	habit := d.learn(words, r.dials, p)
	fitting, previous := 0, 0
	for _, w := range words {
		if !habit.admits(w, previous > 0 && w.line.number-previous <= 1) {
			continue
		}
		r.codes, r.score, previous = append(r.codes, w), r.score+w.weight()-habit.doubt(w), w.line.number
		if w.length == r.dials {
			fitting++
		}
	}
	if fitting == 0 || !d.believes(r, dials > 0) {
		return &reading{place: p}
	}
	return r
}

func likeliestLength(words []*word) int {
	var weights [lock.MaxDials + 1]int
	for _, w := range words {
		weights[w.length] += w.weight()
	}
	return slices.Index(weights[:], slices.Max(weights[:]))
}

// believes reports whether a reading is more than a coincidence in prose.
func (d *document) believes(r *reading, dialsGiven bool) bool {
	if slices.ContainsFunc(r.codes, (*word).sure) {
		return true
	}
	lines := 0
	for _, l := range d.lines {
		lines += count(!l.comment && !l.used)
	}
	first := r.codes[0]
	expected := dialsGiven || !d.alphabet.IsStandard() || usualDials <= r.dials && r.dials <= mostDials
	if !r.faint() {
		return 3*len(r.codes) >= lines && (expected || r.dials > 2 || first.setOff() || len(r.codes) == lines && lines > 1)
	}
	const longestEntry = 5 // words; more are a sentence
	return 3*len(r.codes) >= 2*lines && !first.foreign && (lines > 1 || len(first.line.words) <= longestEntry) &&
		(expected || len(r.codes) > 2 && first.setOff())
}

// faint reports whether every code of the reading could be an ordinary word.
func (r *reading) faint() bool {
	return !slices.ContainsFunc(r.codes, func(w *word) bool { return w.sure() || w.style == capitals })
}

// choose returns the best reading, and a rival if another is about as good.
func (d *document) choose(dials int) (best, rival *reading) {
	heading, labels := d.heading()
	if heading != nil {
		heading.used = true
	}
	var readings []*reading
	for _, p := range d.fixedPlaces() {
		readings = append(readings, d.read(p, dials))
	}
	slices.SortStableFunc(readings, func(a, b *reading) int { return b.score - a.score })
	best = readings[0]

	// A heading settles it, unless it stands over something unlike codes.
	for _, r := range readings {
		if len(labels) == 1 && r.place.under(labels[0]) && r.score > 0 && 3*r.score >= best.score &&
			(r.score == best.score || r.apartFrom(best) > 0) {
			return r, nil
		}
	}
	if alternate := d.alternate(best); alternate != nil {
		return alternate, nil
	}
	rows, loose := d.read(place{kind: inRows}, dials), d.read(place{kind: anywhere}, dials)
	if rows.score > best.score && rows.score >= loose.score && !rows.mayBeNamed() && !rows.hasFigures() {
		return rows, nil
	}
	for _, r := range readings[1:] {
		if rival == nil && r.score > 0 && 3*r.apartFrom(best) >= 2*best.score {
			rival = r
		}
	}
	// A stray code or two in notes is no reason to give up a fixed place.
	outweighs := 4*loose.score > 5*best.score && (len(loose.codes) > len(best.codes)+1 || len(d.lines) == 1)
	if best.score == 0 || outweighs && !loose.hasFigures() && (len(labels) > 1 || !loose.inPairs() || loose.inColumns() || rival == nil && !loose.mayBeNamed()) {
		return loose, nil
	}
	return best, rival
}

// apartFrom returns the weight of the codes that the other reading lacks.
// Both have at most one code on a line.
func (r *reading) apartFrom(other *reading) int {
	weight, theirs := 0, other.codes
	for _, w := range r.codes {
		for len(theirs) > 0 && theirs[0].line.number < w.line.number {
			theirs = theirs[1:]
		}
		if len(theirs) == 0 || theirs[0] != w {
			weight += w.weight()
		}
	}
	return weight
}

// pairs returns the codes of each line that has two. It reports false if some
// line has more.
func (r *reading) pairs() (left, right []*word, ok bool) {
	for i := 1; i < len(r.codes); i++ {
		if r.codes[i].line != r.codes[i-1].line {
			continue
		}
		if i > 1 && r.codes[i].line == r.codes[i-2].line {
			return nil, nil, false
		}
		left, right = append(left, r.codes[i-1]), append(right, r.codes[i])
	}
	return left, right, true
}

// inPairs reports whether most codes stand two to a line, where one of each
// might be a part number, or the code for another console.
func (r *reading) inPairs() bool {
	left, _, ok := r.pairs()
	return ok && 4*len(left) > len(r.codes)
}

// inColumns reports whether lines of two codes are two entries side by side:
// each code has a name of its own, joined to it more closely than to the other.
func (r *reading) inColumns() bool {
	left, right, _ := r.pairs()
	names := map[string]bool{}
	for i, a := range left {
		b := right[i]
		first, second := frameOf(a), frameOf(b)
		nameFirst := !first.first && first.before == second.before && first.after != second.before
		codeFirst := !second.last && first.after == second.after && first.after != second.before
		if b.index == a.index+1 || !nameFirst && !codeFirst {
			return false
		}
		names[phrase(a.line.words[a.index+1:b.index])] = true
	}
	return len(names) > 1 // one that never changes is a label, such as "Wii"
}

// mayBeNamed reports whether rows of two could be a code and a name, as in
// "P9OWL0 GREEDO".
func (r *reading) mayBeNamed() bool {
	left, right, ok := r.pairs()
	if !ok {
		return false
	}
	if len(r.codes) == 2 && len(left) == 1 {
		if _, between := left[0].gaps(); between == ", " {
			return false
		}
	}
	notName := func(w *word) bool { return w.sure() || !w.letter }
	return !slices.ContainsFunc(left, notName) || !slices.ContainsFunc(right, notName)
}

// hasFigures reports whether numbers are too common among codes with letters to
// be codes themselves. They are more likely a column of prices.
func (r *reading) hasFigures() bool {
	numbers := 0
	for _, w := range r.codes {
		numbers += count(!w.letter)
	}
	return 1 < numbers && numbers < len(r.codes) && 3*numbers > len(r.codes) && r.codes[0].line != r.codes[len(r.codes)-1].line
}
