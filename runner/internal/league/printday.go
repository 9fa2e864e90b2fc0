package league

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// DaySections returns each day's rankings, if asked with the time of each input, and then its winner.
func (t Table) DaySections(audience verdict.Audience, perCase bool) (sections []report.Section) {
	for _, day := range t.Days {
		result := report.Section{Title: day.Name + ": won by " + day.winners(), Tables: []term.Table{day.matrix()}}
		if best := day.Places[0]; day.isWonBy(best) {
			result.Title += " with " + human.Count(best.Points, "point")
		} else if best.Rank > 0 {
			result.Title = day.Name + ": too noisy to have a winner"
		}
		for _, race := range day.Races {
			result.Rows = append(result.Rows, report.Ranking(race, audience, perCase).Rows...)
		}
		sections = append(append(sections, day.rankings(audience, perCase)...), result)
	}
	return sections
}

// rankings shows a day's races to a person, with each note once.
// They leave out the members who have no time, since the standings say why.
func (s Standings) rankings(audience verdict.Audience, perCase bool) []report.Section {
	var timed []timing.Race
	for _, race := range s.Races {
		if race = race.Timed(); race.Standings != nil {
			timed = append(timed, race)
		}
	}
	var told []report.Note
	sections := report.Rankings(timed, audience, perCase)
	for i, section := range sections {
		sections[i].Notes = subset.Where(section.Notes, func(n report.Note) bool { return !slices.Contains(told, n) })
		sections[i].Rows, told = nil, append(told, section.Notes...)
	}
	return sections
}

// matrix has a row for each member and a column for each input, and says who is right on which.
func (s Standings) matrix() term.Table {
	var inputs []string
	verdicts := map[[2]string][]term.Cell{} // by member and input
	for _, race := range s.Races {
		for _, standing := range race.Standings {
			for _, check := range standing.Checks {
				inputs = append(inputs, check.Input)
				cell := [2]string{standing.Owner, check.Input}
				verdicts[cell] = append(verdicts[cell], verdictCell(standing, check))
			}
		}
	}
	inputs = subset.Distinct(inputs)
	table := term.Table{Columns: []term.Column{{Title: "member"}, {Title: "points", Right: true}}}
	for _, input := range inputs {
		table.Columns = append(table.Columns, term.Column{Title: "on " + input})
	}
	for _, p := range s.Places {
		row := term.Cells(p.Name, strconv.Itoa(p.Points))
		for _, input := range inputs {
			row = append(row, matrixCell(verdicts[[2]string{p.Name, input}]))
		}
		table.Add(row...)
	}
	return table
}

// verdictCell writes a verdict. One on an input that was left out counts for nothing, and says so.
func verdictCell(s timing.Standing, check timing.Check) term.Cell {
	switch {
	case !slices.Contains(s.Disputed, check.Input) && !slices.Contains(s.SuspectInputs, check.Input):
		return term.Cell{Text: string(check.Status), Tone: report.Tone(check.Status)}
	case check.Status.Fails():
		return term.Cell{Text: string(check.Status) + " (left out)", Tone: term.Faint}
	}
	return term.Cell{Text: "left out", Tone: term.Faint}
}

// matrixCell sums up a member's verdicts on one input, of which there is one for each part.
func matrixCell(verdicts []term.Cell) term.Cell {
	byText := groupBy(verdicts, func(c term.Cell) string { return c.Text })
	if len(byText) == 0 {
		return term.Cell{Text: "–"}
	} else if len(byText) == 1 {
		return verdicts[0]
	}
	var counts []string
	for _, text := range slices.Sorted(maps.Keys(byText)) {
		counts = append(counts, fmt.Sprint(len(byText[text]), " ", text))
	}
	return term.Cell{Text: strings.Join(counts, ", "), Tone: term.Caution}
}
