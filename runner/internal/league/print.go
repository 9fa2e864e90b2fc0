package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// memberJSON is a line of `runner leaderboard --view members --json`.
type memberJSON struct {
	Member    string   `json:"member"`
	Language  string   `json:"language,omitempty"` // of the standings, unless they are the overall ones
	Rank      *int     `json:"rank"`
	Points    int      `json:"points"`
	Solved    int      `json:"solved"`
	Total     *float64 `json:"total_ns"`
	AtMost    bool     `json:"at_most,omitempty"`
	Common    int      `json:"common_parts"`
	Languages []string `json:"languages,omitempty"`
	Commit    string   `json:"commit,omitempty"`
	Error     string   `json:"error,omitempty"`
	Machine   string   `json:"machine"`
}

// Sections returns the overall standings, those of each language, and if asked each part's ranking with the time
// of each input.
func (t Table) Sections(perCase bool) []report.Section {
	sections := []report.Section{t.section(report.LeagueTitle+" on "+t.Machine.String(), t.Overall)}
	sections[0].Notes = append(sections[0].Notes, t.Notes()...)
	for _, language := range t.Languages {
		section := t.section("In "+language.Language, language)
		if len(t.Languages) == 1 { // the table would be the same again
			sections[0].Rows = append(sections[0].Rows, section.Rows...)
		} else {
			sections = append(sections, section)
		}
	}
	for _, race := range t.Races {
		if perCase {
			sections = append(sections, report.Ranking(race, verdict.Public, true))
		}
	}
	return sections
}

func (t Table) section(title string, standings Standings) report.Section {
	section := report.Section{Title: title}
	table := term.Table{Columns: []term.Column{
		{Title: "rank", Right: true}, {Title: "member"}, {Title: "points", Right: true},
		{Title: "solved", Right: true}, {Title: "total", Right: true}, {Title: "language"},
	}}
	for _, p := range standings.Places {
		row := memberJSON{
			Member: p.Name, Language: standings.Language, Points: p.Points, Solved: p.Solved,
			AtMost: p.AtMost, Common: len(standings.Common), Languages: p.Languages, Commit: p.Commit,
			Error: p.Fault, Machine: t.Machine.String(),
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
		if standings.Language == "" {
			languages = strings.Join(p.Languages, ", ")
		}
		solved := fmt.Sprint(p.Solved, " of ", standings.Parts)
		table.Add(term.Cells(standings.Place(p), p.Name, strconv.Itoa(p.Points), solved, total, languages)...)
		section.Rows = append(section.Rows, row)
	}
	over := "no part has a time from everyone, so there is no total"
	if len(standings.Common) > 0 {
		over = "the total is over the " + human.Count(len(standings.Common), "part") + " that everyone with a time has"
	}
	section.Tables, section.Notes = []term.Table{table}, []report.Note{{Tone: term.Faint, Text: over}}
	return section
}

// Place writes a member's rank, with "=" if it is shared, or "–" if they have none.
func (s Standings) Place(p Place) string {
	tied := slices.ContainsFunc(s.Places, func(o Place) bool { return o.Rank == p.Rank && o.Name != p.Name })
	return report.Place(p.Rank, tied)
}

// Notes says why members have no rank on some parts, and which inputs are disputed. Parts with the same reason
// share a note.
func (t Table) Notes() (notes []report.Note) {
	for _, m := range t.Members {
		if m.Fault != "" {
			notes = append(notes, report.Note{Tone: term.Bad, Text: m.Name + ": " + m.Fault})
		}
	}
	var remarks []report.Note
	parts := map[report.Note][]string{}
	note := func(part string, n report.Note) {
		if parts[n] == nil {
			remarks = append(remarks, n)
		}
		parts[n] = append(parts[n], part)
	}
	for _, race := range t.Races {
		for _, n := range report.Disputes(race) {
			note(race.Part, n)
		}
		for _, s := range race.Standings {
			if !s.Ranked() {
				why := cmp.Or(s.Reason, string(s.Status))
				note(race.Part, report.Note{Tone: report.RemarkTone(s), Text: s.Owner + ": " + why})
			}
		}
	}
	for _, n := range remarks {
		const mostNamed = 2
		where := strings.Join(parts[n][:min(len(parts[n]), mostNamed)], ", ")
		if more := len(parts[n]) - mostNamed; more > 0 {
			where += fmt.Sprintf(" and %d more", more)
		}
		notes = append(notes, report.Note{Tone: n.Tone, Text: where + ": " + n.Text})
	}
	return notes
}
