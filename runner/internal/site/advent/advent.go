// Package advent is the site Advent of Code.
package advent

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/model/event"
	"example.com/puzzlerunner/runner/internal/site"
)

// Site is Advent of Code.
var Site = &site.Site{
	Calendar: &event.Calendar{
		Key: "aoc", Title: "Advent of Code", Unit: "day", Bare: true, FinalNewline: true,
		Check: checkYear, Days: daysIn, Parts: parts, Unlocks: unlocks, FinalStar: finalStar,
	},
	Addresses:    map[string]string{site.MainAddress: "https://adventofcode.com"},
	Cookie:       "session",
	CookieHelp:   "copy the value of the cookie named 'session' from the developer tools",
	CheckCookie:  checkCookie,
	Connect:      func(t *site.Transport) site.Client { return client{t} },
	ParsePage:    parsePage,
	PageExt:      ".html",
	Leaderboards: leaderboards{},
}

const (
	firstYear      = 2015
	firstShortYear = 2025
	unlockHour     = 5 // UTC: midnight on the American east coast
)

func checkYear(year int) error {
	if year < firstYear {
		return fmt.Errorf("there is no year %d: Advent of Code began in %d", year, firstYear)
	}
	return nil
}

func daysIn(year int) int {
	if year >= firstShortYear {
		return 12
	}
	return 25
}

func parts(d event.Day) int {
	if d.Day == daysIn(d.Year) {
		return 1
	}
	return 2
}

func unlocks(d event.Day) (at time.Time, sure bool) {
	return time.Date(d.Year, time.December, d.Day, unlockHour, 0, 0, 0, time.UTC), true
}

func finalStar(d event.Day) string {
	if d.Day != daysIn(d.Year) {
		return ""
	}
	return fmt.Sprintf("The final star of %d takes no answer. Once you have the other %d, open day %d in your browser and follow the link under part 2 to claim it.", d.Year, 2*d.Day-1, d.Day)
}

func checkCookie(value string) error {
	if value == "" || strings.Trim(strings.ToLower(value), "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
		return errors.New("that is not a session cookie, which is a long run of hexadecimal digits; copy it from your browser's developer tools")
	}
	return nil
}
