package command

import (
	"errors"
	"time"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// Flags that several commands share.

type selectorArgs struct {
	Selectors []string `arg:"" optional:"" name:"selector" predictor:"selector" help:"A part, a puzzle, a glob, a year or a day: 2023/5, 5 or today. All parts if none."`
}

type caseFlag struct {
	Cases []string `name:"case" placeholder:"NAME" predictor:"case" help:"Take only these cases: names or globs."`
}

type solverFlag struct {
	Solvers []string `name:"solver" placeholder:"NAME" predictor:"solver" help:"Take these solvers: names or globs, '*' for all."`
}

type paramFlag struct {
	Params []string `name:"param" short:"p" sep:"none" placeholder:"KEY=VALUE" predictor:"param" help:"Set a parameter. May be repeated."`
}

type selection struct {
	selectorArgs
	caseFlag
	solverFlag
}

// query returns the selection, with the given solvers if --solver names none.
func (s selection) query(solvers ...string) suite.Query {
	if len(s.Solvers) > 0 {
		solvers = s.Solvers
	}
	return suite.Query{Selectors: s.Selectors, Cases: s.Cases, Solvers: solvers}
}

type limitFlags struct {
	Timeout   *config.Duration `placeholder:"60s" help:"Stop a solver after this long; 0 for no limit."`
	MaxMemory *config.Size     `placeholder:"4GiB" help:"Stop a solver that takes more memory; 0 for no limit."`
}

func (f limitFlags) applyTo(settings *config.Settings) {
	override(&settings.Timeout, f.Timeout)
	settings.TimeoutForAll = f.Timeout != nil
	override(&settings.MaxMemory, f.MaxMemory)
}

type timeFlag struct {
	Time *config.Duration `placeholder:"1s" help:"Spend about this long on each solver."`
}

// Validate is the hook that kong calls after parsing.
func (f timeFlag) Validate() error {
	if f.Time != nil && *f.Time == 0 {
		return errors.New("--time must be above 0")
	}
	return nil
}

// newBench returns a bench that starts now, with the flag applied.
func (f timeFlag) newBench(a *app, s *suite.Suite) bench.Bench {
	budget := s.Settings.BenchTime
	override(&budget, f.Time)
	return bench.Bench{Suite: s, Budget: time.Duration(budget), Run: bench.NewRun(a.ctx, s), Progress: a.err.Progress}
}

// override replaces a setting by its flag, if the flag was given.
func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}
