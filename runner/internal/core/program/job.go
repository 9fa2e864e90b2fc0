package program

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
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

	Foreign bool     // its entry is not the user's own word: it is a member's, or is being tried
	Hide    []string // folders that it must not read, wherever they lie
}

// A Job is some work whose program is built.
type Job struct {
	Work
	host     *Host
	edits    edits
	shownTop string   // stands for the top of the copy in what the program prints
	words    []string // of its command, with any shim passed by
	setup    toolchain.Setup
	builds   []*build // for each input, since one may be compiled in; nil for a program that needs none
}

// Prepare builds the program for some work, unless that has been done.
func (h *Host) Prepare(ctx context.Context, work Work) (_ *Job, err error) {
	if err := h.open(); err != nil {
		return nil, err
	}
	job := &Job{Work: work, host: h, shownTop: human.Path(h.tree.Root), builds: make([]*build, len(work.Inputs))}
	if job.edits, err = editsOf(work.Program, h.tree); err != nil {
		return nil, err
	}
	job.words = append([]string{job.interpreter(ctx)}, work.Program.Command[1:]...)
	job.setup, err = job.warm(ctx)
	for i := 0; i < len(work.Inputs) && len(work.Program.Build) > 0 && err == nil; i++ {
		if job.builds[i], err = job.build(ctx, work.Inputs[i]); job.builds[i] != nil {
			h.follow(work.Part.Puzzle.Name, job.builds[i].Reads)
		}
	}
	if err != nil {
		return job, err
	}
	return job, h.fill(cmp.Or(cmp.Or(job.builds...), noBuild).Copy)
}

// inputFile returns the path, from the top of the tree, of the file that the program reads, or "" if it reads none.
func (j *Job) inputFile() string {
	if j.Program.Input != "" {
		return path.Join(j.Program.Dir, j.Program.Input)
	} else if j.Program.Uses("{input}") {
		return "../given-input.txt"
	}
	return ""
}

// inputFiles returns the files that give the program a text to solve, and the inputs of the day's other parts.
func (j *Job) inputFiles(input wire.Input, text string) edits {
	p, files := j.Program, edits{}
	for n, name := range p.OtherInputs {
		name = path.Join(p.Dir, name)
		if stored, has := input.Companions[n]; has {
			files[name] = inputText(stored, p.LineEnds)
		} else if slices.Contains(j.host.tree.Files, name) {
			// The repository's own file is a real input, which a public case's output must not quote.
			files[name] = inputText(input.Text(), p.LineEnds)
		}
	}
	if name := j.inputFile(); name != "" {
		files[name] = text
	}
	return files
}

// inputText returns a case's text as a program gets it.
func inputText(stored string, ends wire.LineEnds) string {
	lines := text.Clean(stored)
	if ends.Blank {
		lines += "\n\n"
	} else if !ends.Trimmed {
		lines += "\n"
	}
	if ends.CRLF {
		return strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return lines
}

// Fingerprint identifies an input, however its lines end.
func Fingerprint(stored string) string {
	sum := sha256.Sum256([]byte(text.Clean(stored)))
	return hex.EncodeToString(sum[:8])
}

// aboutPart returns the variables that tell the program what to solve.
func (j *Job) aboutPart() []string {
	env := []string{"RUNNER_PUZZLE=" + j.Part.Puzzle.Name}
	if len(j.Siblings) == 0 {
		env = append(env, "RUNNER_PART="+strconv.Itoa(j.Part.Number))
	}
	for _, param := range j.Part.Puzzle.Params {
		env = append(env, paramVariable(param.Name, param.Default))
	}
	return env
}

// parameters returns the variables for the parameters that one of the inputs sets.
func (j *Job) parameters(input int) (env []string) {
	for _, arg := range j.Inputs[input].Args {
		env = append(env, paramVariable(arg.Name, cmp.Or(arg.Path, arg.Value)))
	}
	return env
}

func paramVariable(name, value string) string {
	return "RUNNER_PARAM_" + strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(name)) + "=" + value
}

// run runs the program for one of the inputs, in a copy that holds nothing of any earlier run. The
// given command says what to keep, and its Stdin is the text to solve, which reaches the program as its entry says.
func (j *Job) run(ctx context.Context, input int, given wire.Command, live io.Writer) wire.Ran {
	if own := j.Program.InputInSource; own != "" && own != Fingerprint(j.Inputs[input].Text()) {
		return wire.Ran{Failure: wire.Failf(wire.Skipped, "its input is in its source, so it answers no other")}
	}
	b := cmp.Or(j.builds[input], noBuild)
	c, release := j.host.take(b.Copy)
	defer release()

	files := j.edits.in(c)
	maps.Copy(files, b.madeFor(c, j.words))
	maps.Copy(files, j.inputFiles(j.Inputs[input], given.Stdin).in(c))
	if err := c.arrange(j.layout(c, files, disk.Under(c.Dir, b.Folders...)...)); err != nil {
		return wire.Ran{Failure: wire.Failf(wire.Errored, "cannot copy the repository for the program: %v", err)}
	}

	command := j.command(c, b, j.words)
	command.Policy = j.policy(ctx, c, b)
	command = withTool(command, j.setup(asTool(command), c.Temp))
	command.Env = slices.Concat(j.aboutPart(), command.Env, j.parameters(input), given.Env)
	command.Keep, command.Echo, command.Limits, command.Measure = given.Keep, given.Echo, given.Limits, given.Measure
	if j.inputFile() == "" {
		command.Stdin = given.Stdin
	}
	ran := j.launch(ctx, c, command, live)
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

// Try runs the program on the first input, and picks no answer. Streams that its entry merges are in Stdout.
func (j *Job) Try(ctx context.Context) Transcript {
	j.shownTop = "{top}"
	keep := []wire.Stream{wire.Stdout, wire.Stderr}
	if j.Program.Answer.Stream == wire.Both {
		keep = []wire.Stream{wire.Both}
	}
	given := wire.Command{Stdin: inputText(j.Inputs[0].Text(), j.Program.LineEnds), Keep: keep, Limits: j.Limits}
	ran := j.run(ctx, 0, given, nil)
	return Transcript{Plain(ran.Output(keep[0])), Plain(ran.Stderr), ran.Failure, ran.Time}
}
