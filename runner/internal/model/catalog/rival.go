package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/store/settings"
)

// AddRival makes a command a solver of every part that its selector names.
// That may be none: a build can hold just some of a workspace's puzzles.
func (c *Catalog) AddRival(rival settings.Rival) error {
	if rival.Selector == "" || rival.Solver == "" || len(rival.Command) == 0 {
		return errors.New("it needs a selector, a solver name and a command")
	}
	if err := registry.CheckName(rival.Solver); err != nil {
		return err
	}
	for _, part := range c.match(rival.Selector) {
		if slices.ContainsFunc(part.Solvers, func(s *Solver) bool { return s.Name == rival.Solver }) {
			return fmt.Errorf("%s has a solver %q already; choose another name", part.Name, rival.Solver)
		}
		filled := rival
		filled.Command, filled.Build = part.fill(rival.Command), part.fill(rival.Build)
		part.add(&Solver{Name: rival.Solver, Rival: &filled})
	}
	return nil
}

func (p *Part) fill(args []string) []string {
	placeholders := strings.NewReplacer(
		"{puzzle}", p.Puzzle.Name,
		"{year}", strconv.Itoa(p.Puzzle.Year),
		"{day}", strconv.Itoa(p.Puzzle.Day),
		"{day02}", fmt.Sprintf("%02d", p.Puzzle.Day),
		"{part}", strconv.Itoa(p.Number),
	)
	filled := make([]string, len(args))
	for i, arg := range args {
		filled[i] = placeholders.Replace(arg)
	}
	return filled
}

// IsCommand reports whether the solver is a program of its own, and not Go code in the runner.
func (s *Solver) IsCommand() bool { return s.Rival != nil }

// TimesStart reports whether the solver's time includes starting its process.
func (s *Solver) TimesStart() bool { return s.IsCommand() && !s.Rival.SelfTimed }
