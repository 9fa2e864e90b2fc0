package suite_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// echo answers with its input, unless that tells it to fail.
func echo() *fake.Solver {
	return &fake.Solver{Answer: func(part int, input string) (string, error) {
		switch input {
		case "refuse":
			return "", errors.New("bad input")
		case "decline":
			return "", wire.Skip("not mine")
		}
		return strings.Repeat(input, max(part, 1)), nil
	}}
}

// run returns a line for each result of a query.
func run(t *testing.T, s *suite.Suite, q suite.Query) (lines []string) {
	t.Helper()
	plan, err := s.Plan(q)
	if err != nil {
		t.Fatal(err)
	}
	for r := range s.Run(t.Context(), plan.Tasks(), suite.RunOptions{}) {
		lines = append(lines, fmt.Sprint(r.Part.Name, " ", r.Case.Name, " ", r.Solver.Name, " ", r.Status))
	}
	return lines
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEachCaseIsJudgedInOrderHoweverManyRunAtOnce(t *testing.T) {
	for _, jobs := range []string{"1", "4"} {
		s := fake.Suite(t, fake.Solvers{"echo": echo()}, map[string]string{
			"runner.toml":         "jobs = " + jobs,
			"inputs/echo/c1.txt":  "a",
			"inputs/echo/c2.txt":  "b",
			"inputs/echo/c3.txt":  "c",
			"inputs/echo/c4.txt":  "refuse",
			"inputs/echo/c10.txt": "decline",

			"golden/echo/c1.golden": "a\r\n",
			"golden/echo/c2.golden": "a",
		})
		expect(t, run(t, s, suite.Query{}), "echo c1 main pass", "echo c2 main wrong", "echo c3 main unchecked",
			"echo c4 main error", "echo c10 main skipped")
	}
}

func TestAJointSolverSolvesOnceForBothParts(t *testing.T) {
	both := echo()
	both.Joint = true
	s := fake.Suite(t, fake.Solvers{"day-part1": both, "day-part2": both}, map[string]string{
		"inputs/day/a.txt": "x", "golden/day-part1/a.golden": "x", "golden/day-part2/a.golden": "xx",
	})
	expect(t, run(t, s, suite.Query{}), "day-part1 a main pass", "day-part2 a main pass")
	if starts := both.Starts.Load(); starts != 1 {
		t.Errorf("it was started %d times", starts)
	}
}

func TestACaseFeedsOnlyThePartsThatItNames(t *testing.T) {
	s := fake.Suite(t, fake.Solvers{"day-part1": echo(), "day-part2": echo()}, map[string]string{
		"inputs/day/a.txt": "x", "inputs/day/b.txt": "x", "inputs/day/c.txt": "x",
		"inputs/day/b.toml": "parts = [2]", "inputs/day/c.toml": "parts = [3]",
	})
	expect(t, run(t, s, suite.Query{}), "day-part1 a main unchecked", "day-part1 c main error",
		"day-part2 a main unchecked", "day-part2 b main unchecked", "day-part2 c main error")
}

func TestAQueryNarrowsCasesAndSolvers(t *testing.T) {
	s := fake.Suite(t, fake.Solvers{"echo": echo(), "echo/quick": fake.Says("no"), "other": echo()}, map[string]string{
		"inputs/echo/example.txt": "a", "inputs/echo/full.txt": "b", "golden/echo/full.golden": "b",
	})
	expect(t, run(t, s, suite.Query{Cases: []string{"f*"}, Solvers: suite.AllSolvers}),
		"echo full main pass", "echo full quick wrong")
	for want, q := range map[string]suite.Query{
		`a case "ful"; there are example, full`:  {Cases: []string{"ful"}},
		`a solver "slow"; there are main, quick`: {Solvers: []string{"slow"}},
		"KEY=VALUE":                              {Params: []string{"size"}},
	} {
		if _, err := s.Plan(q); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v", q, err)
		}
	}
}

func TestAPartWithoutACaseSaysHowToAddOne(t *testing.T) {
	s := fake.Suite(t, fake.Solvers{"echo": echo()}, nil)
	plan, _ := s.Plan(suite.Query{})
	r := s.RunTask(t.Context(), plan.Tasks()[0], suite.RunOptions{})
	if r.Status != verdict.Skipped || !strings.Contains(r.Failure.Message, "inputs/echo/example.txt") {
		t.Errorf("the result is %s: %v", r.Status, r.Failure)
	}
}
