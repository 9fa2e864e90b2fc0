// Package registry holds what puzzle packages declare while the program
// starts. Package puzzle writes to it, and a worker reads it.
package registry

import (
	"math/rand/v2"
	"sync/atomic"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Default is the registry that package puzzle writes to.
var Default Registry

// Registry is a list of declarations, in the order they were made.
type Registry struct {
	Solvers []*Solver
	Params  []*Param
	Abouts  []*About
	Setups  []*Setup
}

// Solver is one implementation of a part.
type Solver struct {
	wire.Solver
	Source Source
	Func   any // as the user gave it
	// Bind readies the solver for any number of solves of one call.
	Bind func(*Call) Bound
}

// Bound is a solver tied to a call. Solve keeps the answer in its own type, so
// that it allocates nothing; Answer boxes it, off the clock.
type Bound struct {
	Solve  func() error
	Answer func() any
	// Sibling is set if Solve answers the other part too. It returns what the last solve found for that.
	Sibling func() (any, error)
}

// Param is a parameter that a puzzle declares.
type Param struct {
	wire.Param
	Source Source
	// Read turns a setting into the value that the solver gets.
	Read func(wire.Arg) (any, error)
}

// About describes a puzzle.
type About struct {
	wire.About
	Source   Source
	Generate func(rng *rand.Rand, size int) string
}

// Setup is work of a puzzle that does not depend on the input.
type Setup struct {
	wire.Setup
	Source Source
	Run    func()
	Used   atomic.Bool // whether a solver has asked for its result
}

// Manifest returns the declarations as plain values.
func (r *Registry) Manifest() wire.Manifest {
	var m wire.Manifest
	for _, s := range r.Solvers {
		s.Declaration, s.Function = s.Source.Declaration(), positionOf(s.Func)
		m.Solvers = append(m.Solvers, s.Solver)
	}
	for _, p := range r.Params {
		p.Declaration = p.Source.Declaration()
		m.Params = append(m.Params, p.Param)
	}
	for _, a := range r.Abouts {
		a.Declaration = a.Source.Declaration()
		m.Abouts = append(m.Abouts, a.About)
	}
	for _, s := range r.Setups {
		s.Declaration = s.Source.Declaration()
		m.Setups = append(m.Setups, s.Setup)
	}
	return m
}

// Solver returns the named solver of a part, or nil.
func (r *Registry) Solver(part, name string) *Solver {
	return find(r.Solvers, func(s *Solver) bool { return s.Part == part && s.Name == name })
}

// Param returns the named parameter of a puzzle, or nil.
func (r *Registry) Param(puzzle, name string) *Param {
	return find(r.Params, func(p *Param) bool { return p.Puzzle == puzzle && p.Name == name })
}

// About returns a puzzle's description, or nil.
func (r *Registry) About(puzzle string) *About {
	return find(r.Abouts, func(a *About) bool { return a.Puzzle == puzzle })
}

func find[T any](all []*T, matches func(*T) bool) *T {
	for _, one := range all {
		if matches(one) {
			return one
		}
	}
	return nil
}
