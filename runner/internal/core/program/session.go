package program

import (
	"cmp"
	"context"
	"io"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Session solves a job's inputs, each time in a new process.
type Session struct {
	job  *Job
	run  func(input int, command wire.Command) wire.Ran
	live io.Writer // may be nil

	last   wire.Ran
	shown  bool // the last run's output is among the prints, or is not to be
	peak   int64
	prints strings.Builder
}

// Start returns a session that lasts until ctx ends. The program's prints go to live, if that is set.
func (j *Job) Start(ctx context.Context, live io.Writer) *Session {
	return &Session{job: j, live: live, run: func(input int, command wire.Command) wire.Ran {
		return j.run(ctx, input, command, live)
	}}
}

// Solve solves one of the job's inputs.
func (s *Session) Solve(input int, _ wire.Extras) wire.Outcome {
	batch, _ := s.Time(wire.Repeat{Inputs: []int{input}, Passes: 1}) // each outcome has its own failure
	batch.Outcomes[0].Usage, batch.Outcomes[0].CommandWall = batch.Usage, batch.Wall
	return batch.Outcomes[0]
}

// Sibling returns what the last run printed for another part.
func (s *Session) Sibling(part int, _ wire.Extras) wire.Outcome {
	return s.answer(s.job.Siblings[part])
}

// Time times repeated solves. The session as a whole never fails.
func (s *Session) Time(r wire.Repeat) (wire.Batch, *wire.Failure) {
	batch := wire.Batch{Outcomes: make([]wire.Outcome, len(r.Inputs))}
	if s.job.Program.SelfTimed {
		s.repeatInside(&batch, r)
	} else {
		s.repeat(&batch, r)
	}
	batch.PeakMemory = s.peak
	return batch, nil
}

// Close returns what the program printed beside its answers.
func (s *Session) Close() string { return s.prints.String() }

// repeat starts the program for each solve.
func (s *Session) repeat(batch *wire.Batch, r wire.Repeat) {
	settled := make([]bool, len(r.Inputs)) // by a failure or a changed answer, which must be seen
	for pass := range r.Passes {
		for i, input := range r.Inputs {
			text := inputText(s.job.Inputs[input].Text(), s.job.Program.LineEnds)
			s.runOnce(input, wire.Command{Stdin: text, Limits: s.job.Limits, Measure: r.CountAllocs && pass == 0})
			outcome := s.answer(s.job.Program.Answer)
			batch.Time, batch.Wall = batch.Time+outcome.Time, batch.Wall+s.last.Time
			batch.CPU += s.last.CPU
			if !settled[i] {
				hasChanged := pass > 0 && outcome.Answer != batch.Outcomes[i].Answer
				batch.Outcomes[i], settled[i] = outcome, outcome.Failure != nil || hasChanged
			}
			if outcome.Failure != nil && outcome.Failure.Kind == wire.Timeout {
				return
			}
		}
	}
}

// runOnce runs the program, and keeps the streams that answers are picked from.
func (s *Session) runOnce(input int, command wire.Command) {
	own := s.job.Program.Answer
	command.Keep = []wire.Stream{own.Stream}
	for _, pick := range s.job.Siblings {
		command.Keep = append(command.Keep, pick.Stream)
	}
	command.Echo = s.live != nil && own.Pattern != ""
	s.last = s.run(input, command)
	s.shown, s.peak = command.Echo || s.last.Failure == declined, max(s.peak, s.last.PeakMemory)
	s.prints.Reset() // those of one run are enough to explain a failure
	s.prints.WriteString(s.last.Prints)
}

// answer picks a part's answer from the last run.
func (s *Session) answer(pick wire.Pick) wire.Outcome {
	failure, joint := s.last.Failure, len(s.job.Siblings) > 0
	var answer string
	// A run for several parts declines only those that it has not answered.
	mayHaveAnswered := failure == declined && joint && pick.Pattern != ""
	if failure == nil || mayHaveAnswered {
		var err error
		if answer, err = pickFrom(s.last.Output(pick.Stream), pick); err == nil {
			failure = nil
		}
		failure = cmp.Or(failure, wire.FailureOf(err))
	}
	outcome := s.outcome(answer, s.last.Time, failure)
	if joint {
		outcome.Shared = s.last.Time
	}
	return outcome
}

func pickFrom(output string, pick wire.Pick) (string, error) {
	picker, err := NewPicker(pick)
	if err != nil {
		return "", err
	}
	return picker.Answer(output)
}

// outcome makes an answer's text. Output that gave no answer counts as prints.
func (s *Session) outcome(answer string, elapsed time.Duration, failure *wire.Failure) wire.Outcome {
	if failure == nil {
		text, err := serve.AnswerText(answer)
		return wire.Outcome{Answer: text, Time: elapsed, Failure: wire.FailureOf(err)}
	}
	if !s.shown {
		output := worker.Clipped(s.last.Stdout + s.last.Stderr)
		s.prints.WriteString(output)
		if s.shown = true; s.live != nil && output != "" {
			_, _ = io.WriteString(s.live, strings.TrimSuffix(output, "\n")+"\n") // a closed terminal is no fault here
		}
	}
	return wire.Outcome{Time: elapsed, Failure: failure}
}
