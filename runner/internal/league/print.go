package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// memberJSON is a line of `runner leaderboard --view members --json`.
type memberJSON struct {
	Member    string    `json:"member"`
	Language  string    `json:"language,omitempty"` // of the standings, unless they are the overall ones
	Rank      *int      `json:"rank"`
	Points    int       `json:"points"`
	Solved    int       `json:"solved"`
	Total     *float64  `json:"total_ns"`
	AtMost    bool      `json:"at_most,omitempty"`
	Common    int       `json:"common_parts"`
	Languages []string  `json:"languages,omitempty"`
	Commit    string    `json:"commit,omitempty"`
	Error     string    `json:"error,omitempty"`
	Machine   string    `json:"machine"`
	Clocks    []string  `json:"clocks,omitempty"`
	Days      []dayJSON `json:"days,omitempty"` // in the overall standings
}

type dayJSON struct {
	Day    string `json:"day"`
	Points int    `json:"points"`
	Won    bool   `json:"won"`
}

// Saved returns the standings that a leaderboard's runs of a league give, on each machine.
func Saved(l report.Leaderboard) (sections []report.Section, _ error) {
	saved, err := l.Read(timing.LeagueRuns)
	if err != nil {
		return nil, err
	}
	tables, err := Tables(saved.Runs, l.Selection, l.Suite.Catalog, bench.ThisMachine())
	for _, table := range tables {
		sections = slices.Concat(sections, table.Sections(verdict.Public), table.LanguageSections())
		if l.PerCase {
			sections = append(sections, table.DaySections(verdict.Public, true)...)
		}
	}
	return sections, err
}

// Sections returns the overall standings, each day's winner, and who is right on whose inputs.
// The audience decides whether a failure's detail, which may quote an input, is shown.
func (t Table) Sections(audience verdict.Audience) []report.Section {
	overall := t.section(report.LeagueTitle+" on "+t.Machine.String(), t.Overall)
	explainClocks(&overall, t.Overall.clocks())
	overall.Remark(term.Faint, fmt.Sprintf("on each part the fastest right answer earns %s, and each lower rank "+
		"a point less; a right answer without a rank earns 1", human.Count(len(t.Overall.Places), "point")))
	overall.Notes = append(overall.Notes, t.Overall.troubles(audience)...)
	if len(t.Languages) == 1 { // its table would be the same again, so only JSON has it
		overall.Rows = append(overall.Rows, t.section("", t.Languages[0]).Rows...)
	}

	winners := term.Table{Columns: []term.Column{
		{Title: "day"}, {Title: "winner", Prose: true}, {Title: "points", Right: true}, {Title: "clock"},
	}}
	for _, day := range t.Days {
		winner, points := day.winners(), strconv.Itoa(day.Places[0].Points)
		if day.isTooNoisy() {
			winner, points = "too noisy to tell", ""
		}
		winners.Add(term.Cells(day.Name, winner, points, strings.Join(day.clocks(), ", "))...)
	}
	return []report.Section{
		overall, {Title: "Each day's winner", Tables: []term.Table{winners}},
		{Title: "Who is right on whose input", Tables: []term.Table{t.Overall.matrix()}},
	}
}

// LanguageSections returns the standings within each language, if there are several.
func (t Table) LanguageSections() (sections []report.Section) {
	if len(t.Languages) == 1 {
		return nil
	}
	for _, language := range t.Languages {
		section, clocks := t.section("In "+language.Name, language), language.clocks()
		if slices.Equal(clocks, t.Overall.clocks()) && clocks != nil {
			section.Remark(term.Faint, strings.Join(clocks, " and ")+" clock")
		} else {
			explainClocks(&section, clocks)
		}
		sections = append(sections, section)
	}
	return sections
}

func explainClocks(section *report.Section, names []string) {
	for _, clock := range []timing.Clock{timing.Warm, timing.Cold} {
		if slices.Contains(names, clock.String()) {
			section.Remark(term.Faint, clock.String()+" clock: "+clock.Meaning())
		}
	}
}

