package site

import (
	"context"
	"errors"
	"time"
)

// triesAtUnlock allows for a site whose clock is a few seconds behind. The throttle spaces the tries.
const triesAtUnlock = 3

// clockMargin lengthens a wait, for a clock that runs a little ahead of the site's.
const clockMargin = time.Second

// whenOpen calls try once a download's day has unlocked. If only the site can tell when that is,
// it is asked first, and a user who will wait then waits for the next moment at which the day could.
func (d Download) whenOpen(ctx context.Context, try func() error) error {
	at, sure := d.Day.Unlocks()
	if d.Day.Wait() <= 0 {
		if err := try(); sure || at.IsZero() || d.Waiting == nil || !errors.Is(err, ErrLocked) {
			return err
		}
	}
	if d.Waiting == nil {
		return d.Day.CheckOpen()
	}
	if err := countDown(ctx, at, d.Waiting(time.Until(at).Round(time.Second))); err != nil {
		return err
	}
	err := try()
	for tries := 1; tries < triesAtUnlock && errors.Is(err, ErrLocked); tries++ {
		err = try()
	}
	return err
}

// countDown waits until just after a moment, calling tick each second with the time left.
func countDown(ctx context.Context, at time.Time, tick func(left time.Duration)) error {
	// Reading the wall clock afresh each time keeps the count right after a laptop has slept.
	for left := time.Until(at) + clockMargin; left > 0; left = time.Until(at) + clockMargin {
		tick(max(0, left-clockMargin).Round(time.Second))
		if err := sleep(ctx, min(left, time.Second)); err != nil {
			return err
		}
	}
	return nil
}
