package adopt

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Lapse is some parts that were left out for the same reason.
type Lapse []*Part

// Lapses returns the parts that were left out. Those that one step would mend stand together.
func (a *Adoption) Lapses() (lapses []Lapse) {
	for _, d := range a.Days {
		for _, part := range d.with(Doubtful, Failed) {
			if at := slices.IndexFunc(lapses, func(l Lapse) bool { return l[0].failedLike(part) }); at >= 0 {
				lapses[at] = append(lapses[at], part)
			} else {
				lapses = append(lapses, Lapse{part})
			}
		}
	}
	return lapses
}

// HasAllOf reports whether all of a part's day is in the lapse, and is more than that part.
func (l Lapse) HasAllOf(part *Part) bool {
	same := printout.Those(l, func(other *Part) bool { return other.Puzzle == part.Puzzle })
	return len(same) > 1 && len(same) == part.Puzzle.Date().Parts()
}

func (p *Part) failedLike(other *Part) bool {
	isOneRun := p.Puzzle == other.Puzzle && reflect.DeepEqual(p.entry, other.entry)
	if p.Advice() != "" {
		return p.Advice() == other.Advice() && p.Reason == other.Reason
	}
	isAlike := p.Choices == nil && p.Dispute == "" && p.Reason == other.Reason && p.Said == other.Said
	return isAlike && (isOneRun || p.entryIsFine && other.entryIsFine)
}

// Advice returns the `runner adopt --command` line for a part whose code could not be started, or else "".
func (p *Part) Advice() string {
	if p.Status != Failed || p.entry.Command != nil {
		return ""
	}
	return p.advice
}

// forgetGuesses drops the entries that were guessed for code without a program of its own, if nothing at all has
// worked. The advice is then one line for all the days.
func (a *Adoption) forgetGuesses() {
	if slices.ContainsFunc(a.Days, func(d *Day) bool { return len(d.with(Taken, Kept, Doubtful)) > 0 }) {
		return
	}
	for _, d := range a.Days {
		for _, part := range d.with(Failed) {
			if part.advice != "" && !part.entryIsFine {
				part.entry = config.Entry{}
			}
		}
	}
}

// Remedy returns an entry that would take a part that was left out, or its whole day, given all the
// other entries. It is a guess to be corrected, and is empty if the entry is not what is lacking.
func (p *Part) Remedy(entries []config.Entry, wholeDay bool) string {
	if p.entryIsFine || p.Advice() != "" {
		return ""
	}
	guess := p.entry
	if guess.Command == nil {
		guess = config.Entry{Source: "…", Command: []string{"…"}}
	}
	inherited, _ := program.Covering(entries, p.Part)
	guess.Answer, guess.Answer1, guess.Answer2, guess.Answer3 = nil, p.guessPick(1), p.guessPick(2), p.guessPick(3)
	guess.Stream = cmp.Or(p.guessPick(p.Number).Stream, wire.Stdout)
	date := p.Puzzle.Date()
	var lines []string
	for _, k := range keys(date.Calendar()) {
		line := k.filled(guess, p.Part)
		isAnswer := k.part == p.Number || wholeDay && k.part > 0 && k.part <= date.Parts()
		if isAnswer || k.part == 0 && k.name != "pending" && line != k.filled(inherited, p.Part) {
			lines = append(lines, line)
		}
	}
	s := scope{part: p.Number}
	if wholeDay {
		s = scope{}
	}
	entry, _ := entryOf(date, s, lines) // the lines are those of an entry
	return config.Format(entry)
}

// guessPick takes the first choice for part 1 and the last for the last part.
// Without any, it shows the form of a pattern.
func (p *Part) guessPick(number int) *config.Pick {
	if len(p.Choices) == 0 {
		return &config.Pick{Pattern: fmt.Sprintf("Part %d: {answer}", number)}
	}
	last := p.Puzzle.Date().At(1).Parts() - 1
	return (*config.Pick)(&p.Choices[min(number-1, last)*(len(p.Choices)-1)/last].Picks[0])
}
