package program

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Placeholders returns what fills in an entry's words for a part.
func Placeholders(part *catalog.Part) *strings.Replacer {
	return strings.NewReplacer(
		"{puzzle}", part.Puzzle.Name,
		"{year}", strconv.Itoa(part.Puzzle.Year),
		"{day}", strconv.Itoa(part.Puzzle.Day),
		"{day02}", fmt.Sprintf("%02d", part.Puzzle.Day),
		"{part}", strconv.Itoa(part.Number),
	)
}

// Resolve returns the main solver that a whole entry makes of a part, which is nil if it lacks that part.
func Resolve(p config.Entry, part *catalog.Part, files fs.FS) (*catalog.Program, error) {
	return entry{Entry: p, solver: wire.Main}.program(part, files)
}

// program returns what the entry makes of a part, which is nil if it lacks that part.
func (e entry) program(part *catalog.Part, files fs.FS) (*catalog.Program, error) {
	if config.IsOn(e.Skip) || config.IsOn(e.Pending) {
		return nil, nil
	}
	p := e.filled(part)
	if err := e.checkFilled(p); err != nil {
		return nil, err
	}
	if e.Source != "" {
		if p.Source = findSource(files, e.Source, part); p.Source == "" {
			return nil, nil
		}
	}
	if strings.Contains(e.Dir, "{source}") {
		p.Dir = path.Clean(strings.ReplaceAll(Placeholders(part).Replace(e.Dir), "{source}", p.Source))
		return p, e.checkFilled(p)
	}
	return p, nil
}

// findSource returns the file or folder that an entry's source names for a part,
// or else the first that it matches, or "".
func findSource(files fs.FS, source string, part *catalog.Part) string {
	fill := func(pattern string) string { return path.Clean(Placeholders(part).Replace(pattern)) }
	if _, err := fs.Stat(files, fill(source)); err == nil {
		return fill(source)
	}
	found, _ := fs.Glob(files, fill(source)) // a malformed pattern matches nothing
	return cmp.Or(subset.Where(found, func(file string) bool { return SourceMatches(source, fill, file) })...)
}

// SourceMatches reports whether a source with wildcards matches a file, once its placeholders are filled in.
// A star adds no digit to the day beside it, or day 1 would take the code of day 10.
func SourceMatches(source string, fill func(string) string, file string) bool {
	matches := func(pattern string) bool {
		matched, _ := path.Match(fill(pattern), file) // a malformed pattern matches nothing
		return matched
	}
	addsDigit := func(old, withDigit string) bool {
		return strings.Contains(source, old) && matches(strings.ReplaceAll(source, old, withDigit))
	}
	return matches(source) && !addsDigit("{day}*", "{day}[0-9]*") && !addsDigit("*{day}", "*[0-9]{day}")
}

func (e entry) filled(part *catalog.Part) *catalog.Program {
	fill := Placeholders(part).Replace
	each := func(words []string) (filled []string) {
		for _, word := range words {
			filled = append(filled, fill(word))
		}
		return filled
	}
	p := &catalog.Program{
		Source:     path.Clean(fill(e.Source)),
		Dir:        path.Clean(fill(e.Dir)),
		Build:      each(e.Build),
		Command:    each(e.Command),
		Env:        map[string]string{},
		Add:        map[string]string{},
		CompiledIn: config.IsOn(e.CompiledIn),
		LineEnds: wire.LineEnds{
			Trimmed: !*cmp.Or(e.FinalNewline, &part.Puzzle.Date().Calendar().FinalNewline), CRLF: config.IsOn(e.CRLF),
			Blank: config.IsOn(e.BlankLine),
		},
		Answer:    e.Pick(part.Number),
		SelfTimed: config.IsOn(e.SelfTimed),
		Timeout:   time.Duration(e.Timeout),
	}
	p.Reads, p.Network, p.InputInSource = each(e.Reads), config.IsOn(e.Network), e.InputInSource
	p.Answer.Pattern = fill(p.Answer.Pattern)
	if e.Input != config.Stdin {
		p.Input, p.OtherInputs = fill(e.Input), otherInputs(e.Input, part)
	}
	for name, value := range e.Env {
		p.Env[name] = fill(value)
	}
	for file, content := range e.Add {
		p.Add[fill(file)] = fill(content)
	}
	for _, pair := range e.Replace {
		p.Replace = append(p.Replace, [2]string{fill(pair[0]), fill(pair[1])})
	}
	return p
}

// otherInputs returns what an entry's input comes to for a day's other parts, if each has its own.
func otherInputs(input string, part *catalog.Part) map[int]string {
	others := part.Puzzle.Date().PartsApart(part.Number)
	if len(others) == 0 || !strings.Contains(input, "{part}") {
		return nil
	}
	files := map[int]string{}
	for _, n := range others {
		files[n] = Placeholders(&catalog.Part{Puzzle: part.Puzzle, Number: n}).Replace(input)
	}
	return files
}

// checkFilled says what is wrong with the entry's program for a part, if anything is.
func (e entry) checkFilled(p *catalog.Program) error {
	const outside = "its %s must be a relative path that stays in the workspace"
	switch {
	case !filepath.IsLocal(p.Source):
		return fmt.Errorf(outside, "source")
	case !filepath.IsLocal(p.Dir):
		return fmt.Errorf(outside, "dir")
	case path.IsAbs(p.Input) || !filepath.IsLocal(path.Join("top", p.Dir, p.Input)): // the copy has room beside its top
		return fmt.Errorf(outside, "input")
	// As a file, it would leave the program to answer for no input.
	case p.Input == "-" || strings.EqualFold(p.Input, config.Stdin):
		return fmt.Errorf("its input %q is unclear; write %q for standard input, or %q for a file", p.Input,
			config.Stdin, "./"+p.Input)
	}
	for file := range p.Add {
		if !filepath.IsLocal(file) {
			return fmt.Errorf("it cannot add %s, which is outside the workspace", file)
		}
	}
	date, isDate := event.Parse(e.Selector)
	takesEveryDay := isDate && date.Day == 0 && e.Source == "" && e.Days == nil
	switch {
	case len(p.Command) == 0 || p.Command[0] == "":
		return e.incomplete()
	case e.solver == wire.Main && takesEveryDay:
		return fmt.Errorf(`it does not say which %ss of %s there are; `+
			`add a source such as "%[1]s{day}", or days = [1, 2]`, date.Calendar().Unit, date)
	case e.Source == "" && (p.Uses("{source}") || strings.Contains(e.Dir, "{source}")):
		return errors.New("it uses {source}, but has no source")
	case p.CompiledIn && (p.Input == "" || p.Build == nil):
		return errors.New("compiled-in needs a build, and an input that names the file")
	case slices.ContainsFunc(p.Replace, func(pair [2]string) bool { return pair[0] == "" }):
		return errors.New("each pair in replace needs the text to look for")
	case p.SelfTimed && (p.CompiledIn || p.Answer != wire.Pick{Stream: wire.Stdout}):
		return errors.New("a self-timed program prints its own report, so it can have no answer, stream or compiled-in")
	}
	_, err := NewPicker(p.Answer)
	return err
}
