package event_test

import (
	"fmt"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/event"
)

func TestWhichPartsShareAnInput(t *testing.T) {
	for selector, want := range map[string]string{
		"2022/3":    "1 input, shared by [1 2], apart from [], in mine for []",
		"2022/25":   "1 input, shared by [1], apart from [], in mine for []",
		"no date":   "1 input, shared by [1 2], apart from [], in mine for []",
		"ec/2024/3": "3 input, shared by [1], apart from [2 3], in mine-part1 for [1]",
	} {
		d := event.Named(selector)
		got := fmt.Sprintf("%d input, shared by %v, apart from %v, in %s for %v",
			d.Inputs(), d.PartsSharing(1), d.PartsApart(1), d.Case("mine", 1), d.CaseParts(1))
		if got != want {
			t.Errorf("%s has %s, want %s", selector, got, want)
		}
	}
}
