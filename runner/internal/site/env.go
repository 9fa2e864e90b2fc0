package site

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Env is what the commands that talk to a site work with.
type Env struct {
	Sites     []*Site
	Account   string // its name; "" is the one that the cookie belongs to
	Settings  config.Settings
	Workspace *workspace.Workspace
	Catalog   *catalog.Catalog // it need have only the names and dates of the parts
	Out, Err  term.Screen
}

func (e Env) terminal() report.Terminal { return report.NewTerminal(e.Out, e.Err) }

// awaitIfUnwritten comes before a part gets a golden, so that one without a solver fails no run.
func (e Env) awaitIfUnwritten(part string) error {
	if e.Catalog.Part(part) != nil {
		return nil
	}
	return e.Workspace.Await(part)
}

// keepConfirmed records an answer that the site has accepted.
func (e Env) keepConfirmed(part, name, answer string, force bool) (verdict.Change, error) {
	if err := e.awaitIfUnwritten(part); err != nil {
		return verdict.Change{}, err
	}
	return e.Workspace.RecordConfirmed(part, name, answer, force)
}

// Home returns the folder for the site that has a calendar.
func (e Env) Home(c *event.Calendar) (*Home, error) {
	i := slices.IndexFunc(e.Sites, func(s *Site) bool { return s.Calendar == c })
	if i < 0 {
		return nil, fmt.Errorf("this runner has no client for %s", c.Title)
	}
	return OpenHome(e.Sites[i], e.Settings, e.Err.Warn)
}

// Open returns the account at a day's site. Without a cookie it fails with [ErrNoSession].
func (e Env) Open(ctx context.Context, d event.Day) (*Account, error) {
	home, err := e.Home(d.Calendar())
	if err != nil {
		return nil, err
	}
	return home.Open(ctx, e.Account)
}

// openOrAnonymous is like [Env.Open], but without a cookie it returns the account of nobody.
func (e Env) openOrAnonymous(ctx context.Context, d event.Day) (*Account, error) {
	home, err := e.Home(d.Calendar())
	if err != nil {
		return nil, err
	}
	user, err := home.Open(ctx, e.Account)
	if errors.Is(err, ErrNoSession) {
		return home.Anonymous(), nil
	}
	return user, err
}
