package event

import (
	"fmt"
	"time"
)

// Advent is the calendar of Advent of Code.
var Advent = &Calendar{
	Key: "aoc", Title: "Advent of Code", Unit: "day", Bare: true, FinalNewline: true,
	Check: checkAdvent, Days: adventDays, Parts: adventParts, Unlocks: adventUnlocks, FinalStar: adventFinalStar,
	Input: func(int) int { return 1 },
}

const (
	firstAdvent      = 2015
	firstShortAdvent = 2025
	adventHour       = 5 // UTC: midnight on the American east coast
)

func checkAdvent(year int) error {
	if year < firstAdvent {
		return fmt.Errorf("there is no year %d: Advent of Code began in %d", year, firstAdvent)
	}
	return nil
}

func adventDays(year int) int {
	if year >= firstShortAdvent {
		return 12
	}
	return 25
}

func adventParts(d Day) int {
	if d.Day == adventDays(d.Year) {
		return 1
	}
	return 2
}

func adventUnlocks(d Day) (at time.Time, sure bool) {
	return time.Date(d.Year, time.December, d.Day, adventHour, 0, 0, 0, time.UTC), true
}

func adventFinalStar(d Day) string {
	if d.Day != adventDays(d.Year) {
		return ""
	}
	return fmt.Sprintf("The final star of %d takes no answer. "+
		"Once you have the other %d, open day %d in your browser and follow the link under part 2 to claim it.",
		d.Year, 2*d.Day-1, d.Day)
}
