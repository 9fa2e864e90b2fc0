package program

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An entry is one of either kind, with its name in messages.
type entry struct {
	config.Entry
	solver, name string
}

// AddEntries adds the parts that programs solve to a catalog, and then the rivals.
// A part that has a main solver in Go keeps it. Files is the workspace.
func AddEntries(c *catalog.Catalog, files fs.FS, programs []config.Entry, rivals []config.Rival) error {
	mains := mainsOf(programs)
	var others []entry
	for i, r := range rivals {
		others = append(others, entry{r.Entry, r.Solver, fmt.Sprint("rival ", i+1)})
	}
	for _, e := range slices.Concat(mains, others) {
		if err := e.check(); err != nil {
			return e.fault(err)
		}
	}
	lacking, err := lackingParts(c, mains)
	if err != nil {
		return err
	}
	if err := add(c, lacking, files, mains); err != nil {
		return err
	}
	return add(c, c, files, others)
}

// lackingParts returns the parts that some entries name, and that a catalog does not have.
func lackingParts(c *catalog.Catalog, mains []entry) (*catalog.Catalog, error) {
	var lacking []string
	for _, e := range mains {
		names, err := catalog.PartsNamed(e.Selector, e.Parts)
		if err != nil {
			return nil, e.fault(err)
		}
		lacking = append(lacking, slices.DeleteFunc(names, func(name string) bool { return c.Part(name) != nil })...)
	}
	return c.Of(lacking...), nil
}

func mainsOf(programs []config.Entry) (mains []entry) {
	for i, p := range programs {
		mains = append(mains, entry{p, wire.Main, fmt.Sprint("program ", i+1)})
	}
	return mains
}

// Covering returns the entry for a part with all that it inherits, whether or not its source is there.
func Covering(programs []config.Entry, part *catalog.Part) (config.Entry, bool) {
	alone := catalog.Catalog{Parts: []*catalog.Part{part}}
	covering := slices.DeleteFunc(mainsOf(programs), func(e entry) bool {
		return len(alone.Match(e.Selector)) == 0 || !e.covers(part)
	})
	if len(covering) == 0 {
		return config.Entry{}, false
	}
	return merged(covering, part).Entry, true
}

// Awaited returns the sources, as patterns, that would give a catalog more parts if they were there.
func Awaited(c *catalog.Catalog, programs []config.Entry) (sources []string) {
	lacking, err := lackingParts(c, mainsOf(programs))
	if err != nil {
		return nil // adding them has reported it
	}
	for _, part := range lacking.Parts {
		if p, ok := Covering(programs, part); ok && p.Source != "" && !config.IsOn(p.Skip) {
			sources = append(sources, path.Clean(Placeholders(part).Replace(p.Source)))
		}
	}
	return slices.Compact(sources)
}

// Sourceless returns the parts that a rival's entry covers, if it names a source and none of them has one.
func Sourceless(rival config.Rival, c *catalog.Catalog, files fs.FS) (parts []*catalog.Part) {
	if rival.Source == "" || config.IsOn(rival.Skip) || config.IsOn(rival.Pending) {
		return nil
	}
	for _, part := range c.Match(rival.Selector) {
		if !(entry{Entry: rival.Entry}).covers(part) {
			continue
		}
		if part.Solver(rival.Solver) != nil || findSource(files, rival.Source, part) != "" {
			return nil
		}
		parts = append(parts, part)
	}
	return parts
}

func (e entry) fault(err error) error {
	return fmt.Errorf("%s: %s: %w", config.FileName, e.name, err)
}

func (e entry) check() error {
	if e.Selector == "" || e.solver == "" {
		return e.incomplete()
	}
	return wire.CheckName(e.solver)
}

func (e entry) incomplete() error {
	if e.solver == wire.Main && e.Selector != "" {
		return errors.New("it needs a command, or a wider entry that has one")
	} else if e.solver == wire.Main {
		return errors.New("it needs a selector and a command")
	}
	return errors.New("it needs a selector, a solver name and a command")
}

// add gives a catalog the solvers that some entries make of the parts in another.
func add(c, candidates *catalog.Catalog, files fs.FS, entries []entry) error {
	type solver struct {
		part *catalog.Part
		name string
	}
	var solvers []solver
	covering := map[solver][]entry{}
	for _, e := range entries {
		for _, part := range candidates.Match(e.Selector) {
			if s := (solver{part, e.solver}); e.covers(part) {
				if covering[s] == nil {
					solvers = append(solvers, s)
				}
				covering[s] = append(covering[s], e)
			}
		}
	}
	for _, s := range solvers {
		e := merged(covering[s], s.part)
		program, err := e.program(s.part, files)
		if err == nil && program != nil {
			err = c.AddProgram(s.part.Name, s.name, program)
		}
		if err != nil {
			return e.fault(err)
		}
	}
	return nil
}

func (e entry) covers(part *catalog.Part) bool {
	return (e.Days == nil || slices.Contains(e.Days, part.Puzzle.Day)) &&
		(e.Parts == nil || slices.Contains(e.Parts, part.Number))
}

// merged returns the narrowest of the entries that cover a part, with the keys that it lacks from the wider ones.
func merged(entries []entry, part *catalog.Part) entry {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.narrowness(part), b.narrowness(part)) })
	whole := entries[0]
	for _, e := range entries[1:] {
		e.Entry = e.Over(whole.Entry)
		whole = e
	}
	return whole
}

// narrowness orders entries: a year, some days of it, a day; and within each, some parts after all.
func (e entry) narrowness(part *catalog.Part) (n int) {
	if date, _ := event.Parse(e.Selector); date.Day > 0 || e.Selector == part.Puzzle.Name || e.Selector == part.Name {
		n = 4
	} else if e.Days != nil {
		n = 2
	}
	if e.Parts != nil || e.Selector == part.Name {
		n++
	}
	return n
}
