package site

import (
	"os"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// Login asks for the cookie of the site that has a key, and keeps it.
func (e Env) Login(key string, askCookie func() (string, error)) error {
	calendar, err := event.Find(key)
	if err != nil {
		return err
	}
	home, err := e.Home(calendar)
	if err != nil {
		return err
	}
	cookie, err := askCookie()
	if err != nil {
		return err
	}
	path, err := home.Login(e.Account, cookie)
	if err != nil {
		return err
	}
	e.Out.Say(term.Good, "kept the cookie in %s", path)
	if e.Account != "" {
		return nil
	}
	e.Out.Say(term.Faint, "It takes the place of any earlier one. For a second account, add --account NAME.")
	if variable := calendar.SessionVariable(); config.Secret(variable) != "" {
		e.Err.Warn("%s is set, and is used instead until you unset it", variable)
	}
	return nil
}

// AskContact asks once for a way to reach the user, while the runner's own path offers a site none.
func (e Env) AskContact(ask func() (string, error)) error {
	path, err := config.UserPath(contactFile)
	if err != nil || hasPublicHome() || e.Settings.Contact != "" {
		return err
	}
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	contact, err := ask()
	if err != nil {
		return err
	}
	return disk.Write(path, contact+"\n", disk.Secret)
}
