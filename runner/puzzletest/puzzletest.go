// Package puzzletest turns a workspace's goldens into a Go test.
//
// It imports goldie, which adds the flags -update, -clean and -template to the
// program, so only tests should import it.
package puzzletest

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
// and wherever `runner` fails for having checked too little, which the setting
// strict (RUNNER_STRICT) governs. That goes by the subtests that -run selects.
//
// Where CI is set it logs no answer, message or print of a private case.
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
	if err := s.Go.CheckLinked(); err != nil {
		t.Error(err)
	}

	job := report.CurrentJob()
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
	conclude(t, s, job, plan, results)
}

// conclude fails the test if its subtests have not checked what they were meant to.
func conclude(t *testing.T, s *suite.Suite, job report.Job, plan catalog.Plan, results []verdict.Result) {
	query, selectsAny := selection(t, s, plan, results)
	if !selectsAny {
		return
	}
	doubts, strict := s.Doubts(query, plan), s.Settings.Strict
	for _, doubt := range doubts {
		if !doubt.Fails(strict) {
			t.Log("warning:", job.Defuse(doubt.Message))
		}
	}
	if goldens := report.SkippedGoldens(verdict.Anonymous.RedactAll(results)); goldens != "" {
		t.Log(goldens)
	}
	if err := s.Unproven(strict, results, doubts); err != nil && strict == config.Strict {
		t.Error("strict:", job.Defuse(err.Error()))
	} else if err != nil {
		t.Error("not checked:", job.Defuse(err.Error()))
	}
}

// selection returns what -run and -skip have left of the whole, as a query. Goldens whose
// part is gone get subtests that do nothing, so that those flags choose among them too.
func selection(t *testing.T, s *suite.Suite, plan catalog.Plan, results []verdict.Result) (q suite.Query, some bool) {
	note := func(part, name, solver string) {
		q.Selectors, q.Cases, q.Solvers = append(q.Selectors, part), append(q.Cases, name), append(q.Solvers, solver)
	}
	for _, r := range results {
		note(r.Part.Name, r.Case.Name, r.Solver.Name)
	}
	all := len(plan.Tasks())
	for _, part := range s.Workspace.PartsWithGoldens(func(name string) bool { return s.Catalog.Part(name) == nil }) {
		names, _ := s.Workspace.Goldens(part) // they have just been listed
		for _, name := range names {
			all++
			t.Run(report.CurrentJob().Defuse(part+"/"+name), func(t *testing.T) {
				note(part, name, wire.Main)
				t.Skip("no part of this name is registered")
			})
		}
	}
	if len(q.Selectors) == all {
		return suite.Query{Solvers: suite.AllSolvers}, true
	}
	q.Selectors = slices.Compact(q.Selectors)
	ofThoseParts := 0
	for _, group := range plan {
		if slices.Contains(q.Selectors, group.Part.Name) {
			ofThoseParts += len(group.Cases) * len(group.Solvers)
		}
	}
	if len(results) == ofThoseParts { // only parts were left out
		q.Cases, q.Solvers = nil, suite.AllSolvers
	}
	return q, len(q.Selectors) > 0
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
	if result.Status == verdict.Wrong && (job.Running || shown.Hidden) { // goldie would show both answers as they are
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
			result.Status, result.HasGolden = verdict.Judge(result.Outcome, result.Want), task.Case.HasGolden()
			return result
		}
	}
	// Solving a case without a golden could take long, and only a strict test needs to know whether it has an answer.
	if s.Settings.Strict != config.Strict && !task.Case.HasGolden() {
		if _, err := task.Case.Load(); !errors.Is(err, wire.ErrSkip) {
			return verdict.Result{Task: task, Status: verdict.Unchecked}
		}
	}
	return s.RunTask(t.Context(), task, suite.RunOptions{})
}
