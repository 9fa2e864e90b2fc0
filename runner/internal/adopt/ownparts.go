package adopt

import (
	"cmp"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Where each part has an input of its own, each is tried as a day of its own.

// pieces returns what is tried together: the day, or else each of its parts with the data that is for it.
func (d *Day) pieces() []*Day {
	if d.Date().Inputs() == 1 {
		return []*Day{d}
	}
	var pieces []*Day
	for _, part := range d.Parts {
		pieces = append(pieces, &Day{Day: d.For(part.Number), Parts: []*Part{part}})
	}
	return pieces
}

// pieceOf gathers the inputs for one of a day's pieces: the repository's, or else the stored or lent ones.
func (a *Adoption) pieceOf(whole, d *Day) piece {
	const mostExamples = 6
	first, examples := d.Parts[0], d.Examples()
	p := piece{
		day: d, examples: subset.First(examples, mostExamples), companions: map[int]string{},
		stored: a.storedInput(first.Puzzle, first.Number), runs: map[string]run{},
	}
	var lent wire.Input
	if a.Lent != nil {
		lent = a.Lent(first.Part)
	}
	if _, hasInput := d.Input(); !hasInput && p.stored == "" && a.Lent != nil {
		p.stored, p.lent = lent.Stored, true
	}
	for _, n := range d.Date().PartsApart(first.Number) {
		own, _ := whole.For(n).Input()
		if input := cmp.Or(own.Text, a.storedInput(first.Puzzle, n), lent.Companions[n]); input != "" {
			p.companions[n] = input
		}
	}
	return p
}

// forOwnPart returns the feeds to try in place of one. A file that is named for another part gives way to that of the
// part which is being tried, since the other part's code would read it. A program for this part alone may read either.
func (t *trial) forOwnPart(p survey.Program, f feed) (feeds []feed) {
	pattern, named := t.survey.ForAnyPart(t.day.Day, f.file)
	own := t.day.Parts[0].Number
	if named == 0 || named == own {
		return []feed{f}
	}
	if renumbered := f; pattern != f.file {
		renumbered.file = survey.ForPart(pattern, own)
		feeds = append(feeds, renumbered)
	}
	if p.Part == own {
		feeds = append(feeds, f)
	}
	return feeds
}

// inputKey returns a feed's file as an entry names it.
// With {part} in it, the program is given the other parts' inputs too.
func (t *trial) inputKey(f feed, part int) string {
	if pattern, named := t.survey.ForAnyPart(t.day.Day, f.file); named > 0 && named == part {
		if below := (feed{dir: f.dir, file: pattern}).input(); survey.ForPart(below, part) == f.input() {
			return below
		}
	}
	return f.input()
}
