package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/scaffold"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/site/account"
	"example.com/puzzlerunner/runner/internal/site/calendar"
	"example.com/puzzlerunner/runner/internal/view/term"
)

type newCmd struct {
	Puzzle string `arg:"" help:"A day, such as 2023/5, or a name."`
	Wait   bool   `help:"Count down to the unlock, then fetch the input."`
	accountFlag
}

func (*newCmd) Help() string {
	return `Writes the package, an empty example case and the import. If you are logged in, it also fetches a day's input.

Examples:

	runner new 2023/5
	runner new 2027/1 --wait
	runner new my-puzzle`
}

func (c *newCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	puzzle, date, err := c.puzzle()
	if err != nil {
		return err
	}
	written, err := puzzle.Write(a.ctx, s.Workspace, s.Catalog)
	showWritten(a, written)
	switch exists := errors.Is(err, scaffold.ErrExists); {
	case exists && c.Wait:
		a.out.Say(term.Faint, "%v", err)
	case exists && date.Day > 0:
		return fmt.Errorf("%w; `runner fetch %s` gets its input", err, date)
	case err != nil:
		return err
	}

	if other := calendar.Find(s.Catalog, date).Name; date.Day > 0 && other != puzzle.Name {
		a.err.Warn("%s is for the same day, so the selector %s now means both; %s is yours alone", other, date, puzzle.Name)
	}

	next := []string{"put an example in " + puzzle.Example(), "solve it in " + puzzle.Source(), "runner watch " + c.Puzzle}
	err = nil
	if date.Day > 0 {
		next[0] = "runner read " + date.String() + ", which can save the example too"
		next = append(next, "runner submit "+date.String())
		if err = c.fetch(a, s, date); err != nil {
			next = slices.Insert(next, 0, "runner fetch "+date.String())
		}
		if errors.Is(err, account.ErrNoSession) && !c.Wait {
			next[0], err = "runner login, then "+next[0], nil
		}
	}
	if a.ctx.Err() == nil {
		a.out.Say(term.Plain, "\nNext:\n  %s", strings.Join(next, "\n  "))
	}
	return err
}

// puzzle returns what the argument asks for, and its date if it has one.
func (c *newCmd) puzzle() (scaffold.Puzzle, calendar.Day, error) {
	year, n, isDate := catalog.ParseDate(c.Puzzle)
	if !isDate {
		year, n = catalog.DateInName(c.Puzzle)
	}
	if date := (calendar.Day{Year: year, Day: n}); isDate || year > 0 {
		return scaffold.ForDay(date.Puzzle(), date.Year, date.Day, date.Parts()), date, date.Check()
	}
	if strings.Trim(c.Puzzle, "0123456789/") == "" {
		return scaffold.Puzzle{}, calendar.Day{}, usage.Errorf("write a day with its whole year, such as %d/5", calendar.LatestYear())
	}
	if c.Wait {
		return scaffold.Puzzle{}, calendar.Day{}, usage.Errorf("--wait is for a day, such as 2027/1")
	}
	puzzle, err := scaffold.Named(c.Puzzle)
	return puzzle, calendar.Day{}, err
}

func (c *newCmd) fetch(a *app, s *suite.Suite, date calendar.Day) error {
	if locked := date.CheckOpen(); locked != nil && !c.Wait {
		a.err.Say(term.Caution, "%v", locked)
		return nil
	}
	fetch := fetchCmd{Wait: c.Wait, accountFlag: c.accountFlag}
	return fetch.days(a, s, []calendar.Entry{calendar.Named(s.Catalog, date, date.Puzzle())})
}

func showWritten(a *app, written scaffold.Outcome) {
	for _, file := range written.Created {
		a.out.Say(term.Good, "created %s", file)
	}
	for _, file := range written.Updated {
		a.out.Say(term.Good, "updated %s", file)
	}
	for _, file := range written.Kept {
		a.out.Say(term.Faint, "kept %s", file)
	}
}
