package watch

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

// progress is how far an account has come with a day, and the page that it sees there.
type progress struct {
	day   event.Day
	stars int
	page  site.Page
}

// dayIn returns the current day, among those that are watched.
func (w *watcher) dayIn(s *suite.Suite) (catalog.Day, bool) {
	parts, _ := s.Catalog.Select(w.Query.Selectors...) // planning reports any fault
	return s.Catalog.CurrentAmong(parts, s.Position())
}

// begin finds the current day. On a terminal it shows any part that has just opened, and any example on offer.
func (w *watcher) begin(ctx context.Context, s *suite.Suite) {
	d, ok := w.dayIn(s)
	w.day, w.offer, w.lacksInput = d, nil, false
	if !ok || w.keyboard == nil || d.CheckOpen() != nil {
		return
	}
	plan, _ := s.Plan(suite.Query{Selectors: []string{d.Name}}) // solving reports any fault
	w.lacksInput = lacksInput(plan, d.Day)
	if err := w.follow(ctx, s); err != nil && ctx.Err() == nil && !errors.Is(err, site.ErrNoSession) {
		w.Err.Warn("no example is proposed: %v", err)
	}
	if proposal, ok := w.Site(s).WantedExample(d, w.progress.page); ok && w.progress.day == d.Day {
		w.offer = &proposal
		w.Site(s).ShowOffer(proposal)
		fmt.Fprintln(w.Out)
	}
}

// lacksInput reports whether a day has no real input for its first unsolved part, or for its last if all are solved.
func lacksInput(plan catalog.Plan, d event.Day) bool {
	if len(plan) == 0 {
		return false
	}
	open := plan[len(plan)-1].Part
	if i := slices.IndexFunc(plan, func(group catalog.Group) bool { return !group.IsSolved() }); i >= 0 {
		open = plan[i].Part
	}
	return !slices.ContainsFunc(plan.Tasks(), func(t catalog.Task) bool {
		return d.SharesInput(t.Part.Number, open.Number) && t.Case.Path != "" && !catalog.IsExample(t.Case.Name)
	})
}

// follow brings the progress up to date. It looks at the page once for each day and star, even if that fails, so
// that saves ask the site nothing.
func (w *watcher) follow(ctx context.Context, s *suite.Suite) (err error) {
	before, now := w.progress, progress{day: w.day.Day}
	if before.day != now.day && (w.user == nil || before.day.Site != now.day.Site) {
		w.user, err = w.Site(s).Open(ctx, now.day)
	}
	if w.user == nil || err != nil {
		w.user, w.progress = nil, now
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
		w.progress = now
	}
	if now.day == before.day && now.stars < len(now.page.Statements) {
		fmt.Fprintln(w.Out)
		w.Out.Markdown(now.page.Statements[now.stars])
		fmt.Fprintln(w.Out)
	}
	return err
}
