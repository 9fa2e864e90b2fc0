package command

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/site"
)

type fetchCmd struct {
	Day   string `arg:"" predictor:"selector" help:"A day, such as 2023/5, or a whole event."`
	Wait  bool   `help:"Count down to the unlock."`
	Force bool   `help:"Ask the site again, and replace an input or goldens that differ from its own."`
	accountFlag
}

func (*fetchCmd) Help() string {
	return `Stores the input as a private case, once, and makes goldens of the answers that the site has accepted.

Examples:

	runner fetch 2023/5
	runner fetch 2023                 every day, 5 seconds apart
	runner fetch ec/2024/3            the input of each open part
	runner fetch 2027/1 --wait
	runner fetch 2023/5 --account work`
}

func (c *fetchCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	whole, isDate := event.Parse(c.Day)
	if !isDate || whole.Day > 0 {
		d, _, err := s.Catalog.ResolveDay(c.Day, 0)
		if err != nil {
			return err
		}
		return c.days(a, s, []catalog.Day{d})
	}

	if c.Wait {
		return usage.Errorf("--wait is for one day, such as %s", whole.At(1))
	}
	if err := whole.At(1).Check(); err != nil {
		return err
	}
	var days []catalog.Day
	for _, date := range whole.Days() {
		if date.Day == 1 || date.CheckOpen() == nil {
			days = append(days, s.Catalog.FindDay(date))
		}
	}
	return c.days(a, s, days)
}

func (c *fetchCmd) days(a *app, s *suite.Suite, days []catalog.Day) error {
	if err := days[0].CheckOpen(); err != nil && !c.Wait {
		return err
	}
	user, err := c.open(a, s, days[0].Day)
	if err != nil {
		return err
	}
	var changes []verdict.Change
	for i, d := range days {
		a.err.Progress(float64(i)/float64(len(days)), "fetching")
		var recorded []verdict.Change
		recorded, err = c.day(a, s, user, d)
		changes = append(changes, recorded...)
		if _, sure := d.Unlocks(); i > 0 && !sure && errors.Is(err, site.ErrLocked) { // only the site can tell how far the event has come
			a.out.Say(term.Faint, "%s is not open yet", d.Day)
			err = nil
			break
		} else if err != nil {
			err = fmt.Errorf("%s: %w", d.Day, err)
			break
		}
	}
	if failed := showChanges(a, changes); err == nil {
		return failed
	}
	return err
}

// day stores a day's inputs and goldens, and then says what became of the inputs.
func (c *fetchCmd) day(a *app, s *suite.Suite, user *site.Account, d catalog.Day) ([]verdict.Change, error) {
	download := site.Download{Day: d.Day, Puzzle: d.Name, Again: c.Force}
	if c.Wait {
		download.Waiting = func(length time.Duration) func(time.Duration) {
			a.err.Status("")
			a.err.Say(term.Faint, "waiting %v for %s to unlock", length, d.Day)
			return func(left time.Duration) { a.err.Status(fmt.Sprintf("%s unlocks in %v", d.Day, left)) }
		}
	}
	inputs, err := user.StoreInputs(a.ctx, s.Workspace, download)
	defer func() { showInputs(a, s, d, inputs) }()
	if err != nil {
		return nil, err
	}
	changes, err := c.goldens(a, s, user, d)
	if err == nil && len(inputs) < d.Inputs() { // the page may show that more parts are open
		var more []site.Stored
		more, err = user.StoreInputs(a.ctx, s.Workspace, site.Download{Day: d.Day, Puzzle: d.Name})
		inputs = append(inputs, more[min(len(inputs), len(more)):]...)
	}
	return changes, err
}

func showInputs(a *app, s *suite.Suite, d catalog.Day, inputs []site.Stored) {
	a.err.Status("")
	for _, input := range inputs {
		switch {
		case input.Backup != "":
			a.out.Say(term.Caution, "replaced %s; what it held is in %s", input.Path, input.Backup)
		case input.Path != "":
			a.out.Say(term.Good, "stored %s", input.Path)
		default:
			a.out.Say(term.Faint, "%s has the case %s already", d.Name, input.Case)
		}
		if input.Warning != nil {
			a.err.Warn("%v", input.Warning)
		}
	}
	if slices.ContainsFunc(inputs, func(input site.Stored) bool { return input.Path != "" }) {
		s.Workspace.WarnOfTracked(&catalog.Puzzle{Name: d.Name})
	}
}

func (c *fetchCmd) goldens(a *app, s *suite.Suite, user *site.Account, d catalog.Day) ([]verdict.Change, error) {
	accepted, err := user.Answers(a.ctx, d.Day, c.Force)
	if err != nil {
		return nil, err
	}
	var changes []verdict.Change
	for _, guess := range accepted {
		part, name := d.Part(guess.Part), d.Case(user.Name, guess.Part)
		current, _ := s.Workspace.Golden(part, name) // Record deals with one that cannot be read
		change, err := s.Workspace.Record(part, name, guess.Golden(current), c.Force)
		if err != nil {
			return changes, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}
