package serve

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/puzzle"
)

// endless is an answer whose explanation never ends.
type endless int

func (endless) Explain(w io.Writer) {
	for line := strings.Repeat("é", 1000); ; {
		fmt.Fprintln(w, line)
	}
}

var (
	solved, prepared int

	times = puzzle.Param("count", "times", 1, "")
	table = puzzle.Setup("count", "table", func() int {
		prepared++
		return 100
	})
)

func init() {
	puzzle.Register("count", func(in *puzzle.Input) (int, error) {
		solved++
		if in.Text() == "bad" {
			return 0, errors.New("no good")
		}
		return table.Get() + len(in.Text())*times.Get(in), nil
	})
	puzzle.Describe("count", puzzle.About{Generate: func(rng *rand.Rand, size int) string {
		return fmt.Sprint(rng.IntN(1000/size), "\r\n\r\n")
	}})
	puzzle.Register("panics", func(*puzzle.Input) (int, error) { panic("at the disco") })
	puzzle.Register("leaves", func(*puzzle.Input) (int, error) {
		runtime.Goexit()
		return 0, nil
	})
	puzzle.Register("endless", func(*puzzle.Input) (endless, error) { return 1, nil })
}

func jobOf(part string, inputs ...string) wire.Job {
	job := wire.Job{Part: part, Solver: wire.Main}
	for _, input := range inputs {
		job.Inputs = append(job.Inputs, wire.Input{Stored: input})
	}
	return job
}

func TestAnAnswerIsWrittenAsAGoldenHoldsIt(t *testing.T) {
	for want, answer := range map[string]any{
		"-7": int8(-7), "1000000": 1e6, "0.1": float32(0.1), "a \n b": "a \r\n b\n", "1.5s": 1500 * time.Millisecond,
		"18446744073709551616": new(big.Int).Lsh(big.NewInt(1), 64),
	} {
		if got, err := AnswerText(answer); got != want || err != nil {
			t.Errorf("%#v is written as %q (%v), not as %q", answer, got, err, want)
		}
	}
	for _, answer := range []any{nil, (*big.Int)(nil), []int{1}, true, "a\x00", "\xff"} {
		if got, err := AnswerText(answer); err == nil {
			t.Errorf("%#v is written as %q, and should be refused", answer, got)
		}
	}
}

func TestABatchSolvesEachInputInEachPassAndSetsUpOnce(t *testing.T) {
	job := jobOf("count", "ab", "bad", "abc")
	job.Inputs[2].Args = []wire.Arg{{Name: "times", Value: "2"}}
	s, failure := newSession(t.Context(), job)
	if failure != nil {
		t.Fatal(failure)
	}
	solved = 0
	batch := s.Time(wire.Repeat{Inputs: []int{0, 1, 2}, Passes: 5})
	if solved != 3*5 || prepared != 1 {
		t.Errorf("it solved %d times, and set up %d times", solved, prepared)
	}
	first, bad, last := batch.Outcomes[0], batch.Outcomes[1], batch.Outcomes[2]
	if first.Answer != "102" || last.Answer != "106" || first.Failure != nil || bad.Failure == nil {
		t.Errorf("the outcomes are %+v", batch.Outcomes)
	}
	if len(first.SetUp) != 1 || first.SetUp[0].Name != "table" {
		t.Errorf("the set-up is shown as %+v", first.SetUp)
	}
}

func TestAJobThatCannotBeDoneSaysWhy(t *testing.T) {
	with := func(name, value string) wire.Job {
		job := jobOf("count", "a")
		job.Inputs[0].Args = []wire.Arg{{Name: name, Value: value}}
		return job
	}
	for want, job := range map[string]wire.Job{
		"skipped: that build has no solver":          jobOf("absent", "a"),
		"error: that build's count has no parameter": with("other", "1"),
		"error: parameter times cannot be":           with("times", "x"),
		"crash: panic: at the disco":                 jobOf("panics", "a"),
		"crash: panic: the solver called runtime.":   jobOf("leaves", "a"),
	} {
		failure := Here(t.Context(), job, wire.Extras{}).Failure
		if failure == nil || !strings.HasPrefix(string(failure.Kind)+": "+failure.Message, want) {
			t.Errorf("want %q, got %+v", want, failure)
		}
	}
}

func TestAnEndlessExplanationIsCut(t *testing.T) {
	outcome := Here(t.Context(), jobOf("endless", "a"), wire.Extras{Explanation: true})
	kept, _, isCut := strings.Cut(outcome.Explanation, "\n… the rest")
	if outcome.Answer != "1" || !isCut || len(kept) > maxExplanation {
		t.Errorf("the answer is %q, with %d bytes of explanation", outcome.Answer, len(outcome.Explanation))
	}
}

// Users keep seeds, so this input must never change.
func TestASeedGivesTheSameInputInEveryRelease(t *testing.T) {
	if input, err := generate(wire.Draw{Puzzle: "count", Size: 1, Seed: 7}); input != "269\n" || err != nil {
		t.Errorf("the input is %q (%v)", input, err)
	}
	if _, err := generate(wire.Draw{Puzzle: "count", Seed: 7}); !strings.Contains(fmt.Sprint(err), "size 0, seed 7") {
		t.Errorf("a generator that panics gives %v", err)
	}
}
