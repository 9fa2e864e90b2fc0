package event

import (
	"fmt"
	"time"
)

// Unlocks is [Calendar.Unlocks] for this day.
func (d Day) Unlocks() (at time.Time, sure bool) { return d.Calendar().Unlocks(d) }

// Wait returns the time until the day unlocks, which is not above 0 once it has, or if only the site can tell.
func (d Day) Wait() time.Duration {
	if at, sure := d.Unlocks(); sure {
		return time.Until(at)
	}
	return 0
}

// UnlockText writes when the day unlocks, in the user's own time.
func (d Day) UnlockText() string {
	at, _ := d.Unlocks()
	return at.Local().Format("2 Jan 2006 15:04 MST")
}

// CheckOpen says that the day is still locked, if it is known to be.
func (d Day) CheckOpen() error {
	if d.Wait() <= 0 {
		return nil
	}
	return fmt.Errorf("%s is locked until %s; `runner fetch %s --wait` counts down to it", d, d.UnlockText(), d)
}
