package command

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/scaffold"
)

type newCmd struct {
	Puzzle string `arg:"" optional:"" help:"A day, such as 2023/5, or a name. The day that has just opened if none."`
	Wait   bool   `help:"Count down to the unlock, then fetch the input."`
	Lang   string `placeholder:"LANGUAGE" help:"Start a stand-alone program in python, javascript, go, rust or cpp."`
	accountFlag
}

func (*newCmd) Help() string {
	return `Writes the package, an empty example case and the import. If you are logged in, it also fetches a day's
input and proposes its example. The package comes from puzzles/template.go.tmpl, if that is there.

With --lang, or in a workspace of programs, it writes a program instead, and an entry in runner.toml unless
one covers it.

Examples:

	runner new             the day that has just opened
	runner new --wait      the next one, as it opens
	runner new 2023/5
	runner new ec/2024/3   a quest of Everybody Codes
	runner new 6           day 6 of the year that you are at
	runner new my-puzzle
	runner new 2023/5 --lang python`
}

func (c *newCmd) Run(a *app) error {
	s, err := c.load(a)
	if err != nil {
		return err
	}
	if c.Puzzle, err = c.spelledOut(s); err != nil {
		return err
	}
	puzzle, date, err := c.puzzle()
	if err != nil {
		return err
	}
	source, written, err := c.write(a, s, puzzle)
	showWritten(a, written)
	switch exists := errors.Is(err, scaffold.ErrExists); {
	case exists && c.Wait:
		a.out.Say(term.Faint, "%v", err)
	case exists && date.Day > 0:
		return fmt.Errorf("%w; `runner fetch %s` gets its input", err, date)
	case err != nil:
		return err
	}

	if err := s.Workspace.IgnorePrivate(); err != nil {
		return err
	}
	if date.Day > 0 {
		return c.startDay(a, s, puzzle, source, date)
	}
	a.out.NextSteps("put an example in "+puzzle.Example(), "solve it in "+source, "runner watch "+puzzle.Name)
	return nil
}

// load opens the workspace. A program needs no more of one than its entry, so it can start in any folder.
func (c *newCmd) load(a *app) (*suite.Suite, error) {
	if _, err := workspace.Open(a.dir, workspace.Samples{}); err == nil || c.Lang == "" {
		s, err := a.loadNames()
		if err == nil && c.Lang != "" && !s.Go.HasFramework() && len(s.Settings.Programs) == 0 {
			return a.open() // the samples go with its first program
		}
		return s, err
	}
	root, err := filepath.Abs(a.dir)
	if err != nil {
		return nil, err
	}
	return a.loadIn(a.ctx, &workspace.Workspace{Root: root}, limitFlags{}, suite.Request{Need: suite.NoParts})
}

// write writes a puzzle as a Go package or as a program, and returns the file to solve it in.
func (c *newCmd) write(
	a *app, s *suite.Suite, puzzle scaffold.Puzzle,
) (source string, written scaffold.Outcome, err error) {
	var lang *language.Language
	programs := s.Settings.Programs
	isProgram := puzzle.IsCovered(programs) || len(programs) > 0 && !s.Go.HasFramework()
	if c.Lang != "" {
		if lang, err = language.Named(c.Lang); err != nil {
			return "", written, err
		}
		isProgram = lang.Name != "go" || !s.Go.HasFramework()
	}
	if !isProgram {
		written, err = puzzle.Write(a.ctx, s.Workspace, s.Catalog)
		return puzzle.Source(), written, err
	}
	return puzzle.WriteProgram(s.Workspace, s.Catalog, lang)
}

// spelledOut returns the argument, with a date in place of a shorthand or of nothing.
func (c *newCmd) spelledOut(s *suite.Suite) (string, error) {
	if c.Puzzle != "" {
		return s.Catalog.Expand(s.Position(), c.Puzzle)
	}
	date, err := event.ToStart(func(d event.Day) bool { return s.Catalog.FindDay(d).IsStarted() }, c.Wait)
	return date.String(), err
}

// puzzle returns what the argument asks for, and its date if it has one.
func (c *newCmd) puzzle() (scaffold.Puzzle, event.Day, error) {
	if date := event.Named(c.Puzzle); date.Year > 0 {
		return scaffold.ForDay(date), date, date.Check()
	}
	if strings.Trim(c.Puzzle, "0123456789/") == "" {
		return scaffold.Puzzle{}, event.Day{}, usage.Errorf("write a day with its whole year, such as %d/5",
			event.LatestYear())
	}
	if c.Wait {
		return scaffold.Puzzle{}, event.Day{}, usage.Errorf("--wait is for a day, such as 2027/1")
	}
	puzzle, err := scaffold.Named(c.Puzzle)
	return puzzle, event.Day{}, err
}

// startDay makes a day whose files are written the current one, and brings its input and example.
func (c *newCmd) startDay(a *app, s *suite.Suite, puzzle scaffold.Puzzle, source string, date event.Day) error {
	if err := s.Workspace.NoteStarted(puzzle.Name); err != nil {
		a.err.Warn("%v; name the day to `read` and `submit`", err)
	}
	if other := s.Catalog.FindDay(date).Name; other != puzzle.Name {
		a.err.Warn("%s is for the same day, so the selector %s now means both; %s is yours alone",
			other, date, puzzle.Name)
	}
	steps, err := c.site(a, s).Start(a.ctx, s.Catalog.NamedDay(date, puzzle.Name), c.Wait)
	if day := date.String(); a.ctx.Err() == nil {
		steps = append(steps, "runner read "+day, "solve it in "+source, "runner watch "+day+", where a key submits")
		a.out.NextSteps(steps...)
	}
	return err
}
