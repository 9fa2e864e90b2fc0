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

// Program is a puzzle to be started as a stand-alone program.
type Program struct {
	Puzzle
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
	return ok && !isOn(covering.Skip)
}

// AsProgram plans the puzzle's program, where and how some entries expect it if that can be done, and
// otherwise with an entry of its own. Without a language it takes that of its entry, or of the last one that tells.
func (p Puzzle) AsProgram(l *language.Language, programs []config.Entry) (Program, error) {
	parts := p.parts()
	if covering, ok := program.Covering(programs, parts[0]); ok && l == nil {
		l = language.OfEntry(covering)
	}
	if stubs := stubsFor(l, programs, parts, p.Subject); stubs != nil {
		return Program{Puzzle: p, language: l, stubs: stubs}, nil
	}
	for i := len(programs) - 1; i >= 0 && l == nil; i-- {
		l = language.OfEntry(programs[i])
	}
	if l == nil {
		return Program{}, usage.Errorf("%s does not tell which language to start %s in; name one, as in --lang python",
			config.FileName, p.Name)
	}

	own := p.ownEntry(l, programs)
	stubs := stubsFor(l, []config.Entry{own}, parts, p.Subject)
	for _, part := range parts {
		covering, _ := program.Covering(programs, part)
		own = own.Overriding(covering)
	}
	return Program{Puzzle: p, language: l, stubs: stubs, entry: &own}, nil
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

// Source returns the program's file, or that of its first part.
func (p Program) Source() string { return p.stubs[0].file }

// checkFree says which of the program's files is there already, if one is.
func (p Program) checkFree(ws *workspace.Workspace) error {
	for _, s := range p.stubs {
		if _, err := os.Lstat(ws.Abs(s.file)); err == nil {
			return fmt.Errorf("%s %w", s.file, ErrExists)
		}
	}
	return nil
}

// WriteProgram adds the puzzle to a workspace as a program, and returns the file to solve it in.
// The language may be nil, as for [Puzzle.AsProgram].
func (p Puzzle) WriteProgram(
	ws *workspace.Workspace, known *catalog.Catalog, l *language.Language,
) (source string, o Outcome, err error) {
	var planned Program
	created, err := ws.AddEntries(func(present []config.Entry) (_ []config.Entry, err error) {
		if planned, err = p.AsProgram(l, present); err != nil {
			return nil, err
		}
		source = planned.Source()
		if err := cmp.Or(p.checkNew(ws, known), planned.checkFree(ws)); err != nil || planned.entry == nil {
			return nil, err
		}
		return []config.Entry{*planned.entry}, nil
	})
	switch {
	case err != nil: // if the entry cannot be written, nothing else is
		return source, o, err
	case created:
		o.Created = []string{config.FileName}
	case planned.entry != nil:
		o.Updated = []string{config.FileName}
	}
	err = planned.writeFiles(ws, &o)
	return source, o, err
}

func (p Program) writeFiles(ws *workspace.Workspace, o *Outcome) error {
	for _, s := range p.stubs {
		source, err := s.source(p.language)
		if err == nil {
			err = o.put(ws.Root, s.file, source)
		}
		if err != nil {
			return err
		}
	}
	return o.put(ws.Root, p.Example(), "")
}
