package wire

import "slices"

// Main is the name of each part's main solver.
const Main = "main"

// Manifest is what a build's puzzles declare, as plain values, in the order of their declaring.
type Manifest struct {
	Solvers []Solver `json:",omitempty"`
	Params  []Param  `json:",omitempty"`
	Abouts  []About  `json:",omitempty"`
	Setups  []Setup  `json:",omitempty"`
}

// Declaration says where something was declared.
type Declaration struct {
	Position string `json:",omitempty"` // the file and line of the call
	Package  string `json:",omitempty"` // whose start-up made the call, through any helpers; empty for a call from main
}

// Solver is one implementation of a part.
type Solver struct {
	Part, Name string
	Joint      bool   `json:",omitempty"` // one solve answers the puzzle's other parts too
	Fault      string `json:",omitempty"` // why it cannot be used, if it cannot
	Function   string `json:",omitempty"` // the file and line of its function, if that has a name
	Declaration
}

// About describes a puzzle.
type About struct {
	Puzzle    string
	Title     string `json:",omitempty"`
	Format    string `json:",omitempty"` // of its input, in words
	Site      string `json:",omitempty"`
	Year, Day int    `json:",omitempty"`
	Generates bool   `json:",omitempty"`
	MaxSize   int    `json:",omitempty"`
	Declaration
}

// Setup is work of a puzzle that does not depend on the input.
type Setup struct {
	Puzzle, Name string
	Declaration
}

// From returns the part of a manifest that some packages declared.
func (m Manifest) From(packages []string) Manifest {
	return m.where(func(_ string, d Declaration) bool { return slices.Contains(packages, d.Package) })
}

// Declarations returns where each thing in a manifest was declared.
func (m Manifest) Declarations() []Declaration {
	var all []Declaration
	for _, s := range m.Solvers {
		all = append(all, s.Declaration)
	}
	for _, p := range m.Params {
		all = append(all, p.Declaration)
	}
	for _, a := range m.Abouts {
		all = append(all, a.Declaration)
	}
	for _, s := range m.Setups {
		all = append(all, s.Declaration)
	}
	return all
}

// For returns the part of a manifest that is about some puzzles.
func (m Manifest) For(puzzles []string) Manifest {
	return m.where(func(puzzle string, _ Declaration) bool { return slices.Contains(puzzles, puzzle) })
}

func (m Manifest) where(keep func(puzzle string, d Declaration) bool) Manifest {
	var kept Manifest
	for _, s := range m.Solvers {
		if puzzle, _ := SplitPart(s.Part); keep(puzzle, s.Declaration) {
			kept.Solvers = append(kept.Solvers, s)
		}
	}
	for _, p := range m.Params {
		if keep(p.Puzzle, p.Declaration) {
			kept.Params = append(kept.Params, p)
		}
	}
	for _, a := range m.Abouts {
		if keep(a.Puzzle, a.Declaration) {
			kept.Abouts = append(kept.Abouts, a)
		}
	}
	for _, s := range m.Setups {
		if keep(s.Puzzle, s.Declaration) {
			kept.Setups = append(kept.Setups, s)
		}
	}
	return kept
}
