// Package catalog arranges the solvers of some builds by puzzle and part, and
// picks parts by selector.
package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Catalog lists every part, in natural order.
type Catalog struct {
	Parts []*Part
	// Unnamed is a package that may hold more of the selected parts, but does not build and so cannot name them.
	Unnamed string
}

// Puzzle is a group of parts that share their inputs and parameters.
type Puzzle struct {
	wire.About
	Name      string
	Params    []wire.Param
	Describer *Build // which has its generator, if it has one
	Fault     error  // why a build with one of its main solvers cannot be started, and so may hide a generator
}

// Part is what has an answer.
type Part struct {
	Name    string
	Number  int
	Puzzle  *Puzzle
	Solvers []*Solver // the main solver first, then rivals by name
}

// Solver is one implementation of a part: Go code in a build, or a program.
type Solver struct {
	Name    string
	Joint   bool // one solve answers the puzzle's other parts too
	Build   *Build
	Program *Program // with its placeholders filled in
}

// Merge arranges what some builds declare. Where two declare the same, the first has it.
func Merge(builds ...*Build) *Catalog {
	c := &Catalog{}
	puzzles := map[string]*Puzzle{}
	parts := map[string]*Part{}
	for _, build := range builds {
		for _, s := range build.Manifest.Solvers {
			name, number := wire.SplitPart(s.Part)
			if puzzles[name] == nil {
				puzzles[name] = &Puzzle{Name: name}
			}
			if parts[s.Part] == nil {
				parts[s.Part] = &Part{Name: s.Part, Number: number, Puzzle: puzzles[name]}
				c.Parts = append(c.Parts, parts[s.Part])
			}
			parts[s.Part].add(&Solver{Name: s.Name, Joint: s.Joint, Build: build})
		}
	}
	for _, part := range c.Parts {
		if main := part.Solver(wire.Main); main != nil {
			part.Puzzle.Fault = cmp.Or(part.Puzzle.Fault, main.Fault())
		}
	}
	for _, build := range builds {
		for _, param := range build.Manifest.Params {
			if p := puzzles[param.Puzzle]; p != nil && p.Param(param.Name) == nil {
				p.Params = append(p.Params, param)
			}
		}
		for _, about := range build.Manifest.Abouts {
			if p := puzzles[about.Puzzle]; p != nil && p.Describer == nil {
				p.About, p.Describer = about, build
			}
		}
	}
	for _, p := range puzzles {
		p.settleDate()
	}
	slices.SortFunc(c.Parts, func(a, b *Part) int { return Compare(a.Name, b.Name) })
	return c
}

// Of returns a catalog of parts that are known only by name, such as those of
// saved runs. Where this catalog has a part's puzzle, it shares its description.
func (c *Catalog) Of(parts ...string) *Catalog {
	var only Build
	for _, name := range parts {
		only.Manifest.Solvers = append(only.Manifest.Solvers, wire.Solver{Part: name, Name: wire.Main})
	}
	named := Merge(&only)
	for _, part := range named.Parts {
		if known := c.Puzzle(part.Puzzle.Name); known != nil {
			part.Puzzle = known
		}
	}
	return named
}

// With is like [Catalog.Of] for this catalog's own parts and some more.
func (c *Catalog) With(parts ...string) *Catalog {
	for _, part := range c.Parts {
		parts = append(parts, part.Name)
	}
	return c.Of(parts...)
}

// Part returns the named part, or nil.
func (c *Catalog) Part(name string) *Part {
	if i := slices.IndexFunc(c.Parts, func(p *Part) bool { return p.Name == name }); i >= 0 {
		return c.Parts[i]
	}
	return nil
}

// Puzzle returns the named puzzle, or nil.
func (c *Catalog) Puzzle(name string) *Puzzle {
	if i := slices.IndexFunc(c.Parts, func(p *Part) bool { return p.Puzzle.Name == name }); i >= 0 {
		return c.Parts[i].Puzzle
	}
	return nil
}

// HasDropped reports whether a part is here without the named solver.
func (c *Catalog) HasDropped(part, solver string) bool {
	p := c.Part(part)
	return p != nil && p.Solver(solver) == nil
}

// Solver returns the named solver, or nil.
func (p *Part) Solver(name string) *Solver {
	if at, found := p.place(name); found {
		return p.Solvers[at]
	}
	return nil
}

// add adds a solver, unless the part has one of its name, and reports whether it did.
func (p *Part) add(solver *Solver) bool {
	at, found := p.place(solver.Name)
	if !found {
		p.Solvers = slices.Insert(p.Solvers, at, solver)
	}
	return !found
}

func (p *Part) place(solver string) (int, bool) {
	return slices.BinarySearchFunc(p.Solvers, solver, func(s *Solver, name string) int {
		return CompareSolvers(s.Name, name)
	})
}

// settleDate takes from the puzzle's name what its description leaves out, and spells its site as a day does.
func (p *Puzzle) settleDate() {
	date := event.InName(p.Name)
	if c, err := event.Find(cmp.Or(p.Site, date.Site)); err == nil && p.Year != 0 {
		date = c.Day(p.Year, p.Day)
	}
	p.Site, p.Year, p.Day = date.Site, date.Year, date.Day
}

// Date returns the puzzle's day, which is the zero one if it is on no site's calendar.
func (p *Puzzle) Date() event.Day { return event.Day{Site: p.Site, Year: p.Year, Day: p.Day} }

// Puzzles returns the puzzles of some parts, each once.
func Puzzles(parts []*Part) []*Puzzle {
	puzzles := make([]*Puzzle, len(parts))
	for i, part := range parts {
		puzzles[i] = part.Puzzle
	}
	return subset.Distinct(puzzles)
}

// Param returns the named parameter, or nil.
func (p *Puzzle) Param(name string) *wire.Param {
	if i := slices.IndexFunc(p.Params, func(param wire.Param) bool { return param.Name == name }); i >= 0 {
		return &p.Params[i]
	}
	return nil
}

// CommonName returns the name that the puzzle has whatever its owner calls it: that of its date, if it has one.
func (p *Puzzle) CommonName() string {
	if p.Year == 0 {
		return p.Name
	}
	return p.Date().Puzzle()
}

// CommonName is like [Puzzle.CommonName], for a part.
func (p *Part) CommonName() string {
	if p.Puzzle.Year == 0 {
		return p.Name
	}
	return fmt.Sprint(p.Puzzle.CommonName(), "-part", p.Number)
}
