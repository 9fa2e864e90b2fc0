package event_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// at runs a test with the clock at a time in UTC.
func at(t *testing.T, moment string, test func(*testing.T)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		when, err := time.Parse("2006-01-02 15:04", moment)
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Until(when))
		test(t)
	})
}

func TestWhichDayNewStarts(t *testing.T) {
	for _, c := range []struct {
		moment        string
		started, wait bool
		want          string // a day, or a part of the error
	}{
		{"2024-12-01 04:59", false, false, "the next is 2024/1,"},
		{"2024-12-01 05:00", false, false, "2024/1"},
		{"2024-12-06 04:59", false, false, "2024/5"},
		{"2024-12-05 09:00", true, false, "2024/5 is started already; the next is 2024/6,"},
		{"2024-12-25 23:00", false, false, "2024/25"},
		{"2024-12-26 05:00", false, false, "the next is 2025/1,"},
		{"2025-12-13 05:00", false, false, "the next is 2026/1,"},
		{"2026-03-05 12:00", false, false, "the next is 2026/1,"},
		{"2024-11-30 20:00", false, true, "2024/1"},
		{"2024-12-05 05:01", false, true, "2024/5"},
		{"2024-12-05 09:00", true, true, "2024/6"},
		{"2024-12-06 04:55", false, true, "2024/6"},
	} {
		at(t, c.moment, func(t *testing.T) {
			day, err := event.ToStart(func(event.Day) bool { return c.started }, c.wait)
			got := day.String()
			if err != nil {
				got = err.Error()
			}
			if got != c.want && (!strings.Contains(c.want, "next") || !strings.Contains(got, c.want)) {
				t.Errorf("%+v: got %v, %v", c, day, err)
			}
		})
	}
}

func TestShorthandsInANewWorkspace(t *testing.T) {
	at(t, "2025-12-04 04:00", func(t *testing.T) {
		for word, want := range map[string]string{
			"today": "2025/3", "7": "2025/7", "07": "2025/7", "2024": "2024", "0": "0", "+7": "+7",
		} {
			if got, err := new(catalog.Catalog).Expand(catalog.Position{}, word); got != want || err != nil {
				t.Errorf("%s is %s (%v), want %s", word, got, err, want)
			}
		}
	})
}
