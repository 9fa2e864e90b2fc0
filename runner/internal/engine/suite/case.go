package suite

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/worker"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// Case is an input for one part: a stored case, or one given on the spot.
type Case struct {
	Name    string
	Path    string // the file to name in messages, if there is one
	Private bool

	// Load reads the input and its parameters. It is not cached, so that only
	// the inputs in use are in memory.
	Load func() (worker.Input, error)
	// Golden reads the accepted answer, which is nil if there is none.
	Golden func() (*string, error)
}

// NoGolden is the [Case.Golden] of a case that is not to be checked.
func NoGolden() (*string, error) { return nil, nil }

// Given is an input that is not a stored case, or the reason why it cannot be read.
type Given struct {
	Name, Path string
	Stored     string
	Err        error
}

// Case returns the input as a case with the given parameters and no golden.
func (g Given) Case(args []registry.Arg) *Case {
	if g.Err == nil && text.Clean(g.Stored) == "" {
		g.Err = fmt.Errorf("%s is empty; put the puzzle's input in it", g.Name)
	}
	return &Case{Name: g.Name, Path: g.Path, Golden: NoGolden, Load: func() (worker.Input, error) {
		return worker.Input{Stored: g.Stored, Args: args}, g.Err
	}}
}

// cases returns what a query feeds a part, before narrowing by name.
func (s *Suite) cases(part *catalog.Part, q Query, args []registry.Arg) ([]*Case, error) {
	if q.Input != nil {
		return []*Case{q.Input.Case(args)}, nil
	}
	stored, err := s.Workspace.Cases(part.Puzzle.Name)
	if err != nil {
		return nil, err
	}
	var cases []*Case
	for _, c := range stored {
		s.checkParts(c, part.Puzzle)
		if !c.Feeds(part.Number) {
			continue
		}
		next := &Case{Name: c.Name, Path: c.Path(), Private: c.Private, Load: loader(c, part.Puzzle, args), Golden: NoGolden}
		if len(q.Params) == 0 {
			next.Golden = func() (*string, error) { return s.Workspace.Golden(part.Name, c.Name) }
		}
		cases = append(cases, next)
	}

	// The samples may carry the goldens of their builder's private cases.
	if len(q.Params) == 0 && s.Workspace.OnDisk() == nil {
		goldens, err := s.Workspace.Goldens(part.Name)
		if err != nil {
			return nil, err
		}
		for _, name := range goldens {
			if !slices.ContainsFunc(stored, func(c *workspace.Case) bool { return c.Name == name }) {
				cases = append(cases, absent(name, workspace.ErrNoInput))
			}
		}
	}
	if len(cases) == 0 {
		return []*Case{absent("", registry.Skip("it has no case yet; add inputs/"+part.Puzzle.Name+"/example.txt"))}, nil
	}
	slices.SortFunc(cases, func(a, b *Case) int { return catalog.Compare(a.Name, b.Name) })
	return cases, nil
}

// checkParts turns a case that would feed no part, and so never be noticed, into a fault.
func (s *Suite) checkParts(c *workspace.Case, puzzle *catalog.Puzzle) {
	if !slices.ContainsFunc(s.Catalog.Parts, func(p *catalog.Part) bool { return p.Puzzle == puzzle && c.Feeds(p.Number) }) {
		c.Err = fmt.Errorf("%s.toml says parts = %v, but %s has no such part; correct it", c.Name, c.Parts, puzzle.Name)
		c.Parts = nil
	}
}

// absent returns a case that has no input. If it has one elsewhere, it is private.
func absent(name string, reason error) *Case {
	return &Case{Name: name, Private: name != "", Golden: NoGolden, Load: func() (worker.Input, error) { return worker.Input{}, reason }}
}

func loader(c *workspace.Case, puzzle *catalog.Puzzle, overrides []registry.Arg) func() (worker.Input, error) {
	return func() (worker.Input, error) {
		stored, err := c.Read()
		if err != nil {
			return worker.Input{}, err
		}
		args, err := c.Args(puzzle)
		for _, arg := range overrides {
			args = SetArg(args, arg)
		}
		return worker.Input{Stored: stored, Args: args}, err
	}
}

// SetArg returns the settings with one added, in place of any of its name.
func SetArg(args []registry.Arg, arg registry.Arg) []registry.Arg {
	return append(slices.DeleteFunc(args, func(a registry.Arg) bool { return a.Name == arg.Name }), arg)
}

// ParseParams reads KEY=VALUE settings, and gives each to the puzzles that
// declare it. Files are read from the current folder.
func ParseParams(settings []string, puzzles []*catalog.Puzzle) (map[*catalog.Puzzle][]registry.Arg, error) {
	args := map[*catalog.Puzzle][]registry.Arg{}
	for _, setting := range settings {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, usage.Errorf("--param takes KEY=VALUE, not %q", setting)
		}
		owners := slices.DeleteFunc(slices.Clone(puzzles), func(p *catalog.Puzzle) bool { return p.Param(name) == nil })
		if len(owners) == 0 {
			return nil, usage.Errorf("%w", catalog.UnknownParam(name, puzzles...))
		}
		for _, puzzle := range owners {
			arg, err := puzzle.Arg(name, value, readParamFile)
			if err != nil {
				return nil, usage.Errorf("%w", err)
			}
			args[puzzle] = SetArg(args[puzzle], arg)
		}
	}
	return args, nil
}

func readParamFile(path string) (registry.Arg, error) {
	stored, err := workspace.ReadFile(path)
	if err != nil {
		return registry.Arg{}, err
	}
	abs, err := filepath.Abs(path)
	return registry.Arg{Path: abs, File: stored}, err
}
