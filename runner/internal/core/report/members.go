package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// leagueTitle starts the title of a league's standings, and languageTitle that of those in one language.
const (
	leagueTitle   = "League standings"
	languageTitle = "In "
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

// Sections returns the overall standings, those of each language, and if asked each part's ranking with the time of each input.
func (l League) Sections(perCase bool) []Section {
	sections := []Section{l.section(leagueTitle+" on "+l.Machine.String(), l.Overall)}
	sections[0].Notes = append(sections[0].Notes, l.Notes()...)
	for _, language := range l.Languages {
		section := l.section(languageTitle+language.Language, language)
		if len(l.Languages) == 1 { // the table would be the same again
			sections[0].Rows = append(sections[0].Rows, section.Rows...)
		} else {
			sections = append(sections, section)
		}
	}
	for _, race := range l.Races {
		if perCase {
			sections = append(sections, race.Section(true))
		}
	}
	return sections
}

func (l League) section(title string, standings Standings) Section {
	section := Section{Title: title}
	table := term.Table{Columns: []term.Column{
		{Title: "rank", Right: true}, {Title: "member"}, {Title: "points", Right: true}, {Title: "solved", Right: true}, {Title: "total", Right: true}, {Title: "language"},
	}}
	for _, p := range standings.Places {
		row := memberJSON{
			Member: p.Name, Language: standings.Language, Points: p.Points, Solved: p.Solved, AtMost: p.AtMost, Common: len(standings.Common),
			Languages: p.Languages, Commit: p.Commit, Error: p.Fault, Machine: l.Machine.String(),
		}
		var total, languages string
		if p.Rank > 0 {
			row.Rank = &p.Rank
		}
		if p.TotalNs > 0 {
			row.Total, total = new(rounded(p.TotalNs)), map[bool]string{true: "≤ "}[p.AtMost]+human.Nanoseconds(p.TotalNs)
		}
		if standings.Language == "" {
			languages = strings.Join(p.Languages, ", ")
		}
		table.Add(term.Cells(standings.Place(p), p.Name, strconv.Itoa(p.Points), fmt.Sprint(p.Solved, " of ", standings.Parts), total, languages)...)
		section.Rows = append(section.Rows, row)
	}
	over := "no part has a time from everyone, so there is no total"
	if len(standings.Common) > 0 {
		over = "the total is over the " + human.Count(len(standings.Common), "part") + " that everyone with a time has"
	}
	section.Tables, section.Notes = []term.Table{table}, []Note{{Tone: term.Faint, Text: over}}
	return section
}

// Place writes a member's rank, with "=" if it is shared, or "–" if they have none.
func (s Standings) Place(p Place) string {
	return place(p.Rank, slices.ContainsFunc(s.Places, func(other Place) bool { return other.Rank == p.Rank && other.Name != p.Name }))
}

// Notes says why members have no rank on some parts, and which inputs are disputed. Parts with the same reason share a note.
func (l League) Notes() (notes []Note) {
	for _, m := range l.Members {
		if m.Fault != "" {
			notes = append(notes, Note{Tone: term.Bad, Text: m.Name + ": " + m.Fault})
		}
	}
	var remarks []Note
	parts := map[Note][]string{}
	note := func(part string, n Note) {
		remarks, parts[n] = distinct(append(remarks, n)), append(parts[n], part)
	}
	for _, race := range l.Races {
		for _, n := range race.disputes() {
			note(race.Part, n)
		}
		for _, s := range race.Standings {
			if !s.Ranked() {
				note(race.Part, Note{Tone: toneOf(s), Text: s.Owner + ": " + cmp.Or(s.Reason, string(s.Status))})
			}
		}
	}
	for _, n := range remarks {
		const mostNamed = 2
		where := strings.Join(parts[n][:min(len(parts[n]), mostNamed)], ", ")
		if more := len(parts[n]) - mostNamed; more > 0 {
			where += fmt.Sprintf(" and %d more", more)
		}
		notes = append(notes, Note{Tone: n.Tone, Text: where + ": " + n.Text})
	}
	return notes
}

// disputes returns a note for each input that a league's race has left out.
func (r Race) disputes() (notes []Note) {
	for _, name := range r.Standings[0].Disputed {
		notes = append(notes, Note{Tone: term.Caution, Text: "the input of " + name + " is disputed, and left out: it has no golden, and no answer has a majority"})
	}
	return notes
}

// splitLeague parts a README's leaderboard into a league's standings, which stand first, and the rest.
func splitLeague(markdown string) (league, rest string) {
	if !strings.HasPrefix(strings.TrimSpace(markdown), "**"+leagueTitle) {
		return "", markdown
	}
	if at := strings.Index(markdown, "\n**On "); at >= 0 {
		return strings.TrimSpace(markdown[:at]) + "\n", markdown[at+1:]
	}
	return strings.TrimSpace(markdown) + "\n", ""
}
