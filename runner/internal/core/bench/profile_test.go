package bench_test

import (
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

func TestAProfileSolvesNoMoreThanItsTimeNeeds(t *testing.T) {
	calls := map[time.Duration]int{3 * time.Second: 1, 900 * time.Millisecond: 1, time.Millisecond: 1000}
	for took, want := range calls {
		solves := 0
		solver := &fake.Solver{Time: took, Answer: func(int, string) (string, error) { solves++; return "1", nil }}
		s := fake.Suite(t, fake.Solvers{"day": solver}, map[string]string{
			"inputs/day/mine.txt": "a", "golden/day/mine.golden": "1",
		})
		plan, err := s.Plan(suite.Query{})
		if err != nil {
			t.Fatal(err)
		}
		b := bench.Bench{Suite: s, Budget: time.Second, Run: &timing.Run{}}
		profiles, _, err := b.Profile(t.Context(), plan[0], plan[0].Solvers[0])
		if err != nil || len(profiles) != 1 || profiles[0].Calls != want || want == 1 && solves != 1 {
			t.Errorf("a solver of %v was called %d times for %+v, %v", took, solves, profiles, err)
		}
	}
}
