package event

import (
	"fmt"
	"time"
)

// The days that go by the time are those of the bare calendar, which has an event each year.

// LatestYear returns the year of the latest event to have begun.
func LatestYear() int {
	year := time.Now().UTC().Year()
	if (Day{Year: year, Day: 1}).Wait() > 0 {
		return year - 1
	}
	return year
}

// nextDay returns the next day to unlock.
func nextDay() Day {
	latest := Day{Year: LatestYear()}
	for _, d := range latest.Days() {
		if d.Wait() > 0 {
			return d
		}
	}
	return Day{Year: latest.Year + 1, Day: 1}
}

// openedWithin returns the day that unlocked last, if that was less than some time ago.
func openedWithin(span time.Duration) (Day, bool) {
	d := nextDay()
	if d.Day--; d.Day == 0 {
		d = Day{Year: d.Year - 1}.Last()
	}
	return d, -d.Wait() < span
}

// Today returns the day that unlocked in the last 24 hours, or else says which is next.
func Today() (Day, error) {
	d, ok := openedWithin(24 * time.Hour)
	if !ok {
		return Day{}, fmt.Errorf("no day has opened in the last 24 hours; %s", comingUp())
	}
	return d, nil
}

func comingUp() string {
	return fmt.Sprintf("the next is %s, on %s\n"+
		"`runner new --wait` counts down to it, and `runner new %d/1` starts an earlier one",
		nextDay(), nextDay().UnlockText(), LatestYear())
}

// ToStart returns the day that has just opened, unless it is started already.
// For a user who will wait, it is the next day in that case, or if that is the nearer.
func ToStart(started func(Day) bool, wait bool) (Day, error) {
	if wait {
		if d, nearer := openedWithin(12 * time.Hour); nearer && !started(d) {
			return d, nil
		}
		return nextDay(), nil
	}
	d, err := Today()
	if err == nil && started(d) {
		return Day{}, fmt.Errorf("%s is started already; %s", d, comingUp())
	}
	return d, err
}
