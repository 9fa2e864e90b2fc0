// Package catalog arranges the registered solvers by puzzle and part, and
// picks parts by selector.
package catalog

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/store/settings"
)

// Catalog lists every part, in natural order.
type Catalog struct {
	Parts []*Part
}

// Puzzle is a group of parts that share their inputs and parameters.
type Puzzle struct {
	registry.About
	Name   string
	Params []*registry.Param
}

// Part is what has an answer.
type Part struct {
	Name    string
	Number  int
	Puzzle  *Puzzle
	Solvers []*Solver // the main solver first, then rivals by name
}

// Solver is one implementation of a part.
type Solver struct {
	Name  string
	Rival *settings.Rival // for a command, with its placeholders filled in; nil for Go code
}

// New arranges a registry that has passed its check.
func New(r *registry.Registry) *Catalog {
	c := &Catalog{}
	puzzles := map[string]*Puzzle{}
	parts := map[string]*Part{}
	for _, s := range r.Solvers {
		name, number := registry.SplitPart(s.Part)
		if puzzles[name] == nil {
			puzzles[name] = &Puzzle{Name: name}
		}
		if parts[s.Part] == nil {
			parts[s.Part] = &Part{Name: s.Part, Number: number, Puzzle: puzzles[name]}
			c.Parts = append(c.Parts, parts[s.Part])
		}
		parts[s.Part].add(&Solver{Name: s.Name})
	}
	for _, p := range r.Params {
		puzzles[p.Puzzle].Params = append(puzzles[p.Puzzle].Params, p)
	}
	for _, about := range r.Abouts {
		puzzles[about.Puzzle].About = *about
	}
	for _, p := range puzzles {
		if p.Year == 0 {
			p.Year, p.Day = DateInName(p.Name)
		}
	}
	slices.SortFunc(c.Parts, func(a, b *Part) int { return Compare(a.Name, b.Name) })
	return c
}

// Of returns a catalog of parts that are known only by name, such as those of
// saved runs. Where this catalog has a part's puzzle, it shares its description.
func (c *Catalog) Of(names []string) *Catalog {
	var r registry.Registry
	for _, name := range names {
		r.Solvers = append(r.Solvers, &registry.Solver{Part: name, Name: registry.Main})
	}
	named := New(&r)
	for _, part := range named.Parts {
		for _, known := range c.Parts {
			if known.Puzzle.Name == part.Puzzle.Name {
				part.Puzzle = known.Puzzle
			}
		}
	}
	return named
}

// HasDropped reports whether a part is here without the named solver.
func (c *Catalog) HasDropped(part, solver string) bool {
	return slices.ContainsFunc(c.Parts, func(p *Part) bool {
		return p.Name == part && !slices.ContainsFunc(p.Solvers, func(s *Solver) bool { return s.Name == solver })
	})
}

func (p *Part) add(solver *Solver) {
	at := slices.IndexFunc(p.Solvers, func(s *Solver) bool { return CompareSolvers(solver.Name, s.Name) < 0 })
	if at < 0 {
		at = len(p.Solvers)
	}
	p.Solvers = slices.Insert(p.Solvers, at, solver)
}

// DateInName reads the year and day from a name like "2023-day5". Both are 0 for any other.
func DateInName(name string) (year, day int) {
	if _, err := fmt.Sscanf(name+"$", "%4d-day%d$", &year, &day); err != nil || day < 1 {
		return 0, 0
	}
	return year, day
}

// Puzzles returns the puzzles of some parts, each once.
func Puzzles(parts []*Part) []*Puzzle {
	var puzzles []*Puzzle
	for _, part := range parts {
		if !slices.Contains(puzzles, part.Puzzle) {
			puzzles = append(puzzles, part.Puzzle)
		}
	}
	return puzzles
}

// Param returns the named parameter, or nil.
func (p *Puzzle) Param(name string) *registry.Param {
	for _, param := range p.Params {
		if param.Name == name {
			return param
		}
	}
	return nil
}
