package event

import (
	"fmt"
	"time"
)

// EverybodyCodes is the calendar of Everybody Codes.
var EverybodyCodes = &Calendar{
	Key: "ec", Title: "Everybody Codes", Unit: "quest",
	DayWords: []string{"q"}, EventWords: []string{"e", "event", "s", "story", "stories"},
	Check: checkQuestEvent, Days: questsIn, Parts: func(Day) int { return questParts }, Unlocks: questUnlocks,
	Input: func(part int) int { return part },
}

const (
	questParts     = 3
	lastStory      = 99 // far more than there are, so that a new one needs no new runner
	firstQuestYear = 2024
	firstGridOS    = 3001
	questHour      = 23 // UTC
)

func isStory(event int) bool { return event <= lastStory }

func checkQuestEvent(event int) error {
	switch {
	case event >= firstGridOS:
		return fmt.Errorf("ec/%d is a GridOS event, which takes programs and not answers; use the site itself for it",
			event)
	case !isStory(event) && event < firstQuestYear:
		return fmt.Errorf("there is no event ec/%d: write a year from %d, or a story's number, such as ec/1",
			event, firstQuestYear)
	}
	return nil
}

func questsIn(event int) int {
	if isStory(event) {
		return 3
	}
	return 20
}

// questUnlocks is never sure, since no rule gives an event's first day.
// A year's quests open on weekdays, and a story's at any time.
func questUnlocks(d Day) (at time.Time, sure bool) {
	if isStory(d.Year) {
		return time.Time{}, false
	}
	now := time.Now().UTC()
	at = time.Date(now.Year(), now.Month(), now.Day(), questHour, 0, 0, 0, time.UTC)
	for at.Before(now) || at.Weekday() == time.Saturday || at.Weekday() == time.Sunday {
		at = at.AddDate(0, 0, 1)
	}
	return at, false
}
