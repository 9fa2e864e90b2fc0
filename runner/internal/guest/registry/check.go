package registry

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Check reports every faulty declaration, each with its source position.
func (r *Registry) Check() error {
	var faults []error
	fault := func(at Source, format string, args ...any) {
		faults = append(faults, fmt.Errorf("%s: %s", at, fmt.Sprintf(format, args...)))
	}
	type declaration struct{ kind, owner, name string }
	seen := map[declaration]Source{}
	once := func(d declaration, at Source) {
		if first, ok := seen[d]; ok {
			fault(at, "%s %q of %s is declared twice, first at %s; rename or remove one", d.kind, d.name, d.owner, first)
			return
		}
		seen[d] = at
		if err := errors.Join(CheckName(d.owner), CheckName(d.name)); err != nil {
			fault(at, "%v", err)
		}
	}

	puzzles := map[string]bool{}
	for _, s := range r.Solvers {
		puzzle, _ := SplitPart(s.Part)
		puzzles[puzzle] = true
		once(declaration{"solver", s.Part, s.Name}, s.Source)
		if s.Fault != "" {
			fault(s.Source, "solver %q of %s cannot be used: %s", s.Name, s.Part, s.Fault)
		}
		if s.Name != Main && r.Solver(s.Part, Main) == nil {
			fault(s.Source, "rival %q has no main solver; call puzzle.Register(%q, …) too", s.Name, s.Part)
		}
	}
	attach := func(d declaration, at Source) {
		once(d, at)
		if !puzzles[d.owner] {
			fault(at, "%s %q is for %q, which is not a registered puzzle; name the puzzle, without -part<N>", d.kind, d.name, d.owner)
		}
	}
	for _, p := range r.Params {
		attach(declaration{"parameter", p.Puzzle, p.Name}, p.Source)
	}
	for _, a := range r.Abouts {
		attach(declaration{"description", a.Puzzle, a.Puzzle}, a.Source)
	}
	return errors.Join(faults...)
}

// CheckName says why a name cannot be that of a part, solver or parameter, if
// it cannot. Such names must be safe in a file name, a URL and a shell.
func CheckName(name string) error {
	const maxLength = 100
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	if name == "" || len(name) > maxLength || !strings.Contains(letters, name[:1]) || strings.Trim(name, letters+"-_.") != "" {
		return fmt.Errorf("%q cannot be a name: use up to %d letters, digits, '-', '_' and '.', starting with a letter or digit", name, maxLength)
	}
	return nil
}

// SplitPart returns a part's puzzle and its number. A part without a final
// "-part<N>" is its puzzle's part 1.
func SplitPart(part string) (puzzle string, number int) {
	const suffix = "-part"
	if i := strings.LastIndex(part, suffix); i > 0 {
		if n, err := strconv.ParseUint(part[i+len(suffix):], 10, 16); err == nil {
			return part[:i], int(n)
		}
	}
	return part, 1
}
