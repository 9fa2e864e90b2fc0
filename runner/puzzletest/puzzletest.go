// Package puzzletest turns a workspace's goldens into a Go test.
//
// It imports goldie, which adds the flags -update, -clean and -template to the
// program, so only tests should import it.
package puzzletest

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Run checks every solver of every registered part against each of its goldens,
// as subtests named part/case/solver. A case with no golden is skipped. The
// test also fails if puzzles/ holds a puzzle package that it does not import,
// or if there are goldens and no part. With the setting strict (RUNNER_STRICT),
// it fails wherever `runner --strict` does.
//
// Under GitHub Actions it logs no answer, message or print of a private case.
//
// With -update it first does what `runner accept --force` does. No flag or
// variable makes it replace a private case's golden, or delete any.
//
// Workers are the test binary, running the calling test again; so Run should be
// all that the test does.
func Run(t *testing.T) {
	t.Helper()
	worker.ServeIfAsked()
	config.WithdrawSecrets()

	s, err := open(t)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	plan, err := s.Plan(suite.Query{Solvers: suite.AllSolvers})
	if err != nil {
		t.Fatal(err)
	}
	if err := s.CheckLinked(); err != nil {
		t.Error(err)
	}

	job := report.CurrentJob()
	doubts := s.Doubts(plan)
	for _, doubt := range doubts {
		t.Log("warning:", job.Defuse(doubt.Message))
	}
	if err := s.CheckAnyPart(); err != nil {
		t.Fatal(err)
	}
	if key, err := workspace.KeyPath(); err == nil {
		dependOn(s.Workspace, key)
	}

	var results []verdict.Result
	update := takeUpdateFlag(t)
	for _, group := range plan {
		t.Run(group.Part.Name, func(t *testing.T) {
			for _, c := range group.Cases {
				t.Run(job.Defuse(c.Name), func(t *testing.T) {
					for _, solver := range group.Solvers {
						t.Run(solver.Name, func(t *testing.T) {
							result := solve(t, s, catalog.Task{Part: group.Part, Case: c, Solver: solver}, update)
							results = append(results, result.Abridged(0))
							check(t, s, job, result)
						})
					}
				})
			}
		})
	}
	if err := s.Strictly(results, doubts); err != nil && s.Settings.Strict {
		t.Error("strict:", job.Defuse(err.Error()))
	}
}

// dependOn keeps go test from reusing a pass once a file has come, gone or
// changed. It follows only the paths that start in the module, so this one does.
func dependOn(ws *workspace.Workspace, file string) {
	root, _ := filepath.EvalSymlinks(ws.Root) // without it, Rel fails
	if way, err := filepath.Rel(root, ws.Abs(file)); err == nil {
		_, _ = os.Stat(ws.Root + string(filepath.Separator) + way)
	}
}

func open(t *testing.T) (*suite.Suite, error) {
	ws, err := workspace.Open("", workspace.Samples{})
	if err != nil {
		return nil, err
	}
	settings, err := config.Load(ws.Root)
	if err != nil {
		return nil, err
	}
	self := worker.Self("-test.run=^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$")
	// go test has just built the solvers.
	return suite.Load(t.Context(), ws, settings, self, suite.Request{Need: suite.BuiltIn})
}

// takeUpdateFlag reports whether goldie was told to update, and turns that off
// until the test ends. Its own update is not atomic, knows nothing of private
// cases, and with -clean deletes whole folders.
func takeUpdateFlag(t *testing.T) bool {
	update := flag.Lookup("update").Value
	was := update.String()
	_ = update.Set("false") // both values are booleans
	t.Cleanup(func() { _ = update.Set(was) })
	return was == "true"
}

func check(t *testing.T, s *suite.Suite, job report.Job, result verdict.Result) {
	shown := job.Audience().Redact(result)
	if shown.Output != "" {
		t.Logf("it printed:\n%s", job.Defuse(shown.Output))
	}
	switch {
	case result.Status == verdict.Skipped:
		t.Skip(job.Defuse(report.Problem(shown)))
	case result.Status == verdict.Unchecked:
		t.Skip("unchecked: there is no golden; `runner accept` records one")
	case !result.Answered():
		t.Fatalf("%s: %s", result.Status, job.Defuse(report.Problem(shown)))
	case result.Status == verdict.Wrong && result.Solver.Name == wire.Main:
		defer t.Logf("If the new answer is right, this updates the golden:\n  runner accept %s %s --force",
			result.Part.Name, job.Defuse(human.Flag("case", result.Case.Name)))
	}
	if result.Status == verdict.Wrong && job.Running { // goldie would show both answers as they are
		t.Fatalf("%s:\n%s", result.Status, job.Defuse(report.Why(shown)))
	}
	// The verdict is the runner's, which reads a golden however it was saved. goldie shows the difference.
	goldie.New(t,
		goldie.WithFixtureDir(s.Workspace.Abs(workspace.GoldenDir+"/"+result.Part.Name)),
		goldie.WithEqualFn(func(_, _ []byte) bool { return result.Status == verdict.Pass }),
	).Assert(t, result.Case.Name, []byte(result.Answer+"\n"))
}

// solve runs a task, accepting its answer if that is asked for and allowed.
func solve(t *testing.T, s *suite.Suite, task catalog.Task, update bool) verdict.Result {
	dependOn(s.Workspace, task.Case.Path)
	if update && task.Solver.Name == wire.Main {
		change, err := s.Accept(t.Context(), task, suite.Consent{Force: true})
		if err != nil {
			t.Fatal(err)
		}
		if log := term.NewScreen(t.Output()); change.Action != verdict.NoAnswer { // which check reports
			report.NewTerminal(log, log).Change(change)
		}
		if change.Result != nil {
			result := *change.Result
			result.Want, _ = task.Case.Golden() // it has just been written, or compared
			result.Status = verdict.Judge(result.Outcome, result.Want)
			return result
		}
	}
	// Solving a case without a golden could take long, and only a strict test needs to know whether it has an answer.
	if golden, err := task.Case.Golden(); golden == nil && err == nil && task.Case.Path != "" && !s.Settings.Strict {
		return verdict.Result{Task: task, Status: verdict.Unchecked}
	}
	return s.RunTask(t.Context(), task, suite.RunOptions{})
}
