package command

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"

	"example.com/puzzlerunner/runner/internal/engine/discover"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/engine/worker"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/report"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// app is what every command is run with.
type app struct {
	ctx      context.Context // ends at Ctrl-C
	dir      string          // from -C
	samples  workspace.Samples
	self     worker.Program
	selfErr  error
	out, err term.Screen
}

// suite opens the workspace with this build's puzzles.
func (a *app) suite() (*suite.Suite, error) {
	ws, err := workspace.Open(a.dir, a.samples)
	if err = cmp.Or(err, a.selfErr); err != nil {
		return nil, err
	}
	ws.Warn = a.err.Warn
	return suite.Open(ws, a.self)
}

// checkedSuite is like suite, and warns if the build is behind the workspace's source.
func (a *app) checkedSuite() (*suite.Suite, error) {
	s, err := a.suite()
	if err == nil && s.Workspace.OnDisk() == nil {
		if stale := discover.CheckBuild(s.Workspace.Root); stale != nil {
			a.err.Warn("%v", stale)
		}
	}
	return s, err
}

// warnIfStale warns if the code of a plan's parts has changed since this build, and reports whether it has.
func (a *app) warnIfStale(s *suite.Suite, plan suite.Plan) bool {
	var parts []string
	for _, group := range plan {
		parts = append(parts, group.Part.Name)
	}
	stale := discover.CheckAge(s.Workspace.Root, parts)
	if stale != nil {
		a.err.Warn("%v", stale)
	}
	return stale != nil
}

// noteCases says where a plan's cases come from, if that could surprise, and warns of the doubts that it returns.
func (a *app) noteCases(s *suite.Suite, plan suite.Plan) []suite.Doubt {
	if s.Workspace.OnDisk() != nil && a.err.Interactive {
		a.err.Say(term.Faint, "There is no workspace here, so these are the built-in samples.")
	}
	doubts := s.Doubts(plan)
	for _, doubt := range doubts {
		a.err.Warn("%s", doubt.Message)
	}
	return doubts
}

func (a *app) terminal() report.Terminal { return report.Terminal{Out: a.out, Err: a.err} }

// readInput reads the file that --input names, if it names one.
func (a *app) readInput(path string) *suite.Given {
	if path == "" {
		return nil
	}
	given := &suite.Given{Name: filepath.Base(path), Path: path}
	read := func() (string, error) { return workspace.ReadFile(path) }
	if path == "-" {
		given.Name, given.Path = "stdin", ""
		read = func() (string, error) { return workspace.ReadText("standard input", os.Stdin) }
		if term.IsTerminal(os.Stdin) {
			end := "Ctrl-D"
			if runtime.GOOS == "windows" {
				end = "Ctrl-Z and Enter"
			}
			a.err.Say(term.Faint, "Type or paste the input, then press %s on an empty line.", end)
		}
	}
	given.Stored, given.Err = a.interruptibly(read)
	return given
}

// interruptibly waits for a read that may block for ever, or for Ctrl-C.
func (a *app) interruptibly(read func() (string, error)) (string, error) {
	var (
		got  string
		err  error
		done = make(chan struct{})
	)
	go func() {
		defer close(done)
		got, err = read()
	}()
	select {
	case <-done:
		return got, err
	case <-a.ctx.Done():
		return "", a.ctx.Err()
	}
}
