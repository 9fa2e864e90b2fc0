// Package cheatlist reads a list of cheat codes as people paste it: from a
// wiki, a forum, a spreadsheet or a database.
//
// Text that has a structure is split into rows and cells (sql.go, delimited.go),
// and the column of codes is chosen (table.go). In any other text the codes are
// guessed from the way that the whole file writes them (guess.go), because one
// line cannot tell that HAHAHA is a code and HELIOS a droid. Either way, whatever
// could be a code and was not taken gets a warning (audit.go).
package cheatlist

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
	"example.com/puzzlerunner/runner/puzzle"
)

const (
	// MaxCodes keeps the solver's passes over all pairs of codes to seconds.
	MaxCodes = 20_000

	// These limits leave MaxCodes room for long descriptions, and bound the time
	// and memory spent on a file that is no list at all.
	maxBytes, maxPieces = 16 << 20, 60 * MaxCodes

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

// A reading is what a text says, when it is taken for one kind of list.
type reading struct {
	alphabet *lock.Alphabet
	spans    []*span // all the text that could hold a code
	codes    []*word // in listed order, including those of the wrong length
	dials    int
	rivals   [2]place // set if the codes could as well stand in either
	doubted  bool     // the text may be no list at all
	notRun   *span    // SQL that may change the codes
	warnings []warning
}

// A place is somewhere that a list might keep its codes, such as a column.
type place struct {
	name  string
	words []*word
}

type warning struct {
	line int
	text string
}

func (r *reading) warnf(line int, format string, args ...any) {
	r.warnings = append(r.warnings, warning{line, fmt.Sprintf(format, args...)})
}

// Read returns the distinct cheats of a list, at least one, in listed order.
// If dials is 0, their codes must all be of one length. Otherwise the codes of
// other lengths are left out. Whatever is left out is a warning on the input.
func Read(in *puzzle.Input, alphabet *lock.Alphabet, dials int, params Params) ([]Cheat, error) {
	if len(in.Text()) > maxBytes || pieces(in.Text(), alphabet) > maxPieces {
		return nil, in.Errorf(0, 0, "the list is over the limit of %d codes in %d MiB, "+
			"or in %d words and separators; split it",
			MaxCodes, maxBytes>>20, maxPieces)
	}
	r := interpret(strings.Map(plainRune, in.Text()), alphabet, dials)
	misfits := filter(r.codes, func(w *word) bool { return w.length != r.dials })
	switch a, b := r.rivals[0], r.rivals[1]; {
	case r.notRun != nil:
		return nil, in.Errorf(r.notRun.line, 0, "the SQL is not run, and this %s may change the codes; "+
			"remove it, or run the SQL and paste the rows that result", strings.ToUpper(r.notRun.text))
	case b.words != nil && !r.doubted:
		return nil, in.Errorf(b.words[0].span.line, 0,
			"the list can be read in two ways:\n  %s: %s\n  %s: %s\n"+
				"keep only the codes, each as one word, or put a heading such as \"Code Name\" or \"Name "+
				"Code\" above them",
			a.name, name(a.words, (*word).text), b.name, name(b.words, (*word).text))
	case dials > 0 && (len(misfits) == len(r.codes) || r.doubted):
		return nil, in.Errorf(0, 0, "found no codes of %d symbols from %s; check the list, and %s",
			dials, alphabet, params.Dials.Mention())
	case len(misfits) == len(r.codes):
		return nil, in.Errorf(0, 0, "found no codes; write one on each line, in up to %d symbols from %s, "+
			"with or without a description",
			lock.MaxDials, alphabet)
	case r.doubted:
		return nil, in.Errorf(0, 0, "found no codes for certain, so this seems to be no list of codes; "+
			"if it is a list of %s, remove the other text, or use %s",
			name(ofLength(r.codes, r.dials), locate), params.Dials.Suggest(r.dials))
	case len(misfits) > 0 && dials == 0:
		return nil, in.Errorf(misfits[0].span.line, 0,
			"the codes are of mixed length: %d of %d have %d symbols, but not %s; "+
				"correct them, or use %s to leave them out",
			len(r.codes)-len(misfits), len(r.codes), r.dials, name(misfits, locate), params.Dials.Suggest(r.dials))
	}
	if alphabet.IsStandard() {
		if err := r.checkHeadings(in); err != nil {
			return nil, err
		}
	}
	r.audit()
	r.warnOfOddOnes()
	r.warnOfDisowned(in.Text())
	return r.collect(in, params)
}

// pieces counts the words and separators of a text, which are what take memory.
func pieces(text string, alphabet *lock.Alphabet) (n int) {
	inWord := false
	for _, r := range text {
		was := inWord
		inWord = spells(r, was, alphabet)
		n += count(inWord && !was || !inWord && strings.ContainsRune("\n\t,;|│()=<'\"", r))
	}
	return n
}

// interpret reads a text as SQL, as a table or as free text, whichever it first
// turns out to be.
func interpret(text string, alphabet *lock.Alphabet, dials int) *reading {
	r := reading{alphabet: alphabet}
	if s := newSheet(r); mayBeSQL(text) {
		tokens := s.lex(text)
		certain := s.splitSQL(tokens)
		s.read(dials)
		strays := filter(s.spans, func(span *span) bool {
			return span.role == unread && anySure(span.words) &&
				(span.words[0].length == s.dials || !certain || faint(s.codes))
		})
		plainRows := !faint(s.codes) && (len(s.rows) > 1 || s.rivals[1].words == nil)
		if (certain || plainRows) && len(strays) < len(s.codes)+count(certain) {
			s.notRun = s.firstChange(tokens)
			s.doubted = !certain && !s.believable(len(s.rows), dials)
			return &s.reading
		}
	}
	lines, s := plainLines(text), newSheet(r)
	s.splitTable(lines)
	if headed := s.read(dials); headed && s.codes != nil || s.accountsForAll() && s.believable(len(s.rows), dials) {
		return &s.reading
	}
	r.guess(lines, dials)
	return &r
}

// collect turns the reading into cheats, and gives its warnings in line order.
func (r *reading) collect(in *puzzle.Input, params Params) ([]Cheat, error) {
	var cheats []Cheat
	firstLine := make(map[lock.Code]int, min(len(r.codes), MaxCodes))
	for _, w := range r.codes {
		code, err := r.alphabet.Parse(w.text())
		switch line := w.span.line; {
		case w.length != r.dials:
			r.warnf(line, "left out %s, which has %d symbols, not %d", w.text(), w.length, r.dials)
		case err != nil:
			return nil, in.Errorf(line, 0, "in %s, %w; correct the code, or set %s", w.text(),
				err, params.Alphabet.Mention())
		case firstLine[code] > 0:
			r.warnf(line, "%s repeats line %d, and counts once", w.text(), firstLine[code])
		case len(cheats) == MaxCodes:
			return nil, in.Errorf(line, 0, "the list is over the limit of %d codes; split it here", MaxCodes)
		default:
			firstLine[code] = line
			cheats = append(cheats, Cheat{code, w.description})
		}
	}
	slices.SortStableFunc(r.warnings, func(a, b warning) int { return a.line - b.line })
	for _, w := range r.warnings {
		in.Warnf(w.line, "%s", w.text)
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

func locate(w *word) string { return fmt.Sprintf("%s (line %d)", w.text(), w.span.line) }
