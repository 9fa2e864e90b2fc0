package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Check reports every faulty declaration in the manifest of one of the
// catalog's builds, each with its source position.
func (c *Catalog) Check(m wire.Manifest) error {
	var faults []error
	fault := func(at wire.Declaration, format string, args ...any) {
		faults = append(faults, fmt.Errorf("%s: %s", at.Position, fmt.Sprintf(format, args...)))
	}
	type declared struct{ kind, owner, name string }
	seen := map[declared]wire.Declaration{}
	once := func(d declared, at wire.Declaration) {
		if first, ok := seen[d]; ok {
			fault(at, "%s %q of %s is declared twice, first at %s; rename or remove one",
				d.kind, d.name, d.owner, first.Position)
			return
		}
		seen[d] = at
		if err := errors.Join(wire.CheckName(d.owner), wire.CheckName(d.name)); err != nil {
			fault(at, "%v", err)
		}
	}

	for _, s := range m.Solvers {
		once(declared{"solver", s.Part, s.Name}, s.Declaration)
		if s.Fault != "" {
			fault(s.Declaration, "solver %q of %s cannot be used: %s", s.Name, s.Part, s.Fault)
		}
		if s.Name != wire.Main && c.HasDropped(s.Part, wire.Main) {
			fault(s.Declaration, "rival %q has no main solver; call puzzle.Register(%q, …) too", s.Name, s.Part)
		}
	}
	attach := func(d declared, at wire.Declaration) {
		once(d, at)
		if c.Puzzle(d.owner) == nil {
			fault(at, "%s %q is for %q, which is not a registered puzzle; name the puzzle, without -part<N>",
				d.kind, d.name, d.owner)
		}
	}
	for _, p := range m.Params {
		attach(declared{"parameter", p.Puzzle, p.Name}, p.Declaration)
	}
	for _, a := range m.Abouts {
		attach(declared{"description", a.Puzzle, a.Puzzle}, a.Declaration)
		if _, err := event.Find(a.Site); err != nil {
			fault(a.Declaration, "%v", err)
		}
	}
	for _, s := range m.Setups {
		attach(declared{"set-up", s.Puzzle, s.Name}, s.Declaration)
	}
	return errors.Join(faults...)
}

// Clashes describes each number that several parts of a puzzle have, as "a" and "a-part01" have 1.
func (c *Catalog) Clashes(puzzle *Puzzle) []string {
	byNumber := map[int][]string{}
	for _, part := range c.Parts {
		if part.Puzzle == puzzle {
			byNumber[part.Number] = append(byNumber[part.Number], part.Name)
		}
	}
	var clashes []string
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		if parts := byNumber[number]; len(parts) > 1 {
			clashes = append(clashes, fmt.Sprintf("the names %s clash: each is taken as part %d of %s; "+
				"renumber them, or keep one and make the others its rivals",
				strings.Join(parts, ", "), number, puzzle.Name))
		}
	}
	return clashes
}
