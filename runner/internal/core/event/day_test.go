package event_test

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/event"
)

func FuzzADayIsReadAsItIsWritten(f *testing.F) {
	for _, seed := range []string{
		"2022", "2022/3", "2022/03", "2022/", "+022/1", "2022/0", "2022-day3", "ec/1/2", "ec-2024-quest3", "aoc/2022",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, word string) {
		d := event.Named(word)
		if d.Year == 0 || d.Check() != nil {
			return
		}
		if again, _ := event.Parse(d.String()); again != d || event.InName(d.Puzzle()) != d {
			t.Errorf("%q is read as %#v, which is written as %s and %s", word, d, d, d.Puzzle())
		}
	})
}
