package calendar_test

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/puzzlerunner/runner/internal/site/calendar"
)

func TestTheCountDownEndsJustAfterFiveUTC(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		day, unlock := calendar.Day{Year: 2025, Day: 3}, time.Date(2025, 12, 3, 5, 0, 0, 0, time.UTC)
		time.Sleep(time.Until(unlock.Add(-time.Minute)))
		if day.CheckOpen() == nil || calendar.LatestYear() != 2025 {
			t.Fatal("a minute early, the day is open or the year has not begun")
		}
		ticks := 0
		if err := day.CountDown(t.Context(), func(time.Duration) { ticks++ }); err != nil {
			t.Fatal(err)
		}
		if late := time.Since(unlock); late != time.Second || ticks != 61 || day.CheckOpen() != nil {
			t.Errorf("it ended %v after the unlock, with %d ticks", late, ticks)
		}
	})
}
