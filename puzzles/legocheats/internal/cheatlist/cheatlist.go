// Package cheatlist reads a list of cheat codes as people paste it: from a
// wiki, a forum, a spreadsheet or a database.
//
// No line can be read alone, for HAHAHA is a code and HELIOS a droid. So the
// file is cut into words, every place where codes might stand (first on the
// line, last, in a column) is tried on the whole file, and the place whose
// words look most like codes wins. A pattern for each known format lost: the
// next wiki always has another.
package cheatlist

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
	"example.com/puzzlerunner/runner/puzzle"
)

const (
	// MaxCodes keeps the solver's passes over all pairs of codes to seconds.
	MaxCodes = 20_000

	// maxBytes and maxWords leave MaxCodes room for long descriptions, and
	// bound the time and memory spent on a file that is no list at all.
	maxBytes = 16 << 20
	maxWords = 40 * MaxCodes

	// maxNamed is how many codes a message names before it only counts them.
	maxNamed = 10
)

// A Cheat is one entry of a list.
type Cheat struct {
	Code        lock.Code
	Description string // as written, so it may hold control characters
}

// Params are the parameters that an error may advise changing.
type Params struct {
	Dials    *puzzle.Parameter[int]
	Alphabet *puzzle.Parameter[string]
}

// Read returns the distinct cheats of a list, at least one, in listed order.
// With dials 0 their codes must all be of one length; otherwise those of other
// lengths are left out. Whatever is left out is a warning on the input.
func Read(in *puzzle.Input, alphabet *lock.Alphabet, dials int, params Params) ([]Cheat, error) {
	if len(in.Text()) > maxBytes {
		return nil, in.Errorf(0, 0, "the list is over the limit of %d codes in %d MiB; split it", MaxCodes, maxBytes>>20)
	}
	doc, ok := scan(in.Text(), alphabet)
	if !ok {
		return nil, in.Errorf(0, 0, "the list is over the limit of %d codes in %d words; split it", MaxCodes, maxWords)
	}
	best, rival := doc.choose(dials)
	switch {
	case len(best.codes) == 0:
		return nil, noCodes(in, alphabet, dials, params)
	case rival != nil:
		return nil, in.Errorf(rival.codes[0].line.number, 0,
			"the list can be read in two ways:\n  %s: %s\n  %s: %s\n"+
				"keep only the codes, each as one word, or put a heading such as \"Code Name\" or \"Name Code\" above them",
			best.place, name(best.codes, spell), rival.place, name(rival.codes, spell))
	case dials == 0:
		if err := oneLength(in, best, params); err != nil {
			return nil, err
		}
	}
	return collect(in, alphabet, doc, best, params)
}

func noCodes(in *puzzle.Input, alphabet *lock.Alphabet, dials int, params Params) error {
	if dials > 0 {
		return in.Errorf(0, 0, "found no codes of %d symbols from %s; check the list, and %s", dials, alphabet, params.Dials.Mention())
	}
	return in.Errorf(0, 0, "found no codes; write one on each line, in up to %d symbols from %s, with or without a description",
		lock.MaxDials, alphabet)
}

// oneLength returns an error that names the codes of an unusual length.
func oneLength(in *puzzle.Input, r *reading, params Params) error {
	var odd []*word
	for _, w := range r.codes {
		if w.length != r.dials {
			odd = append(odd, w)
		}
	}
	if len(odd) == 0 {
		return nil
	}
	return in.Errorf(odd[0].line.number, 0,
		"the codes are of mixed length: %d of %d have %d symbols, but not %s; correct them, or use %s to leave them out",
		len(r.codes)-len(odd), len(r.codes), r.dials, name(odd, locate), params.Dials.Suggest(r.dials))
}

// collect turns a reading into cheats, and warns of all that it leaves out.
func collect(in *puzzle.Input, alphabet *lock.Alphabet, doc *document, r *reading, params Params) ([]Cheat, error) {
	for _, w := range r.codes {
		w.taken = true
	}
	descriptions := doc.describe(r.codes)
	if r.faint() && alphabet.IsStandard() {
		in.Warnf(0, "nothing here looks much like a code; took %s: %s", r.place, name(r.codes, spell))
	}
	if r.place.kind == everyOtherLine {
		in.Warnf(0, "codes and names look alike here; took %s: %s", r.place, name(r.codes, spell))
	}

	var cheats []Cheat
	firstLine := make(map[lock.Code]int, min(len(r.codes), MaxCodes))
	for _, l := range doc.lines {
		missed := l.missed(r.dials)
		if missed == nil && !doc.isTable() {
			missed = l.alternative()
		}
		if missed != nil {
			in.Warnf(l.number, "skipped %q, which could be a code; if it is one, write it as the others are written", missed.text())
		}
		for i := range l.words {
			w := &l.words[i]
			if !w.taken {
				continue
			}
			description := descriptions[0]
			descriptions = descriptions[1:]
			code, err := alphabet.Parse(w.text())
			switch {
			case w.length != r.dials:
				in.Warnf(l.number, "left out %s, which has %d symbols, not %d", w.text(), w.length, r.dials)
			case err != nil:
				return nil, in.Errorf(l.number, 0, "in %s, %w; correct the code, or set %s", w.text(), err, params.Alphabet.Mention())
			case firstLine[code] > 0:
				in.Warnf(l.number, "%s repeats line %d, and counts once", w.text(), firstLine[code])
			case len(cheats) == MaxCodes:
				return nil, in.Errorf(l.number, 0, "the list is over the limit of %d codes; split it here", MaxCodes)
			default:
				firstLine[code] = l.number
				cheats = append(cheats, Cheat{code, description})
			}
		}
	}
	return cheats, nil
}

// name lists the first few words for a message.
func name(words []*word, format func(*word) string) string {
	var names []string
	for _, w := range words[:min(len(words), maxNamed)] {
		names = append(names, format(w))
	}
	list := strings.Join(names, ", ")
	if rest := len(words) - len(names); rest > 0 {
		list += fmt.Sprintf(" and %d more", rest)
	}
	return list
}

func spell(w *word) string  { return w.text() }
func locate(w *word) string { return fmt.Sprintf("%s (line %d)", w.text(), w.line.number) }
