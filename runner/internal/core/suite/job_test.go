package suite_test

import (
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

func TestInputsThatAreSolvedTogetherGetTheLongestTimeout(t *testing.T) {
	for setting, want := range map[string]time.Duration{"1s": time.Minute, "1h": time.Hour, "0": 0} {
		s := fake.Suite(t, fake.Solvers{"p": fake.Says("1")}, map[string]string{
			"runner.toml":    `timeout = "` + setting + `"`,
			"inputs/p/a.txt": "a", "inputs/p/a.toml": `timeout = "1m"`, "inputs/p/b.txt": "b",
		})
		plan, err := s.Plan(suite.Query{})
		if err != nil {
			t.Fatal(err)
		}
		var inputs []wire.Input
		for _, c := range plan[0].Cases {
			input, err := c.Load()
			if err != nil {
				t.Fatal(err)
			}
			inputs = append(inputs, input)
		}
		job, err := s.Job(t.Context(), plan[0].Part, plan[0].Solvers[0], inputs...)
		if err != nil || job.Limits.Timeout != want {
			t.Errorf("with the setting %s the limit is %v (%v), want %v", setting, job.Limits.Timeout, err, want)
		}
	}
}
