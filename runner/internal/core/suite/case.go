package suite

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// cases returns what a query feeds a part, of the cases that a filter keeps.
func (s *Suite) cases(part *catalog.Part, q Query, args []wire.Arg, names *filter) ([]*catalog.Case, error) {
	kept := func(cases ...*catalog.Case) []*catalog.Case {
		return subset.Where(cases, func(c *catalog.Case) bool { return names.keeps(c.Name) })
	}
	if q.Input != nil {
		return kept(q.Input.With(args)), nil
	}
	stored, err := s.Workspace.Cases(part.Puzzle.Name)
	if err != nil {
		return nil, err
	}
	for _, c := range stored {
		s.checkParts(c, part.Puzzle)
	}
	feeding := subset.Where(stored, func(c *workspace.Case) bool { return c.Feeds(part.Number) })
	elsewhere, err := s.casesElsewhere(part, q, stored)
	if err != nil {
		return nil, err
	}
	if len(feeding)+len(elsewhere) == 0 {
		return kept(absent("", wire.Skip(workspace.AdviceOnNoCase(part, stored)))), nil
	}
	cases := kept(elsewhere...)
	for _, c := range feeding {
		if !names.keeps(c.Name) {
			continue
		}
		next := &catalog.Case{Name: c.Name, Path: c.Path(), Private: c.IsPrivate(), Load: loader(c, part, stored)}
		next.Golden = func() (*string, error) { return s.Workspace.Golden(part.Name, c.Name) }
		if len(q.Params) > 0 {
			next = next.With(args)
		}
		cases = append(cases, next)
	}
	slices.SortFunc(cases, func(a, b *catalog.Case) int { return catalog.Compare(a.Name, b.Name) })
	return cases, nil
}

// casesElsewhere returns a case for each of a part's goldens that has no stored one.
func (s *Suite) casesElsewhere(part *catalog.Part, q Query, stored []*workspace.Case) (cases []*catalog.Case, _ error) {
	// No golden applies with parameters, and the samples may carry those of their builder's private cases.
	if len(q.Params) > 0 || s.Workspace.Root == "" {
		return nil, nil
	}
	goldens, err := s.Workspace.Goldens(part.Name)
	for _, name := range goldens {
		if !slices.ContainsFunc(stored, func(c *workspace.Case) bool { return c.Name == name }) {
			cases = append(cases, absent(name, workspace.ErrNoInput))
		}
	}
	return cases, err
}

// checkParts turns a case that would feed no part, and so never be noticed, into a fault.
func (s *Suite) checkParts(c *workspace.Case, puzzle *catalog.Puzzle) {
	if slices.ContainsFunc(c.Parts, func(n int) bool { return slices.Contains(puzzle.Date().CaseParts(n), n) }) {
		return // a part's input may come before its solver
	}
	if !slices.ContainsFunc(s.Catalog.Parts, func(p *catalog.Part) bool {
		return p.Puzzle == puzzle && c.Feeds(p.Number)
	}) {
		c.Err = fmt.Errorf("%s.toml says parts = %v, but %s has no such part; correct it", c.Name, c.Parts, puzzle.Name)
		c.Parts = nil
	}
}

// absent returns a case that has no input. If it has one elsewhere, it is private.
func absent(name string, reason error) *catalog.Case {
	return &catalog.Case{
		Name: name, Private: name != "", OnlyGolden: name != "", Golden: catalog.NoGolden,
		Load: func() (wire.Input, error) { return wire.Input{}, reason },
	}
}

func loader(c *workspace.Case, part *catalog.Part, stored []*workspace.Case) func() (wire.Input, error) {
	return func() (wire.Input, error) {
		input, err := c.Load()
		if err != nil {
			return wire.Input{}, err
		}
		input.Companions, input.Timeout = companions(c, part, stored), time.Duration(c.Timeout)
		input.Args, err = c.Args(part.Puzzle)
		return input, err
	}
}

// companions returns the inputs that a case's account has for the day's other parts, where each part has its own.
// A public case is given no private one, which a program's output could quote.
func companions(c *workspace.Case, part *catalog.Part, stored []*workspace.Case) map[int]string {
	date := part.Puzzle.Date()
	account, isAccounts := strings.CutSuffix(c.Name, date.Case("", part.Number))
	if len(date.PartsApart(part.Number)) == 0 || !isAccounts {
		return nil
	}
	texts := map[int]string{}
	for _, other := range stored {
		for _, n := range other.Parts {
			if other == c || other.Name != date.Case(account, n) || other.IsPrivate() && !c.IsPrivate() {
				continue
			}
			if content, err := other.Read(); err == nil { // its own part reports one that cannot be read
				texts[n] = content
			}
		}
	}
	return texts
}

// ParseParams reads KEY=VALUE settings, and gives each to the puzzles that
// declare it. Files are read from the current folder.
func ParseParams(settings []string, puzzles []*catalog.Puzzle) (map[*catalog.Puzzle][]wire.Arg, error) {
	args := map[*catalog.Puzzle][]wire.Arg{}
	for _, setting := range settings {
		name, value, err := cutSetting(setting)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(puzzles, func(p *catalog.Puzzle) bool { return p.Param(name) != nil }) {
			return nil, usage.Errorf("%w", catalog.UnknownParam(name, puzzles...))
		}
		for _, puzzle := range puzzles {
			if puzzle.Param(name) == nil {
				continue
			}
			arg, err := puzzle.Arg(name, value, readParamFile)
			if err != nil {
				return nil, usage.Errorf("%w", err)
			}
			args[puzzle] = catalog.SetArg(args[puzzle], arg)
		}
	}
	return args, nil
}

// ParseUnchecked reads KEY=VALUE settings for a puzzle that does not declare them yet.
func ParseUnchecked(settings []string) ([]wire.Arg, error) {
	var args []wire.Arg
	for _, setting := range settings {
		name, value, err := cutSetting(setting)
		if err != nil {
			return nil, err
		}
		args = catalog.SetArg(args, wire.Arg{Name: name, Value: value})
	}
	return args, nil
}

func cutSetting(setting string) (name, value string, err error) {
	name, value, ok := strings.Cut(setting, "=")
	if !ok || name == "" {
		return "", "", usage.Errorf("--param takes KEY=VALUE, not %q", setting)
	}
	return name, value, nil
}

func readParamFile(path string) (wire.Arg, error) {
	stored, err := workspace.ReadFile(path)
	if err != nil {
		return wire.Arg{}, err
	}
	abs, err := filepath.Abs(path)
	return wire.Arg{Path: abs, File: stored.Text}, err
}
