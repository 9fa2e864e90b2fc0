package catalog

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/names"
)

// AddRival makes a command a solver of every part that its selector names.
// That may be none: a build can hold just some of a workspace's puzzles.
func (c *Catalog) AddRival(selector, name string, program Program) error {
	if selector == "" || name == "" || len(program.Command) == 0 {
		return errors.New("it needs a selector, a solver name and a command")
	}
	if err := names.Check(name); err != nil {
		return err
	}
	for _, part := range c.match(selector) {
		filled := program
		filled.Command, filled.Build = part.fill(program.Command), part.fill(program.Build)
		if !part.add(&Solver{Name: name, Program: &filled}) {
			return fmt.Errorf("%s has a solver %q already; choose another name", part.Name, name)
		}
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

// IsCommand reports whether the solver is a program of its own, and not Go code in a build.
func (s *Solver) IsCommand() bool { return s.Program != nil }

// TimesStart reports whether the solver's time includes starting its process.
func (s *Solver) TimesStart() bool { return s.IsCommand() && !s.Program.SelfTimed }

// Fault says why the solver cannot be started, if it cannot.
func (s *Solver) Fault() error {
	if s.IsCommand() || s.Build.Fault == "" {
		return nil
	}
	return errors.New(s.Build.Fault)
}
