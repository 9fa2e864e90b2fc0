// Package program runs the solvers that are commands of their own, from inside a worker.
package program

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/clock"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// declineCode is the exit code by which a command declines a case, as in Automake's tests.
const declineCode = 77

// external does a job with a command. The command is the worker's child, so
// that it ends, with all it started, when the worker does.
type external struct {
	wire.Command
	*meter
	inputs []wire.Input
}

// New returns the solver for a job that has a command.
func New(job wire.Job) serve.Program { return external{*job.Command, newMeter(), job.Inputs} }

// ParamVariable returns the environment entry that hands a parameter to a command.
func ParamVariable(name, value string) string {
	return "RUNNER_PARAM_" + strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(name)) + "=" + value
}

// Solve implements [serve.Solver].
func (e external) Solve(input int, _ wire.Extras) wire.Outcome {
	return e.Time(wire.Repeat{Inputs: []int{input}, Passes: 1}).Outcomes[0]
}

// Sibling implements [serve.Solver].
func (external) Sibling(int, wire.Extras) wire.Outcome {
	return wire.Outcome{Failure: wire.Failf(wire.Errored, "a command answers one part")}
}

// Time implements [serve.Solver].
func (e external) Time(r wire.Repeat) wire.Batch {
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
			outcome := answered(e.run(e.stdin(input), e.params(input)))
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
func (e external) repeatInside(batch *wire.Batch, inputs []int, passes int) {
	done := make([]bool, len(inputs))
	for first := range inputs {
		var group []int
		var texts []string
		params := e.params(inputs[first])
		for i, input := range inputs {
			if !done[i] && slices.Equal(e.params(input), params) {
				group, texts, done[i] = append(group, i), append(texts, e.stdin(input)), true
			}
		}
		if len(group) == 0 {
			continue
		}
		stdout, _, err := e.run(strings.Join(texts, "\x00"), append(params, "RUNNER_REPEAT="+strconv.Itoa(passes)))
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

func (e external) stdin(input int) string { return text.Clean(e.inputs[input].Stored) + "\n" }

func (e external) params(input int) []string {
	var env []string
	for _, arg := range e.inputs[input].Args {
		env = append(env, ParamVariable(arg.Name, cmp.Or(arg.Path, arg.Value)))
	}
	return env
}

// run runs the command once, and returns its standard output and its time.
func (e external) run(stdin string, env []string) (string, time.Duration, error) {
	stdout := boundedAnswer{}
	cmd := exec.Command(e.Args[0], e.Args[1:]...)
	cmd.Dir, cmd.Env = e.Dir, slices.Concat(os.Environ(), e.Env, env)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, os.Stdout
	cmd.WaitDelay = 100 * time.Millisecond // for a child that it leaves holding the pipes

	start := clock.Now()
	err := cmd.Run()
	elapsed := clock.Since(start)
	e.noteEnd(cmd.ProcessState)

	switch state := cmd.ProcessState; {
	case state == nil:
		return "", 0, fmt.Errorf("cannot start the command: %w; check its entry in runner.toml", err)
	case stdout.overflowed:
		return "", elapsed, serve.ErrLongAnswer
	case state.ExitCode() == declineCode:
		return "", elapsed, &wire.Failure{Kind: wire.Skipped, Message: "the command declined it"}
	case !state.Success():
		fmt.Print(stdout.text.String()) // it is no answer, so it counts as prints
		return "", elapsed, &wire.Failure{Kind: wire.Crashed, Message: fmt.Sprintf("%s: %v", strings.Join(e.Args, " "), state)}
	}
	return stdout.text.String(), elapsed, nil
}

// boundedAnswer is a writer that fails once it holds more than any answer.
type boundedAnswer struct {
	text       strings.Builder
	overflowed bool
}

func (b *boundedAnswer) Write(p []byte) (int, error) {
	if b.overflowed = b.text.Len()+len(p) > serve.MaxAnswer; b.overflowed {
		return 0, serve.ErrLongAnswer
	}
	return b.text.Write(p)
}
