// Package advent is the site Advent of Code.
package advent

import (
	"errors"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
)

// Site is Advent of Code.
var Site = &site.Site{
	Calendar:     event.Advent,
	Addresses:    map[string]string{site.MainAddress: "https://adventofcode.com"},
	Cookie:       "session",
	CookieHelp:   "copy the value of the cookie named 'session' from the developer tools",
	CheckCookie:  checkCookie,
	Connect:      func(t *site.Transport) site.Client { return client{t} },
	ParsePage:    parsePage,
	PageExt:      ".html",
	Leaderboards: leaderboards{},
}

func checkCookie(value string) error {
	if value == "" || strings.Trim(strings.ToLower(value), "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
		return errors.New("that is not a session cookie, which is a long run of hexadecimal digits; " +
			"copy it from your browser's developer tools")
	}
	return nil
}
