package adopt

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/text"
)

// golden returns a part's golden for the account's input, or "".
func (a *Adoption) golden(part *Part) string {
	name := part.Puzzle.Date().Case(a.Account, part.Number)
	if golden, _ := a.suite.Workspace.Golden(part.Name, name); golden != nil { // a run reports any fault
		return text.Clean(*golden)
	}
	return ""
}

// accepted returns a part's answer to the account's input, by the site or else by its golden. It may be "".
func (a *Adoption) accepted(part *Part) evidence.Known {
	if a.Accepted != nil && a.Accepted(part.Part) != "" {
		return evidence.Known{Text: a.Accepted(part.Part), By: evidence.Site}
	}
	return evidence.Known{Text: a.golden(part), By: evidence.Golden}
}

// known returns the accepted answers to an input.
func (t *trial) known(input survey.Data) map[int]evidence.Known {
	known := map[int]evidence.Known{}
	if input.Example || t.stored != "" && input.Text != Inline && !text.Same(t.stored, input.Text) {
		return known
	}
	for _, part := range t.day.Parts {
		if answer := t.accepted(part); answer.Text != "" {
			known[part.Number] = answer
		}
	}
	return known
}

// Unsettled returns the inputs of a day's untried parts that have no accepted answer yet, by their numbers.
func (a *Adoption) Unsettled(d *Day) map[int]string {
	inputs := map[int]string{}
	for _, part := range d.with(Untried) {
		own, _ := d.For(part.Number).Input()
		input := cmp.Or(a.storedInput(part.Puzzle, part.Number), own.Text)
		if input != "" && a.accepted(part).Text == "" {
			inputs[part.Number] = input
		}
	}
	return inputs
}

// recordsOf reads what a repository says of a day's answers: in the day's own notes, in
// those for all the days, and in its programs' comments.
func (a *Adoption) recordsOf(d *Day) (records []evidence.Record) {
	const most, longest = 16, 256 << 10
	add := func(read func(file, text string) evidence.Record, file, text string) {
		if text != "" && len(text) <= longest && len(records) < most {
			records = append(records, read(file, text))
		}
	}
	for _, file := range d.Notes {
		add(evidence.ReadRecord, file, a.survey.Read(file))
	}
	for _, file := range a.survey.NotesOn(d.Year) {
		add(evidence.ReadRecord, file, evidence.Section(a.survey.Read(file), d.Year, d.Day.Day))
	}
	for _, p := range d.Programs {
		isRead := slices.ContainsFunc(records, func(r evidence.Record) bool { return r.File == p.Main() })
		if !isRead && !p.ServesAll() {
			add(evidence.ReadComments, p.Main(), a.survey.Read(p.Main()))
		}
	}
	return records
}
