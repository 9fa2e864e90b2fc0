package day3

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

func TestEverySolverExplainsItsAnswer(t *testing.T) {
	const text = "abcdefgZabcdefgZ\n\nZbbY\nXbXZ"
	want := map[int]string{
		1: `
line 1  a =  1  b =  2  c =  3  d =  4  e =  5  f =  6
        g =  7  Z = 52
line 3  b =  2
line 4  X = 50
total      132
`,
		2: `
lines 1-4  b =  2  Z = 52
total          54
`,
	}
	for part, list := range solvers {
		for _, s := range list {
			result, err := s.solve(puzzle.NewInput(text))
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			puzzle.Explainer(result).Explain(&got)
			if "\n"+got.String() != want[part] {
				t.Errorf("part %d, %s: got\n%swant%s", part, s.name, &got, want[part])
			}
		}
	}
}
