// Package program makes a command a solver: its copy of the repository, its build, its input and its answer.
package program

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// external does a job with a command. The command is the worker's child, so
// that it ends, with all it started, when the worker does.
type external struct {
	wire.Command
	*meter
	inputs []wire.Input
	last   process
}

// NewSolver returns the solver for a job that has a command.
func NewSolver(job wire.Job) serve.Command {
	return &external{Command: *job.Command, meter: newMeter(), inputs: job.Inputs}
}

// ParamVariable returns the environment entry that hands a parameter to a command.
func ParamVariable(name, value string) string {
	return "RUNNER_PARAM_" + strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(name)) + "=" + value
}

// Solve implements [serve.Solver].
func (e *external) Solve(input int, _ wire.Extras) wire.Outcome {
	return e.Time(wire.Repeat{Inputs: []int{input}, Passes: 1}).Outcomes[0]
}

// Sibling implements [serve.Solver].
func (e *external) Sibling(part int, _ wire.Extras) wire.Outcome { return e.answer(part) }

// answer picks a part's answer from the last run.
func (e *external) answer(part int) wire.Outcome {
	pick, p := e.Picks[part], e.last
	if e.Raw {
		return wire.Outcome{Answer: Plain(p.output[pick.Stream]), Time: p.elapsed, Failure: wire.FailureOf(p.err)}
	}
	picker, err := NewPicker(pick)
	// A run for several parts declines only those that it has not answered.
	partly := errors.Is(p.err, errDeclined) && len(e.Picks) > 1 && pick.Pattern != ""
	var answer string
	if err == nil && (p.err == nil || partly) {
		answer, err = picker.Answer(p.output[pick.Stream])
	}
	if err != nil || !partly {
		err = cmp.Or(p.err, err)
	}
	if err != nil {
		e.showOutput(p)
		e.last.shown = true
	}
	outcome := answered(answer, p.elapsed, err)
	if len(e.Picks) > 1 {
		outcome.Shared = p.elapsed
	}
	return outcome
}

// Time implements [serve.Solver].
func (e *external) Time(r wire.Repeat) wire.Batch {
	if r.CountAllocs {
		defer e.watchClosely()()
	}
	inputs, passes := r.Inputs, r.Passes
	batch := wire.Batch{Outcomes: make([]wire.Outcome, len(inputs))}
	if e.SelfTimed {
		e.repeatInside(&batch, inputs, passes)
		return batch
	}
	settled := make([]bool, len(inputs)) // by a failure or a changed answer, which must be seen
	for pass := range passes {
		for i, input := range inputs {
			e.last = e.run(input, Input(e.inputs[input], e.LineEnds), e.params(input))
			outcome := e.answer(e.Part)
			batch.Time += outcome.Time
			if !settled[i] {
				settled[i] = outcome.Failure != nil || pass > 0 && outcome.Answer != batch.Outcomes[i].Answer
				batch.Outcomes[i] = outcome
			}
		}
	}
	return batch
}

// repeatInside has the command itself rotate through the inputs: one process
// for each set of parameters, since those travel in its environment.
func (e *external) repeatInside(batch *wire.Batch, inputs []int, passes int) {
	done := make([]bool, len(inputs))
	for first := range inputs {
		var group []int
		var texts []string
		params := e.params(inputs[first])
		for i, input := range inputs {
			if !done[i] && slices.Equal(e.params(input), params) {
				group, texts, done[i] = append(group, i), append(texts, Input(e.inputs[input], e.LineEnds)), true
			}
		}
		if len(group) == 0 {
			continue
		}
		p := e.run(inputs[first], strings.Join(texts, "\x00"), append(params, "RUNNER_REPEAT="+strconv.Itoa(passes)))
		stdout, err := p.output[wire.Stdout], p.err
		if err != nil {
			e.showOutput(p)
		}
		reports := json.NewDecoder(strings.NewReader(stdout))
		for _, i := range group {
			answer, total, reportErr := readReport(reports)
			if reportErr != nil {
				reportErr = fmt.Errorf("%w; this one printed %.200q", reportErr, stdout)
			}
			batch.Time += total
			batch.Outcomes[i] = answered(answer, total/time.Duration(passes), cmp.Or(err, reportErr))
		}
	}
}

// readReport reads a self-timed command's answer to one input, and its time for all the repeats.
func readReport(reports *json.Decoder) (answer string, total time.Duration, err error) {
	var report struct {
		Answer json.RawMessage
		Ns     float64
	}
	const longest = float64(1000 * time.Hour)
	if reports.Decode(&report) != nil || report.Answer == nil || report.Ns < 1 || report.Ns > longest {
		return "", 0, errors.New(`a self-timed command prints {"answer": "…", "ns": …} for each input, with ns above 0`)
	}
	if json.Unmarshal(report.Answer, &answer) != nil {
		answer = string(report.Answer) // a number, digit for digit
	}
	return answer, time.Duration(report.Ns), nil
}

func answered(answer string, elapsed time.Duration, err error) wire.Outcome {
	outcome := wire.Outcome{Time: elapsed}
	if err == nil {
		outcome.Answer, err = serve.AnswerText(answer)
	}
	outcome.Failure = wire.FailureOf(err)
	return outcome
}

// Input returns a case's text as a program gets it.
func Input(input wire.Input, ends wire.LineEnds) string {
	lines := text.Clean(input.Stored)
	if !ends.Trimmed {
		lines += "\n"
	}
	if ends.CRLF {
		return strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return lines
}

func (e *external) params(input int) []string {
	var env []string
	for _, arg := range e.inputs[input].Args {
		env = append(env, ParamVariable(arg.Name, cmp.Or(arg.Path, arg.Value)))
	}
	return env
}
