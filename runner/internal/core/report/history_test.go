package report

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

func TestAChangeIsWordedAsAFactor(t *testing.T) {
	for want, c := range map[string]timing.Comparison{
		"3.2× slower":    {Ratio: 3.17, Differs: true},
		"3,460× slower":  {Ratio: 3460.34, Differs: true},
		"1.04× slower":   {Ratio: 1.043, Differs: true},
		"2× faster":      {Ratio: 0.499, Differs: true},
		"no difference":  {Ratio: 1.3},
		"not comparable": {Ratio: 3, Doubt: timing.UnlikeState},
	} {
		if got := worded(c); got != want {
			t.Errorf("%+v is %q, want %q", c, got, want)
		}
	}
}
