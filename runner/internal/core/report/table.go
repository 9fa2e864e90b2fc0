package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// How wide an answer may be in a table: a single word that fits whole, and any other.
const (
	wholeWidth = 20 // holds any 64-bit number
	cutWidth   = 12
)

// BriefBytes is more of an answer than [Brief] ever looks at.
const BriefBytes = verdict.MaxPictureSize + 1

func resultTable(results []verdict.Shown) term.Table {
	t := newTable(
		left("part"), left("case"), left("solver"), left("status"),
		left("answer"), right("time"), term.Column{Title: "laps", Aside: true},
	)
	rivals := slices.ContainsFunc(results, func(r verdict.Shown) bool { return r.Solver.Name != wire.Main })
	for _, r := range results {
		solver, elapsed, laps := "", "", ""
		if rivals {
			solver = r.Solver.Name
		}
		if r.Time > 0 && r.Status != verdict.Skipped {
			elapsed, laps = human.Duration(r.Time), timeNotes(r)
		}
		t.Add(
			term.Cell{Text: r.Part.Name}, term.Cell{Text: r.Case.Name}, term.Cell{Text: solver},
			term.Cell{Text: string(r.Status), Tone: Tone(r.Status)},
			term.Cell{Text: Brief(r.Answer)}, term.Cell{Text: elapsed}, term.Cell{Text: laps, Tone: term.Faint},
		)
	}
	return t
}

// Brief returns as much of an answer as fits in a table. For a picture of letters, that is the letters.
func Brief(answer string) string {
	answer = verdict.Spelled(answer)
	first, _, several := strings.Cut(answer, "\n")
	if several {
		return term.Truncate(first+" …", cutWidth)
	}
	if whole := term.Truncate(answer, wholeWidth); whole == term.Safe(answer) && !strings.Contains(whole, " ") {
		return whole
	}
	return term.Truncate(answer, cutWidth)
}

// Laps writes laps on one line, as in "parse 1.20 ms, solve 3.40 ms".
func Laps(laps []wire.Lap) string { return strings.ReplaceAll(lapLines(laps), "\n", ", ") }

// timeNotes says, a line for each, what a result's time is made of and what it leaves out.
func timeNotes(r verdict.Shown) string {
	var notes []string
	if r.Shared > 0 && r.Shared == r.Time {
		notes = append(notes, "shared")
	} else if r.Shared > 0 {
		notes = append(notes, human.Duration(r.Shared)+" shared")
	}
	if len(r.Laps) > 0 {
		notes = append(notes, lapLines(r.Laps))
	}
	for _, setUp := range r.SetUp {
		notes = append(notes, "set-up: "+lapLines([]wire.Lap{setUp}))
	}
	if r.Solver.TimesStart() {
		notes = append(notes, "with start-up")
	}
	return strings.Join(notes, "\n")
}

func lapLines(laps []wire.Lap) string {
	lines := make([]string, len(laps))
	for i, lap := range laps {
		lines[i] = lap.Name + " " + human.Duration(lap.Time)
	}
	return strings.Join(lines, "\n")
}

// Tally counts results by status.
func Tally(results []verdict.Shown) string {
	counts := map[verdict.Status]int{}
	for _, r := range results {
		counts[r.Status]++
	}
	var parts []string
	for _, status := range verdict.Statuses {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[status], status))
		}
	}
	return strings.Join(parts, ", ")
}

// summary is the tally with the results' total time, and the count of the goldens that were skipped.
func summary(results []verdict.Shown) string {
	line := Tally(results)
	if total := verdict.Total(results); total > 0 {
		line += " in " + human.Duration(total)
	}
	if goldens := SkippedGoldens(results); goldens != "" {
		line += "; " + goldens
	}
	return line
}

// SkippedGoldens says how many goldens every solver skipped, or returns "" if there are none.
func SkippedGoldens(results []verdict.Shown) string {
	checked := map[[2]string]bool{} // by part and case
	for _, r := range results {
		if golden := [2]string{r.Part.Name, r.Case.Name}; r.HasGolden {
			checked[golden] = checked[golden] || r.Status != verdict.Skipped
		}
	}
	maps.DeleteFunc(checked, func(_ [2]string, was bool) bool { return was })
	if len(checked) == 0 {
		return ""
	}
	return human.Count(len(checked), "golden") + " skipped"
}

// Tone returns the tone in which a status is shown.
func Tone(status verdict.Status) term.Tone {
	switch {
	case status.Fails():
		return term.Bad
	case status == verdict.Pass:
		return term.Good
	case status == verdict.Unchecked:
		return term.Caution
	}
	return term.Faint
}
