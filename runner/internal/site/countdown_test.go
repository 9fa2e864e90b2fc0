package site

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/puzzlerunner/runner/internal/core/event"
)

func TestADownloadWaitsUntilJustAfterTheUnlock(t *testing.T) {
	for _, c := range []struct {
		day, now, opens string
		tries           int
		fails           bool
	}{
		{"2025/3", "2025-12-03 04:59", "2025-12-03 05:00", 1, false},
		{"2025/3", "2025-12-03 04:59", "2025-12-03 05:01", triesAtUnlock, true},
		// Only the site knows when a quest opens, so it is asked first. The 5th is a Friday.
		{"ec/2027/5", "2027-11-05 22:00", "2027-11-04 23:00", 1, false},
		{"ec/2027/5", "2027-11-05 22:00", "2027-11-05 23:00", 2, false},
		{"ec/2027/6", "2027-11-05 23:30", "2027-11-08 23:00", 2, false},
		{"ec/2027/9", "2027-11-05 22:00", "2027-11-11 23:00", 1 + triesAtUnlock, true},
		{"ec/5/1", "2027-11-05 22:00", "2027-11-05 23:00", 1, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			now, _ := time.Parse("2006-01-02 15:04", c.now)
			opens, _ := time.Parse("2006-01-02 15:04", c.opens)
			time.Sleep(time.Until(now))
			tries := 0
			download := Download{
				Day:     event.Named(c.day),
				Waiting: func(time.Duration) func(time.Duration) { return func(time.Duration) {} },
			}
			err := download.whenOpen(t.Context(), func() error {
				if tries++; time.Now().Before(opens) {
					return ErrLocked
				}
				return nil
			})
			late := time.Since(opens)
			mistimed := err == nil && opens.After(now) && late != time.Second
			if tries != c.tries || c.fails != (err != nil) || mistimed {
				t.Errorf("%+v: it ended %v after the unlock and %d tries, with %v", c, late, tries, err)
			}
		})
	}
}
