package scaffold

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// A programPlan is the files of a new stand-alone program.
type programPlan struct {
	language *language.Language // nil for an empty file
	stubs    []stub
	entry    *config.Entry // to be added to the settings, unless those cover it
}

func (p Puzzle) parts() []*catalog.Part {
	var names []string
	for _, part := range p.Parts {
		names = append(names, part.Name)
	}
	return new(catalog.Catalog).Of(names...).Parts
}

// IsCovered reports whether one of some entries is for the puzzle.
func (p Puzzle) IsCovered(programs []config.Entry) bool {
	covering, ok := program.Covering(programs, p.parts()[0])
	return ok && !config.IsOn(covering.Skip)
}

// planProgram plans the puzzle's program, where and how some entries expect it if that can be done, and
// otherwise with an entry of its own. Without a language it takes that of its entry, or of the last one that tells.
func (p Puzzle) planProgram(l *language.Language, programs []config.Entry) (programPlan, error) {
	parts := p.parts()
	if covering, ok := program.Covering(programs, parts[0]); ok && l == nil {
		l = language.OfEntry(covering)
	}
	if stubs := stubsFor(l, programs, parts, p.Subject); stubs != nil {
		return programPlan{language: l, stubs: stubs}, nil
	}
	for i := len(programs) - 1; i >= 0 && l == nil; i-- {
		l = language.OfEntry(programs[i])
	}
	if l == nil {
		return programPlan{}, usage.Errorf("%s does not tell which language to start %s in; "+
			"name one, as in --lang python", config.FileName, p.Name)
	}

	own := p.ownEntry(l, programs)
	stubs := stubsFor(l, []config.Entry{own}, parts, p.Subject)
	for _, part := range parts {
		covering, _ := program.Covering(programs, part)
		own = own.Overriding(covering)
	}
	return programPlan{language: l, stubs: stubs, entry: &own}, nil
}

// ownEntry returns the entry for a new program, to follow some others.
func (p Puzzle) ownEntry(l *language.Language, programs []config.Entry) config.Entry {
	own := l.Entry(l.FileFor(p.Name))
	own.Selector, own.Answer = p.Name, &config.Pick{Pattern: "{answer}"}
	if date := event.InName(p.Name); date.Day > 0 {
		year := date.Event().String()
		own.Selector, own.Source = year, l.FileFor(year+"/"+date.Calendar().Unit+"{day02}")
		// An entry for the whole year would lend its keys to the year's other entries.
		if slices.ContainsFunc(programs, func(other config.Entry) bool {
			return date.Event().Covers(event.Named(other.Selector)) || strings.HasPrefix(other.Selector, year+"-")
		}) {
			own.Selector = date.String()
		}
	}
	// It goes where the other days are, if it is their kind of file.
	first := p.parts()[0]
	if covering, ok := program.Covering(programs, first); ok && language.OfEntry(covering) == l {
		file := fileOf(l, covering, program.Placeholders(first).Replace)
		if file != "" && l.BinariesDir == "" && !strings.Contains(covering.Source, "{part}") {
			own.Source = file
		}
	}
	return own
}

// WriteProgram adds the puzzle to a workspace as a program, and returns the file to solve it, or its first part, in.
// The language may be nil.
func (p Puzzle) WriteProgram(
	ws *workspace.Workspace, known *catalog.Catalog, l *language.Language,
) (source string, o Outcome, err error) {
	var plan programPlan
	created, err := ws.AddEntries(func(present []config.Entry) (_ []config.Entry, err error) {
		if plan, err = p.planProgram(l, present); err != nil {
			return nil, err
		}
		source = plan.stubs[0].file
		if err := cmp.Or(p.checkNew(ws, known), plan.checkFree(ws)); err != nil || plan.entry == nil {
			return nil, err
		}
		return []config.Entry{*plan.entry}, nil
	})
	if err != nil { // if the entry cannot be written, nothing else is
		return source, o, err
	}
	o, err = transact(ws.Root, func(c *change) error { return cmp.Or(plan.write(c), c.add(p.Example(), "")) })
	if created {
		o.Created = slices.Insert(o.Created, 0, config.FileName)
	} else if plan.entry != nil {
		o.Updated = []string{config.FileName}
	}
	return source, o, err
}

// checkFree says which of the program's files is there already, if one is.
func (p programPlan) checkFree(ws *workspace.Workspace) error {
	for _, s := range p.stubs {
		if _, err := os.Lstat(ws.Abs(s.file)); err == nil {
			return fmt.Errorf("%s %w", s.file, ErrExists)
		}
	}
	return nil
}

func (p programPlan) write(c *change) (err error) {
	for _, s := range p.stubs {
		var source string
		if p.language != nil {
			source, err = p.language.Source(s.Stub)
		}
		if err = cmp.Or(err, c.add(s.file, source)); err != nil {
			return err
		}
	}
	return nil
}
