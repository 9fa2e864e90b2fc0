// Package calendar knows which days Advent of Code has, and when each unlocks.
package calendar

import (
	"context"
	"fmt"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/model/catalog"
)

const (
	firstYear  = 2015
	unlockHour = 5 // UTC: midnight on the American east coast
)

// Day is one puzzle of the calendar.
type Day struct {
	Year int `json:"year"`
	Day  int `json:"day"`
}

// LatestYear returns the year of the latest event to have begun.
func LatestYear() int {
	year := time.Now().UTC().Year()
	if (Day{year, 1}).Wait() > 0 {
		return year - 1
	}
	return year
}

// Check says why there is no such day, if there is not.
func (d Day) Check() error {
	switch {
	case d.Year < firstYear:
		return usage.Errorf("there is no year %d: Advent of Code began in %d", d.Year, firstYear)
	case d.Day < 1 || d.Day > catalog.DaysIn(d.Year):
		return usage.Errorf("%d has the days 1 to %d; write one like %d/5", d.Year, catalog.DaysIn(d.Year), d.Year)
	}
	return nil
}

func (d Day) String() string { return fmt.Sprintf("%d/%d", d.Year, d.Day) }

// Puzzle returns the name that `runner new` gives the day's puzzle.
func (d Day) Puzzle() string { return fmt.Sprintf("%d-day%d", d.Year, d.Day) }

// Parts returns how many answers the day has.
func (d Day) Parts() int {
	if d.Day == catalog.DaysIn(d.Year) {
		return 1
	}
	return 2
}

// FinalStar says how the star that takes no answer is claimed, if this day has it.
func (d Day) FinalStar() (how string, has bool) {
	how = fmt.Sprintf("The final star of %d takes no answer. Once you have the other %d, open day %d in your browser and follow the link under part 2 to claim it.", d.Year, 2*d.Day-1, d.Day)
	return how, d.Day == catalog.DaysIn(d.Year)
}

func (d Day) unlocks() time.Time {
	return time.Date(d.Year, time.December, d.Day, unlockHour, 0, 0, 0, time.UTC)
}

func (d Day) unlockText() string { return d.unlocks().Local().Format("2 Jan 2006 15:04 MST") }

// Wait returns the time until the day unlocks, which is not above 0 once it has.
func (d Day) Wait() time.Duration { return time.Until(d.unlocks()) }

// CheckOpen says that the day is still locked, if it is.
func (d Day) CheckOpen() error {
	if d.Wait() <= 0 {
		return nil
	}
	return fmt.Errorf("%s is locked until %s; `runner fetch %s --wait` counts down to it", d, d.unlockText(), d)
}

// CountDown waits until a moment after the day unlocks, calling tick each second with the time left.
func (d Day) CountDown(ctx context.Context, tick func(left time.Duration)) error {
	const margin = time.Second // for a clock that runs a little ahead of the site's
	// Reading the wall clock afresh each time keeps the count right after a laptop has slept.
	for left := d.Wait() + margin; left > 0; left = d.Wait() + margin {
		tick(max(0, left-margin).Round(time.Second))
		select {
		case <-time.After(min(left, time.Second)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
