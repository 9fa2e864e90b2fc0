package adopt

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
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

// companionsOf returns the inputs of a day's parts but one: the repository's, or else the stored ones, or else some that are lent.
func (a *Adoption) companionsOf(d *Day, part *Part, lent map[int]string) map[int]string {
	companions := map[int]string{}
	for _, n := range d.Date().PartsApart(part.Number) {
		own, _ := d.For(n).Input()
		if input := cmp.Or(own.Text, a.storedInput(part.Puzzle, n), lent[n]); input != "" {
			companions[n] = input
		}
	}
	return companions
}

// forOwnPart returns the feeds to try in place of one. A file that is named for another part gives way to that of the
// part which is being tried, since the other part's code would read it. A program for this part alone may read either.
func (t *trial) forOwnPart(p survey.Program, f feed) (feeds []feed) {
	pattern, told := t.survey.ForAnyPart(t.day.Day, f.file)
	own := t.day.Parts[0].Number
	if told == 0 || told == own {
		return []feed{f}
	}
	if renumbered := f; pattern != f.file {
		renumbered.file = forPart(pattern, own)
		feeds = append(feeds, renumbered)
	}
	if p.Part == own {
		feeds = append(feeds, f)
	}
	return feeds
}

func forPart(pattern string, part int) string {
	return strings.ReplaceAll(pattern, "{part}", fmt.Sprint(part))
}

// inputKey returns a feed's file as an entry names it. With {part} in it, the program is given the other parts' inputs too.
func (t *trial) inputKey(f feed, part int) string {
	if pattern, told := t.survey.ForAnyPart(t.day.Day, f.file); told > 0 && told == part {
		if below := (feed{dir: f.dir, file: pattern}).input(); forPart(below, part) == f.input() {
			return below
		}
	}
	return f.input()
}

// addDoubt notes in some evidence that the program may answer other parts than the one that is being tried.
func (t *trial) addDoubt(x *experiment, p survey.Program) {
	part := x.evidence.Part
	if len(t.day.Date().PartsApart(part)) == 0 || t.partIsNamed || cmp.Or(p.Part, p.Likely) == part {
		return
	}
	_, told := t.survey.ForAnyPart(t.day.Day, filepath.ToSlash(filepath.Join(x.entry.Dir, forPart(x.entry.Input, part))))
	x.evidence.Among, x.evidence.OwnFile = len(t.companions)+1, told == part
}

// heedsPart reports whether a program prints something else when its arguments name another part.
func (t *trial) heedsPart(p survey.Program, call invocation, x experiment, part int) bool {
	other := t.entryFor(p, x.feed, call.argsFor(part%2+1), part, x.input)
	return !printout.Same(x.output(), t.run(other, part, x.input.Text, patience(x.Time)).output())
}

// doubtRepeats leaves out a part that gives a later one's answer. Its program reads its input, but prints only the other's.
func (d *Day) doubtRepeats(isKnown func(*Part) bool) {
	taken := d.with(Taken)
	for i, part := range taken {
		later := slices.IndexFunc(taken[i+1:], func(other *Part) bool {
			return other.Answer.Text == part.Answer.Text && !d.Date().SharesInput(part.Number, other.Number)
		})
		if later >= 0 && !isKnown(part) {
			part.Status, part.Choices = Doubtful, append(slices.Clone(part.others), part.Answer)
			part.Reason = fmt.Sprint("it gives the same answer as part ", taken[i+1+later].Number)
		}
	}
}
