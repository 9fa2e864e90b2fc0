package program

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Work is what a program is asked to do.
type Work struct {
	Part    *catalog.Part
	Program *catalog.Program
	// Siblings says where the same run has the answers of other parts, by their numbers.
	Siblings map[int]wire.Pick
	Inputs   []wire.Input
	Limits   wire.Limits
	Sources  []string // the files that the program depends on
}

// A Job is some work whose program is built.
type Job struct {
	Work
	host   *Host
	starts []Start // for each input, since one may be compiled in
}

// Prepare builds the program for some work, unless that has been done.
func (h *Host) Prepare(ctx context.Context, work Work) (*Job, error) {
	c, err := h.copy()
	if err != nil {
		return nil, err
	}
	job := &Job{Work: work, host: h}
	task := Task{
		Program: work.Program,
		Sources: work.Sources,
		Run: func(args []string, dir string, env []string) error {
			_, err := h.runTool(ctx, wire.Command{Args: args, Dir: dir, Env: env}, work.Limits)
			if err != nil && ctx.Err() == nil {
				return fmt.Errorf("its build failed: %w", err)
			}
			return err
		},
	}
	var start Start
	for i, input := range work.Inputs {
		if i == 0 || work.Program.CompiledIn {
			task.Input, task.Others = Input(input, work.Program.LineEnds), job.otherInputs(input)
			if start, err = c.Prepare(task); err != nil {
				return nil, err
			}
			start.Args[0] = h.interpreter(ctx, start, work.Limits)
		}
		job.starts = append(job.starts, start)
	}
	return job, nil
}

// otherInputs returns the inputs of the day's other parts, by the files of the copy where the program may look.
func (j *Job) otherInputs(input wire.Input) map[string]string {
	c, p, files := j.host.opened, j.Program, map[string]string{}
	for n, file := range p.OtherInputs {
		file = path.Join(p.Dir, file)
		if stored, has := input.Companions[n]; has {
			files[c.In(file)] = Input(wire.Input{Stored: stored}, p.LineEnds)
		} else if slices.Contains(c.Files, file) { // that is a real input, which a public case's output must not quote
			files[c.In(file)] = Input(input, p.LineEnds)
		}
	}
	return files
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

// environment returns the variables that tell the program what to solve, for one of the inputs.
func (j *Job) environment(input int) []string {
	env := []string{"RUNNER_PUZZLE=" + j.Part.Puzzle.Name}
	if len(j.Siblings) == 0 {
		env = append(env, "RUNNER_PART="+strconv.Itoa(j.Part.Number))
	}
	for _, param := range j.Part.Puzzle.Params {
		env = append(env, paramVariable(param.Name, param.Default))
	}
	env = append(env, j.starts[input].Env...)
	for _, arg := range j.Inputs[input].Args {
		env = append(env, paramVariable(arg.Name, cmp.Or(arg.Path, arg.Value)))
	}
	return env
}

func paramVariable(name, value string) string {
	return "RUNNER_PARAM_" + strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(name)) + "=" + value
}

// run runs the program as it is started for one of the inputs. The command says what to keep, and its Stdin is
// the text to solve, which reaches the program in the way that its entry says.
func (j *Job) run(ctx context.Context, input int, command wire.Command, live io.Writer) wire.Ran {
	start, files := j.starts[input], j.otherInputs(j.Inputs[input])
	command.Args, command.Dir, command.Env = start.Args, start.Dir, append(j.environment(input), command.Env...)
	if start.InputFile != "" {
		files[start.InputFile], command.Stdin = command.Stdin, ""
	}
	defer j.host.opened.claims.exclusive(slices.Collect(maps.Keys(files)))()
	for file, content := range files {
		restore, err := place(file, content)
		if err != nil {
			return wire.Ran{Failure: wire.Failf(wire.Errored, "cannot give the program its input: %v", err)}
		}
		defer restore()
	}
	ran := j.host.launcher.Run(ctx, command, live)
	if ran.ExitCode == declineCode {
		ran.Failure = declined
	}
	return ran
}

// declineCode is the exit code by which a command declines a case, as in Automake's tests.
const declineCode = 77

var declined = &wire.Failure{Kind: wire.Skipped, Message: "the command declined it"}

// A Transcript is all that came of one run of a program. The copy's place is written {top} in it.
type Transcript struct {
	Stdout, Stderr string
	Failure        *wire.Failure
	Time           time.Duration
}

// Try runs the program on the first input, and picks no answer.
func (j *Job) Try(ctx context.Context) Transcript {
	ran := j.run(ctx, 0, wire.Command{
		Stdin: Input(j.Inputs[0], j.Program.LineEnds), Keep: []wire.Stream{wire.Stdout, wire.Stderr}, Limits: j.Limits,
	}, nil)
	placed := strings.NewReplacer(j.host.opened.Top, "{top}")
	return Transcript{placed.Replace(Plain(ran.Stdout)), placed.Replace(Plain(ran.Stderr)), ran.Failure, ran.Time}
}
