package scaffold

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Program is a puzzle to be started as a stand-alone program.
type Program struct {
	Puzzle
	language *Language // nil for an empty file
	stubs    []stub
	entry    string // to be added to the settings, unless those cover it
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
func (p Puzzle) AsProgram(l *Language, programs []config.Entry) (Program, error) {
	parts := p.parts()
	if covering, ok := program.Covering(programs, parts[0]); ok && l == nil {
		l = languageOf(covering)
	}
	if stubs := stubsFor(l, programs, parts, p.Subject); stubs != nil {
		return Program{Puzzle: p, language: l, stubs: stubs}, nil
	}
	for i := len(programs) - 1; i >= 0 && l == nil; i-- {
		l = languageOf(programs[i])
	}
	if l == nil {
		return Program{}, usage.Errorf("%s does not tell which language to start %s in; name one, as in --lang python", config.FileName, p.Name)
	}

	own := config.Entry{Selector: p.Name, Source: p.Name + l.file, Build: l.build, Command: l.command, Answer: &config.Pick{Pattern: "{answer}"}}
	if date := event.InName(p.Name); date.Day > 0 {
		year := date.Event().String()
		own.Selector, own.Source = year, year+"/"+date.Calendar().Unit+"{day02}"+l.file
		// An entry for the whole year would lend its keys to the year's other entries.
		if slices.ContainsFunc(programs, func(other config.Entry) bool {
			return date.Event().Covers(event.Named(other.Selector)) || strings.HasPrefix(other.Selector, year+"-")
		}) {
			own.Selector = date.String()
		}
	}
	// It goes where the other days are, if it is their kind of file.
	if covering, ok := program.Covering(programs, parts[0]); ok && languageOf(covering) == l {
		if file := l.fileOf(covering, program.Placeholders(parts[0]).Replace); file != "" && l.home == "" && !strings.Contains(covering.Source, "{part}") {
			own.Source = file
		}
	}
	return Program{p, l, stubsFor(l, []config.Entry{own}, parts, p.Subject), entryText(own, programs, parts)}, nil
}

// entryText writes a new program's entry, which undoes all that it would inherit from some others.
func entryText(own config.Entry, programs []config.Entry, parts []*catalog.Part) string {
	var wider config.Entry
	for _, part := range parts {
		covering, _ := program.Covering(programs, part)
		wider = covering.Over(wider)
	}
	list := func(words []string) string { return strings.ReplaceAll(fmt.Sprintf("%q", words), `" "`, `", "`) }
	var text strings.Builder
	text.WriteString("[[program]]\n")
	for _, line := range []struct {
		key, value string
		needed     bool
	}{
		{"selector", strconv.Quote(own.Selector), true},
		{"source", strconv.Quote(own.Source), true},
		{"build", list(own.Build), len(own.Build)+len(wider.Build) > 0},
		{"command", list(own.Command), true},
		{"answer", strconv.Quote(own.Answer.Pattern), true},
		{"dir", `"."`, wider.Dir != ""},
		{"input", strconv.Quote(config.Stdin), wider.Input != ""},
		{"stream", strconv.Quote(string(wire.Stdout)), wider.Stream != ""},
		{"env", "{}", len(wider.Env) > 0},
		{"add", "{}", len(wider.Add) > 0},
		{"replace", "[]", len(wider.Replace) > 0},
		{"compiled-in", "false", wider.CompiledIn != nil},
		{"crlf", "false", wider.CRLF != nil},
		{"self-timed", "false", wider.SelfTimed != nil},
		{"skip", "false", wider.Skip != nil},
	} {
		if line.needed {
			fmt.Fprintf(&text, "%s = %s\n", line.key, line.value)
		}
	}
	return text.String()
}

// Source returns the program's file, or that of its first part.
func (p Program) Source() string { return p.stubs[0].file }

// Write adds the program to a workspace.
func (p Program) Write(ws *workspace.Workspace, known *catalog.Catalog) (Outcome, error) {
	var o Outcome
	if err := p.checkNew(ws, known); err != nil {
		return o, err
	}
	for _, s := range p.stubs {
		if _, err := os.Lstat(ws.Abs(s.file)); err == nil {
			return o, fmt.Errorf("%s %w", s.file, ErrExists)
		}
	}
	if p.entry != "" { // if it cannot be written, nothing else is
		switch created, err := config.Append(ws.Root, p.entry); {
		case err != nil:
			return o, err
		case created:
			o.Created = []string{config.FileName}
		default:
			o.Updated = []string{config.FileName}
		}
	}
	var template string
	if p.language != nil {
		template = "program-" + p.language.Name
	}
	for _, s := range p.stubs {
		if err := o.create(ws.Root, s.file, template, s); err != nil {
			return o, err
		}
	}
	return o, o.put(ws.Root, p.Example(), "")
}
