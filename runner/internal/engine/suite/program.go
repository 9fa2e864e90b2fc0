package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/engine/entry"
	"example.com/puzzlerunner/runner/internal/engine/program"
	"example.com/puzzlerunner/runner/internal/engine/scratch"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/store/settings"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// programs is what a suite keeps for the solvers that are commands. Each thing is made when it is first needed.
type programs struct {
	tree    func() (*scratch.Tree, error)
	sources func() *scratch.Sources
	copy    func() (*scratch.Copy, error)
	opened  *scratch.Copy

	building sync.Mutex
	built    map[string]error // by build command, for those that run in place
}

// addPrograms adds the solvers that the settings give to the catalog.
func (s *Suite) addPrograms() error {
	p := &s.programs
	p.close()
	p.built = map[string]error{}
	p.tree = sync.OnceValues(func() (*scratch.Tree, error) { return scratch.List(s.Workspace.Root, s.ownFiles()...) })
	p.sources = sync.OnceValue(func() *scratch.Sources {
		tree, _ := p.tree() // its callers have had it
		return scratch.NewSources(tree, s.Catalog.ProgramSources())
	})
	p.copy = sync.OnceValues(func() (_ *scratch.Copy, err error) {
		tree, err := p.tree()
		if err == nil {
			p.opened, err = scratch.Open(tree)
		}
		return p.opened, err
	})
	return entry.AddAll(s.Catalog, os.DirFS(s.Workspace.Root), s.Settings.Programs, s.Settings.Rivals)
}

func (p *programs) close() {
	if p.opened != nil {
		p.opened.Close()
		p.opened = nil
	}
}

// ownFiles returns the paths in the workspace that are the runner's, and no program's.
func (s *Suite) ownFiles() []string {
	paths := []string{settings.FileName, workspace.GoldenDir}
	for _, puzzle := range catalog.Puzzles(s.known().Parts) {
		paths = append(paths, path.Join(workspace.InputsDir, puzzle.Name))
	}
	return paths
}

// command returns how a worker is to run a program on some inputs, having built it if need be.
func (s *Suite) command(ctx context.Context, part *catalog.Part, solver *catalog.Solver, inputs []wire.Input) (*wire.Command, error) {
	p := solver.Program
	command := &wire.Command{
		Dir: s.Workspace.Root, SelfTimed: p.SelfTimed, Trimmed: p.Trimmed, Part: part.Number, Picks: map[int]wire.Pick{part.Number: p.Answer},
		Env: []string{"RUNNER_PUZZLE=" + part.Puzzle.Name, "RUNNER_PART=" + strconv.Itoa(part.Number)},
	}
	for _, sibling := range s.Catalog.Siblings(part, solver) {
		command.Picks[sibling.Number] = sibling.Solver(solver.Name).Program.Answer
	}
	for _, param := range part.Puzzle.Params {
		command.Env = append(command.Env, program.ParamVariable(param.Name, param.Default))
	}
	if p.InPlace {
		command.Args = slices.Repeat([][]string{p.Command}, len(inputs))
		return command, s.buildInPlace(ctx, p.Build)
	}

	scratchCopy, err := s.programs.copy()
	if err != nil {
		return nil, err
	}
	task := scratch.Task{Program: p, Sources: s.sourcesOf(part, p), Run: func(args []string, dir string, env []string) error {
		return s.runBuild(ctx, &wire.Command{Args: [][]string{args}, Dir: dir, Env: env}, scratchCopy.Top)
	}}
	var ready scratch.Ready
	for _, input := range inputs {
		task.Input = program.Input(input, p.Trimmed)
		if ready, err = scratchCopy.Prepare(task); err != nil {
			return nil, err
		}
		command.Args = append(command.Args, ready.Args)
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

// claimInput keeps other jobs from the file that a job's program reads its input from.
func (s *Suite) claimInput(job Job) (release func()) {
	if job.Command == nil || job.Command.InputFile == "" {
		return func() {}
	}
	scratchCopy, _ := s.programs.copy() // the job has had it
	return scratchCopy.Claim(job.Command.InputFile)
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
	err := s.runBuild(ctx, &wire.Command{Args: [][]string{args}, Dir: s.Workspace.Root}, s.Workspace.Root)
	if ctx.Err() == nil {
		p.built[key] = err
	}
	return err
}

// runBuild runs a build command in a worker, so that it cannot outlive the runner. What it says of files is made to start at top.
func (s *Suite) runBuild(ctx context.Context, command *wire.Command, top string) error {
	command.Picks = map[int]wire.Pick{0: {Stream: wire.Stdout}}
	job := wire.Job{Command: command, Inputs: []wire.Input{{}}, Limits: wire.Limits{Timeout: s.limits().Preparation()}}
	var built verdict.Result
	s.solve(ctx, Job{job, s.self}, RunOptions{}, &built)
	if ctx.Err() != nil || built.Failure == nil {
		return ctx.Err()
	}
	said := strings.ReplaceAll(built.Output, top+string(filepath.Separator), "")
	return errors.New(strings.TrimSpace("its build failed: " + built.Failure.Message + "\n" + said))
}
