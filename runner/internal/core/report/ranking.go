package report

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const barWidth = 10

// Rankings returns the [Ranking] of each of some races. Parts that were timed in the very same calls have
// one between them, under their puzzle's name.
func Rankings(races []timing.Race, audience verdict.Audience, perCase bool) (sections []Section) {
	for len(races) > 0 {
		parts := 1
		for parts < len(races) && races[parts].Repeats(races[0]) {
			parts++
		}
		sections, races = append(sections, jointRanking(races[:parts], audience, perCase)), races[parts:]
	}
	return sections
}

// jointRanking ranks races that repeat the first. It has each part's rows, and each note once.
func jointRanking(races []timing.Race, audience verdict.Audience, perCase bool) Section {
	section := Ranking(races[0], audience, perCase)
	for _, race := range races[1:] {
		again := Ranking(race, audience, perCase)
		section.Title = strings.Replace(section.Title, races[0].Part, race.Puzzle(), 1)
		section.Rows = append(section.Rows, again.Rows...)
		section.Notes = subset.Distinct(append(section.Notes, again.Notes...))
	}
	return section
}

// Ranking returns a race's solvers in order, and if asked each case's time.
func Ranking(race timing.Race, audience verdict.Audience, perCase bool) Section {
	race = race.For(audience)
	section := Section{Title: raceTitle(race), Tables: []term.Table{rankTable(race)}, Notes: Disputes(race)}
	if perCase {
		section.Tables = append(section.Tables, caseTable(race))
	}
	var earlier []string
	for _, s := range race.Standings {
		section.Chart = append(section.Chart, rankBar(race, s))
		section.Rows = append(section.Rows, newSolverJSON(s, perCase))
		if len(s.Laps) > 0 {
			section.Remark(term.Faint, s.Name()+": "+Laps(s.Laps))
		}
		if own := remarks(s); len(own) > 0 {
			section.remarkOn(s.Timing, RemarkTone(s), s.Name()+": "+strings.Join(own, "; "))
		}
		if s.Run != race.Latest {
			earlier = append(earlier, s.Name())
		}
	}
	if race.TooNoisy() && race.Latest.League == nil {
		section.Remark(term.Caution, "too noisy to rank: a tie may hide a large gap; bench again on a quieter machine")
	}
	if earlier != nil {
		section.Remark(term.Faint, "from an earlier bench: "+strings.Join(earlier, ", "))
	}
	section.Notes = append(section.Notes, legend(timing.Timings(race.Standings), (*timing.Timing).Name)...)
	return section
}

// raceTitle names the part and the cases that it was timed on.
func raceTitle(r timing.Race) string {
	const mostNamed = 4
	title := r.Part
	if names := r.CaseNames(); len(names) > mostNamed {
		title += " on " + human.Count(len(names), "case")
	} else if len(names) > 0 && r.Latest.League != nil {
		title += " on the input of " + strings.Join(names, ", ")
	} else if len(names) > 0 {
		title += " on " + strings.Join(names, ", ")
	}
	if first := r.Standings[0]; r.Latest.League != nil && first.Timed() {
		title += " (" + first.Clock.String() + " clock)"
	}
	if r.Superseded {
		title += " (other inputs, " + Day(r.Latest) + ")"
	}
	return title
}

// Disputes returns a note for each input that a race has left out.
func Disputes(r timing.Race) (notes []Note) {
	const why = " is disputed, and left out: it has no golden, and no answer has a majority"
	for _, name := range r.Standings[0].Disputed {
		notes = append(notes, Note{Tone: term.Caution, Text: "the input of " + name + why})
	}
	for _, name := range r.Standings[0].SuspectInputs {
		const why = " is suspect, and left out: members who solve the other inputs fail on it"
		notes = append(notes, Note{Tone: term.Caution, Text: "the input of " + name + why})
	}
	return notes
}

