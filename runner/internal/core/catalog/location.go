package catalog

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Location is a place in a solver's source. The zero value is an unknown one.
type Location struct {
	File string // absolute
	Line int    // 0 for the whole file
}

// Declared returns what a Go solver's build says of it.
func (s *Solver) Declared(part *Part) wire.Solver {
	all := s.Build.Manifest.Solvers
	if i := slices.IndexFunc(all, func(d wire.Solver) bool { return d.Part == part.Name && d.Name == s.Name }); i >= 0 {
		return all[i]
	}
	return wire.Solver{}
}
