package adopt

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// Entries are kept short by a greedy set cover. For each key, the line that fits most parts goes
// in the year's entry, and the lines that fit the rest go in exceptions, one for each set of days.

// A scope is the parts of a year that an entry is for.
type scope struct {
	days string // their line; empty for all
	part int    // 0 for all
}

// A draft is the new entries of one year.
type draft struct {
	year  event.Day
	lines map[scope][]string
}

// draftEntries returns the entries to add to runner.toml, and all those that it will then have.
func (a *Adoption) draftEntries() (added, all []config.Entry, err error) {
	byYear := map[event.Day][]*Part{}
	for _, d := range a.Days {
		byYear[d.Date().Event()] = append(byYear[d.Date().Event()], d.Parts...)
	}
	all = slices.Clone(a.entries)
	for _, year := range slices.SortedFunc(maps.Keys(byYear), event.Compare) {
		for _, write := range []func(event.Day, []*Part, []config.Entry) draft{a.draftTaken, a.draftPending} {
			more, err := write(year, byYear[year], all).entries()
			if err != nil {
				return nil, nil, fmt.Errorf("cannot write the entries for %s: %w", year, err)
			}
			added, all = append(added, more...), append(all, more...)
		}
	}
	if all == nil { // the folder must still become a workspace of programs, for `runner fetch` to store inputs in
		added = []config.Entry{{Selector: a.Days[0].Date().Event().String(), Pending: new(true)}}
	}
	return added, all, nil
}

// programs returns the entries that would serve a part, one for each way of picking its answer.
func (p *Part) programs() (programs []config.Entry) {
	for _, pick := range p.Answer.Picks {
		e := p.entry
		pick.Guessed = p.Evidence == evidence.Position
		e.Answer, e.Answer1, e.Answer2, e.Answer3, e.Stream = (*config.Pick)(&pick), nil, nil, nil, pick.Stream
		programs = append(programs, e)
	}
	return programs
}

// Entry returns the whole entry of a part that was taken, or else nil.
func (p *Part) Entry() *config.Entry {
	if p.Status != Taken {
		return nil
	}
	return &p.programs()[0]
}

func (a *Adoption) draftTaken(year event.Day, parts []*Part, before []config.Entry) draft {
	d := draft{year, map[scope][]string{}}
	taken := subset.Where(parts, func(p *Part) bool { return p.Status == Taken })
	startsYear := func(e config.Entry) bool { return e.Selector == year.String() && e.Command != nil }
	isFirst := !slices.ContainsFunc(before, startsYear)
	for _, k := range keys(year.Calendar()) {
		misfits := map[*Part]func(line string) int{}
		wanting := subset.Where(taken, func(part *Part) bool {
			inherited, _ := program.Covering(before, part.Part)
			misfits[part] = k.misfit(part)
			isServed := misfits[part](k.line(inherited)) >= 0
			return (k.part == 0 || k.part == part.Number) && (isFirst && !k.isOwn || !isServed)
		})
		for round, lines := 0, k.linesFor(wanting); len(wanting) > 0; round++ {
			line, fitting := widest(lines, wanting, misfits)
			switch {
			case !isFirst || round > 0 || k.isOwn:
				line = plainForOneDay(line, fitting)
				for _, s := range a.scopes(fitting, taken, k.part > 0, isFirst && !k.isOwn) {
					d.lines[s] = append(d.lines[s], line)
				}
			case line != k.line(config.Entry{}):
				d.lines[scope{}] = append(d.lines[scope{}], line)
			}
			wanting = slices.DeleteFunc(wanting, func(p *Part) bool { return slices.Contains(fitting, p) })
		}
	}
	return d
}

// plainForOneDay fills in a line's day if all the parts that it is for have the same one.
func plainForOneDay(line string, parts []*Part) string {
	puzzle := parts[0].Puzzle
	if slices.ContainsFunc(parts, func(p *Part) bool { return p.Puzzle != puzzle }) {
		return line
	}
	day, padded := strconv.Itoa(puzzle.Day), fmt.Sprintf("%02d", puzzle.Day)
	return strings.NewReplacer("{day}", day, "{day02}", padded).Replace(line)
}

// linesFor returns the lines that could serve some parts, the likeliest first.
func (k key) linesFor(parts []*Part) (lines []string) {
	// A later day's number is less likely to stand in a line by chance.
	isLater := func(a, b *Part) int { return b.Puzzle.Day - a.Puzzle.Day }
	for _, part := range slices.SortedStableFunc(slices.Values(parts), isLater) {
		for _, e := range part.programs() {
			lines = append(lines, k.forms(e, part.Part)...)
		}
	}
	return subset.Distinct(lines)
}

