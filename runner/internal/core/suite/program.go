package suite

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// programs is what a suite keeps for the solvers that are commands. Each thing is made when it is first needed.
type programs struct {
	tree    func() (*program.Tree, error)
	sources func() *program.Sources
	copy    func() (*program.Copy, error)
	opened  *program.Copy

	building sync.Mutex
	built    map[string]error // by build command, for those that run in place

	interpreters sync.Map // that shims have chosen
}

// addPrograms adds the solvers that the settings give to the catalog.
func (s *Suite) addPrograms() error {
	p := &s.programs
	p.close()
	p.built = map[string]error{}
	p.interpreters.Clear()
	p.tree = sync.OnceValues(func() (*program.Tree, error) { return program.ListTree(s.Workspace.Root, s.ownFiles()...) })
	p.sources = sync.OnceValue(s.programSources)
	p.copy = sync.OnceValues(func() (_ *program.Copy, err error) {
		tree, err := p.tree()
		if err == nil {
			p.opened, err = program.OpenCopy(tree)
		}
		return p.opened, err
	})
	return program.AddEntries(s.Catalog, os.DirFS(s.Workspace.Root), s.Settings.Programs, s.Settings.Rivals)
}

func (s *Suite) programSources() *program.Sources {
	tree, _ := s.programs.tree() // its callers have had it
	return program.NewSources(tree, s.Catalog.ProgramSources())
}

func (p *programs) close() {
	if p.opened != nil {
		p.opened.Close()
		p.opened = nil
	}
}

// ownFiles returns the paths in the workspace that are the runner's, and no program's.
func (s *Suite) ownFiles() []string {
	paths := append([]string{config.FileName, workspace.GoldenDir}, s.foreign...)
	known := s.everything()
	for _, name := range s.Workspace.Puzzles() {
		if event.InName(name).Year > 0 || known.Puzzle(name) != nil {
			paths = append(paths, path.Join(workspace.InputsDir, name))
		}
	}
	return paths
}

// command returns how a worker is to run a program on some inputs, having built it if need be.
func (s *Suite) command(ctx context.Context, part *catalog.Part, solver *catalog.Solver, inputs []wire.Input) (*wire.Command, error) {
	p := solver.Program
	command := &wire.Command{
		Dir: s.Workspace.Root, SelfTimed: p.SelfTimed, LineEnds: p.LineEnds, Part: part.Number, Picks: map[int]wire.Pick{part.Number: p.Answer},
		Env: []string{"RUNNER_PUZZLE=" + part.Puzzle.Name},
	}
	for _, sibling := range s.Catalog.Siblings(part, solver) {
		command.Picks[sibling.Number] = sibling.Solver(solver.Name).Program.Answer
	}
	if len(command.Picks) == 1 {
		command.Env = append(command.Env, "RUNNER_PART="+strconv.Itoa(part.Number))
	}
	for _, param := range part.Puzzle.Params {
		command.Env = append(command.Env, program.ParamVariable(param.Name, param.Default))
	}
	if p.InPlace {
		command.ArgsFor = slices.Repeat([][]string{p.Command}, len(inputs))
		return command, s.buildInPlace(ctx, p.Build)
	}

	scratchCopy, err := s.programs.copy()
	if err != nil {
		return nil, err
	}
	task := program.Task{Program: p, Sources: s.sourcesOf(part, p), Run: func(args []string, dir string, env []string) error {
		return s.runBuild(ctx, &wire.Command{ArgsFor: [][]string{args}, Dir: dir, Env: env})
	}}
	var ready program.Ready
	for i, input := range inputs {
		task.Others = map[string]string{}
		for n, file := range p.OtherInputs {
			file = path.Join(p.Dir, file)
			if stored, has := input.Companions[n]; has {
				task.Others[scratchCopy.In(file)] = program.Input(wire.Input{Stored: stored}, p.LineEnds)
			} else if slices.Contains(scratchCopy.Files, file) { // that is a real input, which the output of a public case must not quote
				task.Others[scratchCopy.In(file)] = program.Input(input, p.LineEnds)
			}
		}
		command.FilesFor = append(command.FilesFor, task.Others)
		if i == 0 || p.CompiledIn {
			task.Input = program.Input(input, p.LineEnds)
			if ready, err = scratchCopy.Prepare(task); err != nil {
				return nil, err
			}
		}
		command.ArgsFor = append(command.ArgsFor, ready.Args)
	}
	command.Dir, command.InputFile, command.Env = ready.Dir, ready.InputFile, append(command.Env, ready.Env...)
	return command, nil
}

