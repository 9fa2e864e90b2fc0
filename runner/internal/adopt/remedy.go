package adopt

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// leftOut returns the parts that were not taken, in groups that one step would mend.
func (a *Adoption) leftOut() (groups [][]*Part) {
	for _, part := range a.with(Doubtful, Failed) {
		if at := slices.IndexFunc(groups, func(group []*Part) bool { return group[0].failedLike(part) }); at >= 0 {
			groups[at] = append(groups[at], part)
		} else {
			groups = append(groups, []*Part{part})
		}
	}
	return groups
}

// hasWholeDay reports whether some parts include all of one's day, and that is more than the one.
func hasWholeDay(parts []*Part, one *Part) bool {
	same := subset.Where(parts, func(other *Part) bool { return other.Puzzle == one.Puzzle })
	return len(same) > 1 && len(same) == one.Puzzle.Date().Parts()
}

func (p *Part) failedLike(other *Part) bool {
	if p.advice != "" {
		return p.advice == other.advice && p.Reason == other.Reason
	}
	isOneRun := p.Puzzle == other.Puzzle && reflect.DeepEqual(p.entry, other.entry)
	isAlike := p.Choices == nil && p.Dispute == "" && p.Reason == other.Reason && p.Said == other.Said
	return isAlike && (isOneRun || p.entryIsFine && other.entryIsFine)
}

// advise gives its day's `runner adopt --command` line to each part whose code was not started. If nothing at all
// has worked, that one line also takes the place of the entries that were guessed.
func (a *Adoption) advise() {
	anyWorked := a.with(Taken, Kept, Doubtful) != nil
	for _, d := range a.Days {
		for _, part := range d.with(Failed) {
			if part.entry.Command == nil || !anyWorked && !part.entryIsFine {
				part.advice = d.Advice
			}
		}
	}
}

// remedy returns an entry that would take a part that was left out, or its whole day, given all the
// other entries. It is a guess to be corrected, and is empty if the entry is not what is lacking.
func (p *Part) remedy(entries []config.Entry, wholeDay bool) string {
	if p.entryIsFine || p.advice != "" {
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
