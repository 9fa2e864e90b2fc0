package report

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// partJSON is a line of `runner list --json`. Users' scripts depend on its fields.
type partJSON struct {
	Part      string      `json:"part"`
	Puzzle    string      `json:"puzzle"`
	Title     string      `json:"title,omitempty"`
	Site      string      `json:"site,omitempty"`
	Year      int         `json:"year,omitempty"`
	Day       int         `json:"day,omitempty"`
	Generator bool        `json:"generator"`
	Solvers   []string    `json:"solvers"`
	Cases     []caseJSON  `json:"cases"`
	Params    []paramJSON `json:"params"`
}

type caseJSON struct {
	Name    string `json:"name"`
	Private bool   `json:"private"`
	Golden  bool   `json:"golden"`
}

type paramJSON struct {
	Name    string    `json:"name"`
	Kind    wire.Kind `json:"type"`
	Default string    `json:"default"`
	Choices []string  `json:"choices,omitempty"`
	Help    string    `json:"help"`
}

func describe(group catalog.Group) partJSON {
	puzzle := group.Part.Puzzle
	part := partJSON{
		Part: group.Part.Name, Puzzle: puzzle.Name, Title: puzzle.Title,
		Site: puzzle.Site, Year: puzzle.Year, Day: puzzle.Day, Generator: puzzle.Generates,
		Cases: []caseJSON{}, Params: []paramJSON{},
	}
	for _, p := range puzzle.Params {
		part.Params = append(part.Params, paramJSON{p.Name, p.Kind, p.Default, p.Choices, p.Help})
	}
	for _, solver := range group.Solvers {
		part.Solvers = append(part.Solvers, solver.Name)
	}
	for _, c := range group.Cases {
		if c.Name != "" {
			golden, _ := c.Golden() // running the case reports one that cannot be read
			part.Cases = append(part.Cases, caseJSON{Name: c.Name, Private: c.Private, Golden: golden != nil})
		}
	}
	return part
}

// List returns the parts of a plan, then their puzzles' parameters.
func List(plan catalog.Plan) []Section {
	table := newTable(left("part"), prose("title"), prose("solvers"), prose("cases"))
	var rows []any
	for _, group := range plan {
		part := describe(group)
		cases := make([]string, len(part.Cases))
		for i, c := range part.Cases {
			if cases[i] = c.Name; c.Private {
				cases[i] += " (private)"
			}
		}
		table.Add(term.Cells(part.Part, part.Title, strings.Join(part.Solvers, "\n"), strings.Join(cases, "\n"))...)
		rows = append(rows, part)
	}
	sections := []Section{{Tables: []term.Table{table}, Rows: rows}}

	for _, puzzle := range plan.Puzzles() {
		if len(puzzle.Params) == 0 {
			continue
		}
		table := newTable(left("parameter"), left("type"), prose("default"), prose("help"))
		for _, p := range puzzle.Params {
			help := p.Help
			if p.Choices != nil {
				help += fmt.Sprintf(" (%s)", strings.Join(p.Choices, ", "))
			}
			table.Add(term.Cells(p.Name, string(p.Kind), p.Default, help)...)
		}
		sections = append(sections, Section{Title: puzzle.Name, Tables: []term.Table{table}})
	}
	return sections
}
