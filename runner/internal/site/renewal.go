package site

import (
	"errors"
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/config"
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
