// Package everybodycodes is the site Everybody Codes.
package everybodycodes

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"example.com/puzzlerunner/runner/internal/model/event"
	"example.com/puzzlerunner/runner/internal/site"
)

// assetsAddress is the setting for where the encrypted inputs and descriptions are.
const assetsAddress = "ASSETS_URL"

// Site is Everybody Codes.
var Site = &site.Site{
	Calendar: &event.Calendar{
		Key: "ec", Title: "Everybody Codes", Unit: "quest", InputPerPart: true,
		DayWords: []string{"q"}, EventWords: []string{"e", "event", "s", "story", "stories"},
		Check: checkEvent, Days: questsIn, Parts: func(event.Day) int { return parts }, Unlocks: unlocks,
	},
	Addresses:   map[string]string{site.MainAddress: "https://api.everybody.codes", assetsAddress: "https://everybody.codes/assets"},
	Cookie:      "everybody-codes",
	CookieHelp:  "copy the token from your profile page",
	CheckCookie: checkToken,
	Connect:     func(t *site.Transport) site.Client { return &client{Transport: t} },
	ParsePage:   parsePage,
	PageExt:     ".json",
}

const (
	parts       = 3
	lastStory   = 99 // far more than there are, so that a new one needs no new runner
	firstYear   = 2024
	firstGridOS = 3001
	unlockHour  = 23 // UTC
)

func isStory(event int) bool { return event <= lastStory }

func checkEvent(event int) error {
	switch {
	case event >= firstGridOS:
		return fmt.Errorf("ec/%d is a GridOS event, which takes programs and not answers; use the site itself for it", event)
	case !isStory(event) && event < firstYear:
		return fmt.Errorf("there is no event ec/%d: write a year from %d, or a story's number, such as ec/1", event, firstYear)
	}
	return nil
}

func questsIn(event int) int {
	if isStory(event) {
		return 3
	}
	return 20
}

// unlocks is never sure, since no rule gives an event's first day. A year's quests open on weekdays, and a story's at any time.
func unlocks(d event.Day) (at time.Time, sure bool) {
	if isStory(d.Year) {
		return time.Time{}, false
	}
	now := time.Now().UTC()
	at = time.Date(now.Year(), now.Month(), now.Day(), unlockHour, 0, 0, 0, time.UTC)
	for at.Before(now) || at.Weekday() == time.Saturday || at.Weekday() == time.Sunday {
		at = at.AddDate(0, 0, 1)
	}
	return at, false
}

// checkToken assumes no shape. It refuses only what a header could not carry as one cookie.
func checkToken(token string) error {
	if token == "" || strings.Contains(token, ";") || strings.ContainsFunc(token, unicode.IsControl) {
		return errors.New("that is not a token, which is one line without a semicolon; copy it from your profile page on the site")
	}
	return nil
}
