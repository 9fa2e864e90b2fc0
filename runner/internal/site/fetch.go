package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// FetchOptions say how to fetch.
type FetchOptions struct {
	Wait  bool // count down to the unlock
	Force bool // ask the site again, and replace what differs from its own
}

// Fetch stores the inputs of a day or of a whole event, and makes goldens of the answers that the site has accepted.
func (e Env) Fetch(ctx context.Context, selector string, o FetchOptions) error {
	whole, isDate := event.Parse(selector)
	if !isDate || whole.Day > 0 {
		d, _, err := e.Catalog.ResolveDay(selector, 0)
		if err != nil {
			return err
		}
		return e.fetchDays(ctx, o, d)
	}

	if o.Wait {
		return usage.Errorf("--wait is for one day, such as %s", whole.At(1))
	}
	if err := whole.At(1).Check(); err != nil {
		return err
	}
	var days []catalog.Day
	for _, date := range whole.Days() {
		if date.Day == 1 || date.CheckOpen() == nil {
			days = append(days, e.Catalog.FindDay(date))
		}
	}
	return e.fetchDays(ctx, o, days...)
}

// Start fetches a day that has just been written, and offers its example. A day that is locked, or a user who is
// not logged in, is no error. It returns the commands that are left for the user to run, even with an error.
func (e Env) Start(ctx context.Context, d catalog.Day, wait bool) (left []string, err error) {
	if locked := d.CheckOpen(); locked != nil && !wait {
		e.Err.Say(term.Caution, "%v", locked)
		return nil, nil
	}
	fetch := "runner fetch " + d.String()
	switch err := e.fetchDays(ctx, FetchOptions{Wait: wait}, d); {
	case errors.Is(err, ErrNoSession) && !wait:
		return []string{d.Calendar().Login() + ", then " + fetch}, nil
	case err != nil:
		return []string{fetch}, err
	}
	return nil, e.offerExample(ctx, d)
}

func (e Env) fetchDays(ctx context.Context, o FetchOptions, days ...catalog.Day) error {
	if err := days[0].CheckOpen(); err != nil && !o.Wait {
		return err
	}
	user, err := e.Open(ctx, days[0].Day)
	if err != nil {
		return err
	}
	var changes []verdict.Change
	for i, d := range days {
		e.Err.Progress(float64(i)/float64(len(days)), "fetching")
		recorded, err := e.fetchDay(ctx, user, d, o)
		changes = append(changes, recorded...)
		// Where the calendar cannot tell how far an event has come, its first locked day is the end.
		if _, sure := d.Unlocks(); i > 0 && !sure && errors.Is(err, ErrLocked) {
			e.Out.Say(term.Faint, "%s is not open yet", d.Day)
			break
		} else if err != nil {
			return cmp.Or(fmt.Errorf("%s: %w", d.Day, err), e.terminal().Changes(changes...))
		}
	}
	return e.terminal().Changes(changes...)
}

// fetchDay stores a day's inputs and goldens, and then says what became of the inputs.
func (e Env) fetchDay(ctx context.Context, user *Account, d catalog.Day, o FetchOptions) ([]verdict.Change, error) {
	download := Download{Day: d.Day, Puzzle: d.Name, Again: o.Force}
	if o.Wait {
		download.Waiting = func(length time.Duration) func(time.Duration) {
			e.Err.Status("")
			e.Err.Say(term.Faint, "waiting %v for %s to unlock", length, d.Day)
			return func(left time.Duration) { e.Err.Status(fmt.Sprintf("%s unlocks in %v", d.Day, left)) }
		}
	}
	inputs, err := user.StoreInputs(ctx, e.Workspace, download)
	defer func() { e.showInputs(d, inputs) }()
	if err != nil {
		return nil, err
	}
	changes, err := e.fetchGoldens(ctx, user, d, o.Force)
	if err == nil && len(inputs) < d.Inputs() { // the page may show that more parts are open
		var more []Stored
		more, err = user.StoreInputs(ctx, e.Workspace, Download{Day: d.Day, Puzzle: d.Name})
		inputs = append(inputs, more[min(len(inputs), len(more)):]...)
	}
	return changes, err
}

func (e Env) fetchGoldens(ctx context.Context, user *Account, d catalog.Day, force bool) ([]verdict.Change, error) {
	accepted, err := user.Answers(ctx, d.Day, force)
	if err != nil {
		return nil, err
	}
	var changes []verdict.Change
	for _, guess := range accepted {
		part, name := d.Part(guess.Part), d.Case(user.Name, guess.Part)
		current, _ := e.Workspace.Golden(part, name) // Record deals with one that cannot be read
		change, err := e.keepConfirmed(part, name, guess.Golden(current), force)
		if err != nil {
			return changes, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

func (e Env) showInputs(d catalog.Day, inputs []Stored) {
	e.Err.Status("")
	for _, input := range inputs {
		switch {
		case input.Backup != "":
			e.Out.Say(term.Caution, "replaced %s; what it held is in %s", input.Path, input.Backup)
		case input.Path != "":
			e.Out.Say(term.Good, "stored %s", input.Path)
		default:
			e.Out.Say(term.Faint, "%s has the case %s already", d.Name, input.Case)
		}
		if input.Warning != nil {
			e.Err.Warn("%v", input.Warning)
		}
	}
	if slices.ContainsFunc(inputs, func(input Stored) bool { return input.Path != "" }) {
		e.Workspace.WarnOfTracked(&catalog.Puzzle{Name: d.Name})
	}
}
