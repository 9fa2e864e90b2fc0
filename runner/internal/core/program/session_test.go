package program

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// faked returns a session whose runs are those of a function.
func faked(
	p catalog.Program, siblings map[int]wire.Pick, inputs []wire.Input, run func(wire.Command) wire.Ran,
) *Session {
	job := &Job{
		Work: Work{
			Part: new(catalog.Catalog).Of("sum-part1").Parts[0], Program: &p, Siblings: siblings, Inputs: inputs,
		},
	}
	return &Session{job: job, run: func(_ int, command wire.Command) wire.Ran { return run(command) }}
}

func line(pattern string) wire.Pick { return wire.Pick{Pattern: pattern, Stream: wire.Stdout} }

func TestARunDeclinesOnlyThePartsThatItHasNotAnswered(t *testing.T) {
	s := faked(catalog.Program{Answer: line("one: {number}")}, map[int]wire.Pick{2: line("two: {number}")},
		[]wire.Input{{}}, func(wire.Command) wire.Ran {
			return wire.Ran{Stdout: "one: 7\n", Time: time.Second, Failure: declined}
		})
	if first := s.Solve(0, wire.Extras{}); first.Answer != "7" || first.Failure != nil || first.Shared != time.Second {
		t.Errorf("part 1 is %+v", first)
	}
	if second := s.Sibling(2, wire.Extras{}); second.Failure != declined {
		t.Errorf("part 2 is %+v", second)
	}
}

func TestOutputWithoutAnAnswerIsShownOnce(t *testing.T) {
	s := faked(catalog.Program{Answer: line("one: {number}")}, map[int]wire.Pick{2: line("two: {number}")},
		[]wire.Input{{}}, func(wire.Command) wire.Ran { return wire.Ran{Stdout: "thinking\n", Prints: "warning\n"} })
	first, second := s.Solve(0, wire.Extras{}), s.Sibling(2, wire.Extras{})
	if first.Failure == nil || second.Failure == nil || s.prints.String() != "warning\nthinking\n" {
		t.Errorf("the failures are %v and %v, and the prints %q", first.Failure, second.Failure, s.prints.String())
	}
}

func TestAnAnswerThatChangesInAnyPassIsSeen(t *testing.T) {
	answers := []string{"1", "2", "1"}
	s := faked(catalog.Program{Answer: line("")}, nil, []wire.Input{{}}, func(wire.Command) (ran wire.Ran) {
		ran.Stdout, ran.Time, answers = answers[0], time.Second, answers[1:]
		return ran
	})
	if batch, _ := s.Time(wire.Repeat{Inputs: []int{0}, Passes: 3}); batch.Outcomes[0].Answer != "2" ||
		batch.Time != 3*time.Second {
		t.Errorf("the batch is %+v", batch)
	}
}

func TestASelfTimedProgramStartsOnceForEachSetOfParameters(t *testing.T) {
	var given []string
	inputs := []wire.Input{{Stored: "a"}, {Stored: "b", Args: []wire.Arg{{Name: "size", Value: "3"}}}, {Stored: "c"}}
	s := faked(catalog.Program{Answer: line(""), SelfTimed: true}, nil, inputs, func(c wire.Command) (ran wire.Ran) {
		given = append(given, c.Stdin)
		for text := range strings.SplitSeq(c.Stdin, "\x00") {
			ran.Stdout += `{"answer": "` + strings.TrimSpace(text) + `", "ns": 40}`
		}
		return ran
	})
	batch, _ := s.Time(wire.Repeat{Inputs: []int{0, 1, 2}, Passes: 4})
	if !slices.Equal(given, []string{"a\n\x00c\n", "b\n"}) || batch.Time != 120 {
		t.Errorf("it was given %q, and took %v", given, batch.Time)
	}
	for i, outcome := range batch.Outcomes {
		if outcome.Answer != inputs[i].Stored || outcome.Time != 10 {
			t.Errorf("outcome %d is %+v", i, outcome)
		}
	}
}