func (t Table) section(title string, standings Standings) report.Section {
	section := report.Section{Title: title}
	table := term.Table{Columns: []term.Column{
		{Title: "rank", Right: true}, {Title: "member"}, {Title: "points", Right: true},
		{Title: "solved", Right: true}, {Title: "total", Right: true}, {Title: "language"},
	}}
	for _, p := range standings.Places {
		row := memberJSON{
			Member: p.Name, Language: standings.Name, Points: p.Points, Solved: p.Solved,
			AtMost: p.AtMost, Common: len(standings.Common), Languages: p.Languages, Commit: p.Commit,
			Error: p.Fault, Machine: t.Machine.String(), Clocks: standings.clocks(),
		}
		var total, languages string
		if p.Rank > 0 {
			row.Rank = &p.Rank
		}
		if p.TotalNs > 0 {
			row.Total, total = new(report.Rounded(p.TotalNs)), human.Nanoseconds(p.TotalNs)
		}
		if p.TotalNs > 0 && p.AtMost {
			total = "≤ " + total
		}
		if standings.Name == "" {
			languages, row.Days = strings.Join(p.Languages, ", "), t.daysOf(p.Name)
		}
		solved := fmt.Sprint(p.Solved, " of ", len(t.Overall.Races))
		table.Add(term.Cells(standings.rankOf(p), p.Name, strconv.Itoa(p.Points), solved, total, languages)...)
		section.Rows = append(section.Rows, row)
	}
	over := "no part has a time from everyone, so there is no total"
	if len(standings.Common) > 0 {
		over = "the total is over the " + human.Count(len(standings.Common), "part") + " that everyone with a time has"
	}
	section.Tables, section.Notes = []term.Table{table}, []report.Note{{Tone: term.Faint, Text: over}}
	return section
}

func (t Table) daysOf(member string) (days []dayJSON) {
	for _, day := range t.Days {
		for _, p := range subset.Where(day.Places, func(p Place) bool { return p.Name == member }) {
			days = append(days, dayJSON{Day: day.Name, Points: p.Points, Won: day.isWonBy(p)})
		}
	}
	return days
}

// rankOf writes a member's rank, with "=" if it is shared, or "–" if they have none.
func (s Standings) rankOf(p Place) string {
	tied := slices.ContainsFunc(s.Places, func(o Place) bool { return o.Rank == p.Rank && o.Name != p.Name })
	return report.Place(p.Rank, tied)
}

// isWonBy reports whether a member has the most points. A day that was too noisy to rank has no winner yet.
func (s Standings) isWonBy(p Place) bool { return p.Rank == 1 && !s.isTooNoisy() }

func (s Standings) winners() string {
	var names []string
	for _, p := range subset.Where(s.Places, s.isWonBy) {
		names = append(names, p.Name)
	}
	return cmp.Or(report.SomeOf(names), "nobody")
}

// clocks names those that the races were on.
func (s Standings) clocks() (names []string) {
	for _, race := range s.Races {
		for _, standing := range subset.Where(race.Standings, timing.Standing.Timed) {
			names = append(names, standing.Clock.String())
		}
	}
	return subset.Distinct(names)
}

// troubles says why members have no rank on some parts, which inputs were left out, and
// which races were too noisy. Each is told once, with the parts that it concerns.
func (s Standings) troubles(audience verdict.Audience) []report.Note {
	var told report.Mentions
	for _, race := range s.Races {
		const again = "; the next league races it again"
		if isTooNoisy(race) {
			const noisy = "too noisy to rank, so there are no points for speed"
			told.Add(report.Note{Tone: term.Caution, Text: noisy + again}, race.Part)
		} else if isOfFirstRelease(race.Standings[0].Timing) {
			const older = "ranked by an earlier release, which mixed clocks and allowed for less noise"
			told.Add(report.Note{Tone: term.Caution, Text: older + again}, race.Part)
		}
		for _, n := range report.Disputes(race) {
			told.Add(n, race.Part)
		}
		for _, out := range subset.Where(race.Standings, func(s timing.Standing) bool { return !s.Ranked() }) {
			why := out.Owner + ": " + cmp.Or(out.Reason, string(out.Status))
			told.Add(report.Note{Tone: report.RemarkTone(out), Text: why, Detail: out.For(audience).Detail}, race.Part)
		}
	}
	notes := told.Notes()
	for _, p := range subset.Where(s.Places, func(p Place) bool { return p.Fault != "" }) {
		notes = append(notes, report.Note{Tone: term.Bad, Text: p.Name + ": " + p.Fault})
	}
	return notes
}
