package command

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// app is what every command is run with.
type app struct {
	ctx      context.Context // ends at Ctrl-C
	dir      string          // from -C
	samples  workspace.Samples
	out, err term.Screen
	job      report.Job
}

// noteCases says where a plan's cases come from, if that could surprise, and warns of the doubts that it returns.
func (a *app) noteCases(s *suite.Suite, plan catalog.Plan) []suite.Doubt {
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
func (a *app) readInput(path string) *catalog.Case {
	if path == "" {
		return nil
	}
	name := filepath.Base(path)
	read := func() (string, error) { return workspace.ReadFile(path) }
	if path == "-" {
		name, path = "stdin", ""
		read = func() (string, error) { return workspace.ReadText("standard input", os.Stdin) }
		if term.IsTerminal(os.Stdin) {
			end := "Ctrl-D"
			if runtime.GOOS == "windows" {
				end = "Ctrl-Z and Enter"
			}
			a.err.Say(term.Faint, "Type or paste the input, then press %s on an empty line.", end)
		}
	}
	stored, err := a.interruptibly(read)
	given := catalog.Given(name, stored, err)
	given.Path = path
	return given
}

// ask returns the line that is typed in reply, in lower case. It is empty if there is none.
func (a *app) ask(question string) string {
	fmt.Fprint(a.err, question, " ")
	typed, err := a.interruptibly(readLine)
	if !term.IsTerminal(os.Stdin) {
		fmt.Fprintln(a.err)
	}
	if err != nil {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(typed))
}

func (a *app) confirm(question string) bool {
	reply := a.ask(question + " [y/N]")
	return reply == "y" || reply == "yes"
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
