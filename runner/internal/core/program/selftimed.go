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

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// repeatInside has the program itself rotate through the inputs: one process
// for each set of parameters, since those travel in its environment.
func (s *Session) repeatInside(batch *wire.Batch, r wire.Repeat) {
	limits := s.job.Limits
	limits.Timeout = limits.TimeFor(wire.Request{Repeat: r})
	for _, group := range s.job.byParameters(r.Inputs) {
		var texts []string
		for _, i := range group {
			texts = append(texts, inputText(s.job.Inputs[r.Inputs[i]].Text(), s.job.Program.LineEnds))
		}
		s.runOnce(r.Inputs[group[0]], wire.Command{
			Stdin: strings.Join(texts, "\x00"), Env: []string{"RUNNER_REPEAT=" + strconv.Itoa(r.Passes)},
			Limits: limits, Measure: r.CountAllocs,
		})
		batch.Wall += s.last.Time
		s.shown = s.shown || s.last.Failure == nil // a faulty report is quoted
		reports := json.NewDecoder(strings.NewReader(s.last.Stdout))
		for _, i := range group {
			answer, total, err := readReport(reports)
			if err != nil {
				err = fmt.Errorf("%w; this one printed %.200q", err, s.last.Stdout)
			}
			batch.Time += total
			batch.Outcomes[i] = s.outcome(answer, total/time.Duration(r.Passes),
				cmp.Or(s.last.Failure, wire.FailureOf(err)))
		}
	}
}

// byParameters groups the places in a list of inputs.
func (j *Job) byParameters(inputs []int) (groups [][]int) {
	for i, input := range inputs {
		at := slices.IndexFunc(groups, func(group []int) bool {
			return slices.Equal(j.parameters(inputs[group[0]]), j.parameters(input))
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], i)
	}
	return groups
}

var errNoReport = errors.New(`a self-timed command prints {"answer": "…", "ns": …} for each input, with ns above 0`)

// readReport reads a self-timed command's answer to one input, and its time for all the repeats.
func readReport(reports *json.Decoder) (answer string, total time.Duration, err error) {
	var report struct {
		Answer json.RawMessage
		Ns     float64
	}
	const longest = float64(1000 * time.Hour)
	if reports.Decode(&report) != nil || report.Answer == nil || report.Ns < 1 || report.Ns > longest {
		return "", 0, errNoReport
	}
	if json.Unmarshal(report.Answer, &answer) != nil {
		answer = string(report.Answer) // a number, digit for digit
	}
	return answer, time.Duration(report.Ns), nil
}