// remarkOn appends a note, with the detail of why a solver failed.
func (s *Section) remarkOn(t *timing.Timing, tone term.Tone, text string) {
	s.Notes = append(s.Notes, Note{Tone: tone, Text: text, Detail: detail(t)})
}

// RemarkTone returns the tone of a note about a standing.
func RemarkTone(s timing.Standing) term.Tone {
	if s.Status.Fails() {
		return term.Bad
	}
	return term.Caution
}

// remarks returns what a reader must know to judge a standing.
func remarks(s timing.Standing) []string {
	if s.Doubt != "" {
		return append(s.Notes(), doubtText(s.Doubt))
	}
	return s.Notes()
}

// detail returns more of why a solver failed than its notes say, which may quote its input or answer.
func detail(t *timing.Timing) string {
	if t.Mismatch != nil {
		return wantAndGot(t.Mismatch.Want, t.Mismatch.Got)
	}
	return t.Detail
}

// Day returns the date of a run, in this computer's time zone.
func Day(run *timing.Run) string { return run.Date.Local().Format(time.DateOnly) }

func when(run *timing.Run) string { return strings.TrimSpace(Day(run) + " " + run.Revision()) }

// Place writes a rank, with "=" if it is shared, or "–" for none.
func Place(rank int, shared bool) string {
	switch {
	case rank == 0:
		return "–"
	case shared:
		return "=" + strconv.Itoa(rank)
	}
	return strconv.Itoa(rank)
}

// ratioText writes a ratio, as in "1.25×", or nothing for 0.
func ratioText(ratio float64) string {
	if ratio == 0 {
		return ""
	}
	return human.ThreeFigures(ratio) + "×"
}

func rankTable(r timing.Race) term.Table {
	who, allocs := left("solver"), right("allocs")
	if r.Latest.League != nil { // few members' programs can tell their allocations
		who, allocs = left("member"), left("language")
	}
	table := newTable(
		right("rank"), who, right("median"), right("95% interval"), right("ratio"),
		term.Column{Title: "speed", Bar: true}, right("cpu"), allocs, right("bytes"), right("peak"), marksColumn,
	)
	contest := len(r.Standings) > 1 && r.Standings[1].Ranked()
	for _, s := range r.Standings {
		row := term.Cells(Place(s.Rank, r.IsTied(s)), s.Name())
		if !s.Timed() {
			table.Add(append(row, term.Cell{Text: string(s.Status), Tone: Tone(s.Status)})...)
			continue
		}
		var bar, cpu, allocs, bytes, peak string
		if s.Ranked() && s.Ratio > 0 && contest {
			bar = term.Bar(1/s.Ratio, barWidth)
		}
		if s.HasAllocs() {
			allocs = strconv.FormatFloat(s.Allocs, 'f', 0, 64)
		}
		if s.HasAllocs() && s.Bytes > 0 {
			bytes = humanize.IBytes(uint64(s.Bytes))
		}
		if s.CPUNs > 0 {
			cpu = human.Nanoseconds(s.CPUNs)
		}
		if s.HasPeak() {
			peak = humanize.IBytes(uint64(s.PeakMemory))
		}
		if r.Latest.League != nil {
			bar, cpu, allocs, bytes, peak = "", "", s.Language, "", ""
		}
		row = append(row, term.Cells(human.Nanoseconds(s.Median), human.Range(s.Low, s.High), ratioText(s.Ratio))...)
		table.Add(append(row, term.Cells(bar, cpu, allocs, bytes, peak, marksText(s.Timing))...)...)
	}
	return table
}

func caseTable(r timing.Race) term.Table {
	table := newTable(left("case"), left("solver"), right("median"))
	for _, name := range r.CaseNames() {
		for _, s := range r.Standings {
			if i := slices.IndexFunc(s.Cases, func(c timing.Case) bool { return c.Name == name }); i >= 0 {
				table.Add(term.Cells(name, s.Name(), human.Nanoseconds(s.Cases[i].Ns))...)
			}
		}
	}
	return table
}
