package catalog

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Program is a solver that is a command of its own. The placeholders for its part are filled
// in, and those for places in the scratch copy are not. Its paths are written with slashes.
type Program struct {
	Source         string // its file or folder, from the workspace's top
	Dir            string // where it runs, from there too
	Build, Command []string
	Env            map[string]string
	Replace        [][2]string       // text in its source
	Add            map[string]string // files, by path

	Input       string         // the file that it reads, from Dir; empty for standard input or an argument
	OtherInputs map[int]string // the files where it may look for the other parts' own inputs, by number
	CompiledIn  bool           // that file is read by the build
	LineEnds    wire.LineEnds
	Answer      wire.Pick
	SelfTimed   bool
	Timeout     time.Duration // 0 if it has no limit of its own

	InputInSource string // the fingerprint of the only input that it answers, if it reads none

	Reads   []string // the files and folders that it may read beside its copy, as its entry has them
	Network bool
}

// Uses reports whether the program's commands or variables have one of some placeholders.
func (p *Program) Uses(placeholders ...string) bool {
	words := strings.Join(slices.Concat(p.Build, p.Command, slices.Collect(maps.Values(p.Env))), " ")
	return slices.ContainsFunc(placeholders, func(placeholder string) bool {
		return strings.Contains(words, placeholder)
	})
}

// answersBeside reports whether one run serves for another part's program too: the two
// differ only in where the answer stands, and in which of the files that both are given is their own.
func (p Program) answersBeside(other Program) bool {
	differs := p.Answer != other.Answer
	// Streams that are merged cannot be parted again.
	mixed := (p.Answer.Stream == wire.Both) != (other.Answer.Stream == wire.Both)
	p.Answer, p.Timeout = other.Answer, other.Timeout
	if slices.Contains(slices.Collect(maps.Values(p.OtherInputs)), other.Input) {
		p.Input, p.OtherInputs = other.Input, other.OtherInputs
	}
	return differs && !mixed && reflect.DeepEqual(p, other)
}

// AddProgram makes a program a solver of a part, which it adds if need be.
func (c *Catalog) AddProgram(partName, solverName string, program *Program) error {
	part, solver := c.Part(partName), &Solver{Name: solverName, Program: program}
	if part == nil {
		part = c.Of(partName).Parts[0]
		part.Solvers = nil
		at, _ := slices.BinarySearchFunc(c.Parts, partName, func(p *Part, name string) int {
			return Compare(p.Name, name)
		})
		c.Parts = slices.Insert(c.Parts, at, part)
	}
	if !part.add(solver) {
		return fmt.Errorf("%s has a solver %q already; choose another name", part.Name, solverName)
	}
	for _, sibling := range c.Siblings(part, solver) {
		solver.Joint, sibling.Solver(solverName).Joint = true, true
	}
	return nil
}

// ReadsEveryPart reports whether the solver is a program of which one run reads each part's own input, and answers all.
func (s *Solver) ReadsEveryPart() bool {
	return s.Joint && s.IsCommand() && len(s.Program.OtherInputs) > 0
}

// Siblings returns the other parts that one solve of a part's solver answers.
func (c *Catalog) Siblings(part *Part, solver *Solver) []*Part {
	return subset.Where(c.Parts, func(other *Part) bool {
		if other.Puzzle != part.Puzzle {
			return false
		}
		namesake := other.Solver(solver.Name)
		switch {
		case namesake == nil || namesake.IsCommand() != solver.IsCommand():
			return false
		case solver.IsCommand():
			return solver.Program.answersBeside(*namesake.Program)
		}
		return other != part && solver.Joint && namesake.Joint
	})
}

// PartsNamed returns the parts that a selector would name if they were there: those of
// an event or a day, or of a puzzle. One that is no day has only the given numbers, or is its own part.
func PartsNamed(selector string, numbers []int) (parts []string, err error) {
	date := event.Named(selector)
	if date.Year == 0 {
		if puzzle, _ := wire.SplitPart(selector); puzzle != selector || numbers == nil {
			return []string{selector}, wire.CheckName(selector)
		}
		for _, n := range numbers {
			parts = append(parts, fmt.Sprint(selector, "-part", n))
		}
		return parts, wire.CheckName(selector)
	}
	if last := date.Last().Day; date.Day > last {
		return nil, fmt.Errorf("%s has only %d %ss", date.Event(), last, date.Calendar().Unit)
	}
	for _, n := range numbers {
		if most := date.At(1).Parts(); n < 1 || n > most {
			return nil, fmt.Errorf("a %s has no part %d; give numbers from 1 to %d in `parts`", date.Calendar().Unit,
				n, most)
		}
	}
	for _, d := range date.Days() {
		puzzle := d.Puzzle()
		if event.InName(selector) == d {
			puzzle = selector
		}
		for n := range d.Parts() {
			parts = append(parts, fmt.Sprint(puzzle, "-part", n+1))
		}
	}
	return parts, nil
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

// ProgramSources returns, by puzzle, the sources that its programs name.
func (c *Catalog) ProgramSources() map[string][]string {
	sources := map[string][]string{}
	for _, part := range c.Parts {
		for _, solver := range part.Solvers {
			if solver.IsCommand() && solver.Program.Source != "." {
				sources[part.Puzzle.Name] = append(sources[part.Puzzle.Name], solver.Program.Source)
			}
		}
	}
	return sources
}
