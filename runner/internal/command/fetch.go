package command

import (
	"errors"
	"fmt"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/account"
	"example.com/puzzlerunner/runner/internal/site/calendar"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/term"
)

type fetchCmd struct {
	Day   string `arg:"" predictor:"selector" help:"A day, such as 2023/5, or a whole year."`
	Wait  bool   `help:"Count down to the unlock."`
	Force bool   `help:"Replace goldens that differ from the site's accepted answers."`
	accountFlag
}

func (*fetchCmd) Help() string {
	return `Stores the input as a private case, once, and makes goldens of the answers that the site has accepted.

Examples:

	runner fetch 2023/5
	runner fetch 2023                 every day, 5 seconds apart
	runner fetch 2027/1 --wait
	runner fetch 2023/5 --account work`
}

func (c *fetchCmd) Run(a *app) error {
	v, err := a.advent()
	if err != nil {
		return err
	}
	year, n, isDate := catalog.ParseDate(c.Day)
	if !isDate || n > 0 {
		d, _, err := v.resolve(c.Day)
		if err != nil {
			return err
		}
		return c.days(a, v, []day{d})
	}

	if c.Wait {
		return usage.Errorf("--wait is for one day, such as %d/1", year)
	}
	first := calendar.Day{Year: year, Day: 1}
	if err := first.Check(); err != nil {
		return err
	}
	days := []day{v.day(first)}
	for n := 2; n <= calendar.Days(year); n++ {
		if date := (calendar.Day{Year: year, Day: n}); date.CheckOpen() == nil {
			days = append(days, v.day(date))
		}
	}
	return c.days(a, v, days)
}

func (c *fetchCmd) days(a *app, v advent, days []day) error {
	if err := days[0].CheckOpen(); err != nil && !c.Wait {
		return err
	}
	user, err := c.open(a, v.Suite)
	if err != nil {
		return err
	}
	var changes []suite.Change
	for i, d := range days {
		if err = c.input(a, v, user, d); err != nil {
			break
		}
		a.err.Progress(float64(i+1)/float64(len(days)), "fetching")
		var recorded []suite.Change
		recorded, err = c.goldens(a, v, user, d)
		if changes = append(changes, recorded...); err != nil {
			break
		}
	}
	if failed := showChanges(a, changes); err == nil {
		return failed
	}
	return err
}

func (c *fetchCmd) input(a *app, v advent, user *account.Account, d day) error {
	fresh := workspace.NewCase{Puzzle: d.puzzle, Name: user.Name, Private: true}
	if err := v.Workspace.CanAdd(fresh); errors.Is(err, workspace.ErrTaken) {
		a.err.Status("")
		a.out.Say(term.Faint, "%s has the case %s already", d.puzzle, user.Name)
		if stored, _ := v.Workspace.Case(d.puzzle, user.Name); stored != nil {
			if _, err := stored.Read(); err != nil {
				a.err.Warn("%v; or remove %s, and fetch again", err, stored.Path())
			}
		}
		return nil
	} else if err != nil {
		return err
	}

	tries := 1
	if d.Wait() > 0 {
		tries = 3 // the site's clock may be a few seconds behind; the throttle spaces these
		a.err.Say(term.Faint, "waiting %v for %s to unlock", d.Wait().Round(time.Second), d.Day)
		if err := d.CountDown(a.ctx, func(left time.Duration) { a.err.Status(fmt.Sprintf("%s unlocks in %v", d.Day, left)) }); err != nil {
			return err
		}
	}
	err := site.ErrLocked
	for ; tries > 0 && errors.Is(err, site.ErrLocked); tries-- {
		fresh.Stored, err = user.Input(a.ctx, d.Day)
	}
	if a.err.Status(""); err != nil {
		return fmt.Errorf("%s: %w", d.Day, err)
	}
	if err := v.Workspace.Add(fresh); err != nil {
		return err
	}
	a.out.Say(term.Good, "stored %s", fresh.Path())
	return nil
}

func (c *fetchCmd) goldens(a *app, v advent, user *account.Account, d day) ([]suite.Change, error) {
	page, err := user.Page(a.ctx, d.Day, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Day, err)
	}
	var changes []suite.Change
	for i, answer := range page.Answers[:min(len(page.Answers), d.Parts())] {
		change, err := v.Record(d.part(i+1), user.Name, answer, c.Force)
		if err != nil {
			return changes, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}
