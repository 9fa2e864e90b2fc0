package command

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/site"
)

// standing is how far an account has come with a day, and the page that it sees there.
type standing struct {
	day   event.Day
	stars int
	page  site.Page
}

// dayIn returns the current day, among those that are watched.
func (w *watching) dayIn(s *suite.Suite) (catalog.Day, bool) {
	parts, _ := s.Catalog.Select(w.Selectors...) // planning reports any fault
	return s.Catalog.CurrentAmong(parts, s.Position())
}

// begin returns the current day's puzzle. On a terminal it shows any part that has just opened, and any example on offer.
func (w *watching) begin(ctx context.Context, s *suite.Suite) (puzzle string) {
	d, ok := w.dayIn(s)
	w.day, w.offer, w.advice = d, nil, nil
	if !ok || w.keyboard == nil || d.CheckOpen() != nil {
		return d.Name
	}
	w.advice = w.adviceOn(s, d)
	if err := w.follow(ctx, s); err != nil && ctx.Err() == nil && !errors.Is(err, site.ErrNoSession) {
		w.err.Warn("no example is proposed: %v", err)
	}
	if proposal, ok := wantedExample(s, d, w.standing.page); ok && w.standing.day == d.Day {
		w.offer = &proposal
		showOffer(w.out, proposal)
		fmt.Fprintln(w.out)
	}
	return d.Name
}

// adviceOn returns what the results do not show: that the day lacks an input, or that others may push it off the screen.
func (w *watching) adviceOn(s *suite.Suite, d catalog.Day) (advice []string) {
	const fewPuzzles = 3 // whose results fit a screen together
	if plan, err := s.Plan(suite.Query{Selectors: []string{d.Name}}); err == nil && lacksInput(plan, d) {
		advice = append(advice, fmt.Sprintf("Your input is not here; `runner fetch %s` stores it.", d.Day))
	}
	if parts, _ := s.Catalog.Select(w.Selectors...); len(catalog.Puzzles(parts)) > fewPuzzles {
		advice = append(advice, fmt.Sprintf("The results of %s are at the top; `runner watch %[1]s` shows them alone.", d.Day))
	}
	return advice
}

// lacksInput reports whether a day has no real input, or none for the part that comes after those with a golden on theirs.
func lacksInput(plan catalog.Plan, d catalog.Day) bool {
	isInput := func(c *catalog.Case) bool { return c.Path != "" && !catalog.IsExample(c.Name) }
	if d.Inputs() == 1 {
		return !slices.ContainsFunc(plan.Tasks(), func(t catalog.Task) bool { return isInput(t.Case) })
	}
	open := slices.IndexFunc(plan, func(group catalog.Group) bool { return !group.IsSolved() })
	return open >= 0 && !slices.ContainsFunc(plan[open].Cases, isInput)
}

// follow brings the standing up to date. It looks at the page once for each day and star, even if that fails, so that saves ask the site nothing.
func (w *watching) follow(ctx context.Context, s *suite.Suite) (err error) {
	before, now := w.standing, standing{day: w.day.Day}
	if before.day != now.day && (w.user == nil || before.day.Site != now.day.Site) {
		w.user, err = w.accountFlag.open(w.app, s, now.day)
	}
	if w.user == nil || err != nil {
		w.user, w.standing = nil, now
		return err
	}
	ledger, err := w.user.Ledger()
	if err != nil {
		return err
	}
	if now.stars = ledger.Stars(now.day); now.day == before.day && now.stars == before.stars {
		return nil
	}
	if now.stars < now.day.Parts() {
		now.page, err = w.user.Seen(ctx, now.day)
	}
	if ctx.Err() == nil {
		w.standing = now
	}
	if now.day == before.day && now.stars < len(now.page.Statements) {
		fmt.Fprintln(w.out)
		w.out.Markdown(now.page.Statements[now.stars])
		fmt.Fprintln(w.out)
	}
	return err
}
