package site

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// advise adds to an error over the cookie how to renew that, which depends on where it came from.
func (a *Account) advise(err error) error {
	if !errors.Is(err, ErrLoggedOut) && !errors.Is(err, ErrDoubtfulCookie) {
		return err
	}
	site := a.home.site
	switch {
	case a.home.isFromEnvironment(a.transport.Session):
		return fmt.Errorf("%w; it comes from %s, so set that to a fresh one, or unset it", err, site.SessionVariable())
	case a.Name != "" && a.home.hasOwnCookie(a.Name):
		return fmt.Errorf("%w; give `%s --account %s` a fresh one", err, site.Login(), a.Name)
	}
	return fmt.Errorf("%w; give `%s` a fresh one", err, site.Login())
}

func (h *Home) isFromEnvironment(cookie string) bool {
	return cookie != "" && strings.Contains(config.Secret(h.site.SessionVariable()), cookie)
}

// hasOwnCookie reports whether an account was logged in by its name.
func (h *Home) hasOwnCookie(name string) bool {
	cookie, _ := config.ReadSecret(h.sessionPath(name)) // one that cannot be read was not used
	return name != DefaultName && cookie != ""
}

// advising is a client whose errors pass through [Account.advise].
type advising struct {
	client  Client
	account *Account
}

func (c advising) Inputs(ctx context.Context, d event.Day) (Inputs, error) {
	inputs, err := c.client.Inputs(ctx, d)
	return inputs, c.account.advise(err)
}

func (c advising) Witness(ctx context.Context, d event.Day) (string, error) {
	witness, err := c.client.Witness(ctx, d)
	return witness, c.account.advise(err)
}

func (c advising) Page(ctx context.Context, d event.Day) (Page, error) {
	page, err := c.client.Page(ctx, d)
	return page, c.account.advise(err)
}

func (c advising) Submit(ctx context.Context, d event.Day, part int, answer string) (Reply, error) {
	reply, err := c.client.Submit(ctx, d, part, answer)
	return reply, c.account.advise(err)
}