// sourcesOf returns the files that a program in the scratch copy depends on. The tree must have been listed.
func (s *Suite) sourcesOf(part *catalog.Part, p *catalog.Program) []string {
	if p.Source == "." || len(p.Build) > 0 && !p.BuiltAlone {
		return s.programs.sources().All()
	}
	return s.programs.sources().Of(part.Puzzle.Name)
}

// IsProgramSource reports whether an absolute path is the source of a program, or lies in one.
func (s *Suite) IsProgramSource(file string) bool {
	below, _ := filepath.Rel(s.Workspace.Root, file) // both are absolute
	for _, sources := range s.Catalog.ProgramSources() {
		if slices.ContainsFunc(sources, func(source string) bool { return program.Within(filepath.ToSlash(below), source) }) {
			return true
		}
	}
	return false
}

// inOwnTerms makes the paths in what a job printed start at the top of the scratch copy, where they are the user's own.
func (s *Suite) inOwnTerms(job Job, printed string) string {
	if job.Command == nil || job.Command.Dir == s.Workspace.Root {
		return printed
	}
	scratchCopy, _ := s.programs.copy() // the job has had it
	return strings.ReplaceAll(printed, scratchCopy.Top+string(filepath.Separator), "")
}

// claimInput keeps other jobs from the files that a job's program reads its input from.
func (s *Suite) claimInput(job Job) (release func()) {
	if job.Command == nil || job.Command.InputFile == "" {
		return func() {}
	}
	scratchCopy, _ := s.programs.copy() // the job has had it
	files := []string{job.Command.InputFile}
	for _, others := range job.Command.FilesFor {
		files = slices.AppendSeq(files, maps.Keys(others))
	}
	return scratchCopy.Claim(files...)
}

// buildInPlace runs a build command once.
func (s *Suite) buildInPlace(ctx context.Context, args []string) error {
	p := &s.programs
	p.building.Lock()
	defer p.building.Unlock()
	key := fmt.Sprintf("%q", args)
	if err, done := p.built[key]; done || len(args) == 0 {
		return err
	}
	err := s.runBuild(ctx, &wire.Command{ArgsFor: [][]string{args}, Dir: s.Workspace.Root})
	if ctx.Err() == nil {
		p.built[key] = err
	}
	return err
}

func (s *Suite) runBuild(ctx context.Context, command *wire.Command) error {
	_, err := s.runTool(ctx, command)
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("its build failed: %w", err)
	}
	return err
}

// runTool runs a command in a worker, so that it cannot outlive the runner, and returns its standard output.
func (s *Suite) runTool(ctx context.Context, command *wire.Command) (string, error) {
	command.Tool, command.Picks = true, map[int]wire.Pick{0: {Stream: wire.Stdout}}
	job := wire.Job{Command: command, Inputs: []wire.Input{{}}, Limits: wire.Limits{Timeout: s.limits().Preparation()}}
	var ran verdict.Result
	s.solve(ctx, Job{job, s.self}, RunOptions{}, &ran)
	if ctx.Err() != nil || ran.Failure == nil {
		return ran.Answer, ctx.Err()
	}
	return "", errors.New(strings.TrimSpace(ran.Failure.Message + "\n" + ran.Output))
}