// widest returns the first of the lines that serve most of some parts and fit them best, and those parts.
func widest(lines []string, parts []*Part, misfits map[*Part]func(string) int) (best string, fitting []*Part) {
	least := 0
	for _, line := range lines {
		served, total := []*Part{}, 0
		for _, part := range parts {
			if misfit := misfits[part](line); misfit >= 0 {
				served, total = append(served, part), total+misfit
			}
		}
		if cmp.Or(len(served)-len(fitting), least-total) > 0 {
			best, fitting, least = line, served, total
		}
	}
	return best, fitting
}

// scopes returns those that name some of the taken parts, and no other part that has a program.
// A line that bears on one part alone can be given to the whole day.
func (a *Adoption) scopes(some, taken []*Part, wholeDays, mayBeOpen bool) (scopes []scope) {
	days := map[int][]int{} // by the part, or 0 for all
	for _, part := range some {
		isLeftOut := func(p *Part) bool { return p.Puzzle == part.Puzzle && !slices.Contains(some, p) }
		if wholeDays || !slices.ContainsFunc(taken, isLeftOut) && !a.siblingResolves(part, some) {
			days[0] = append(days[0], part.Puzzle.Day)
		} else {
			days[part.Number] = append(days[part.Number], part.Puzzle.Day)
		}
	}
	breaksRule := func(p *Part) bool { return slices.Contains(some, p) != (p.Number == some[0].Number) }
	if mayBeOpen && !wholeDays && len(some) > 1 && !slices.ContainsFunc(taken, breaksRule) {
		return []scope{{part: some[0].Number}}
	}
	for part, list := range days {
		scopes = append(scopes, scope{listOf(list), part})
	}
	return scopes
}

// siblingResolves reports whether another part of a day had an entry before, and is not among some parts.
func (a *Adoption) siblingResolves(part *Part, some []*Part) bool {
	return slices.ContainsFunc(partsOf(part.Puzzle.Date()), func(sibling *catalog.Part) bool {
		return a.resolves(a.entries, sibling) && !slices.ContainsFunc(some, func(p *Part) bool {
			return p.Name == sibling.Name
		})
	})
}

// listOf writes the line that names some days.
func listOf(days []int) string {
	return config.Entry{Days: slices.Compact(slices.Sorted(slices.Values(days)))}.Line("days")
}

// draftPending leaves out the parts that the entries cover, and that were not taken.
func (a *Adoption) draftPending(year event.Day, parts []*Part, entries []config.Entry) draft {
	pending := map[int][]int{} // by day, the parts
	for _, part := range partsOf(year) {
		isLeft := !a.resolves(a.entries, part)
		if at := slices.IndexFunc(parts, func(p *Part) bool { return p.Name == part.Name }); at >= 0 {
			isLeft = parts[at].Status == Doubtful || parts[at].Status == Failed
		}
		own, _ := program.Covering(narrow(entries), part)
		if isLeft && a.resolves(entries, part) && own.Selector == "" {
			pending[part.Puzzle.Day] = append(pending[part.Puzzle.Day], part.Number)
		}
	}
	days := map[int][]int{}
	for day, numbers := range pending {
		if len(numbers) == year.At(day).Parts() {
			numbers = []int{0}
		}
		for _, n := range numbers {
			days[n] = append(days[n], day)
		}
	}
	d := draft{year, map[scope][]string{}}
	for part, list := range days {
		d.lines[scope{listOf(list), part}] = []string{config.Entry{Pending: new(true)}.Line("pending")}
	}
	return d
}

// entries returns the draft's entries, from the widest to the narrowest.
func (d draft) entries() (entries []config.Entry, err error) {
	for _, s := range slices.SortedFunc(maps.Keys(d.lines), func(a, b scope) int {
		return cmp.Or(min(len(a.days), 1)-min(len(b.days), 1), catalog.Compare(a.days, b.days), a.part-b.part)
	}) {
		entry, err := entryOf(d.year, s, d.lines[s])
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// entryOf returns the entry that has some lines, for a scope of a year or a day.
func entryOf(date event.Day, s scope, lines []string) (config.Entry, error) {
	var entry config.Entry
	if _, err := config.DecodeTOML(s.days+"\n"+strings.Join(lines, "\n"), &entry); err != nil {
		return entry, err
	}
	entry.Selector = date.String()
	if s.part > 0 {
		entry.Parts = []int{s.part}
	}
	// One key serves where every part has the same pick.
	picks := []*config.Pick{entry.Answer1, entry.Answer2, entry.Answer3}[:date.At(1).Parts()]
	differs := func(pick *config.Pick) bool { return pick == nil || *pick != *picks[0] }
	if !slices.ContainsFunc(picks, differs) {
		entry.Answer, entry.Answer1, entry.Answer2, entry.Answer3 = picks[0], nil, nil, nil
	}
	return entry, nil
}
