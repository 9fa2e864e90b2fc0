// Package command is the command line: its grammar, and a file for each
// command that joins the other packages together.
package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Exit codes.
const (
	exitFailure     = 1
	exitUsage       = 80 // kong's
	exitInterrupted = 130
)

// failIf fails the command for a reason that is on the screen already.
func failIf(failed bool) error {
	if failed {
		return term.ErrReported
	}
	return nil
}

// Main runs the command line on the process's standard streams, and returns its exit code.
func Main(args []string, samples workspace.Samples) int {
	config.WithdrawSecrets()
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	job := report.CurrentJob()
	a := &app{
		samples: samples, job: job, out: term.NewScreen(job.Guard(os.Stdout)),
		err: term.NewScreen(job.Guard(os.Stderr)),
	}

	var stop context.CancelFunc
	a.ctx, stop = signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	// A second Ctrl-C ends the process at once. One signal can come twice, as timeout sends it to the group too.
	const echo = 200 * time.Millisecond
	context.AfterFunc(a.ctx, func() { time.AfterFunc(echo, stop) })

	// A closed pipe then fails a write, as a full disk does, instead of ending the process with work unsaved.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	var g globals
	exit := func(code int) { os.Exit(cmp.Or(code, a.exitCode(nil))) }
	parser := newParser(&g, needed(args), kong.Writers(a.out, a.err), kong.Exit(exit))
	a.completeIfAsked(parser)
	parsed, err := parser.Parse(args)
	if err != nil {
		return a.exitCode(withHelpHint(err))
	}
	a.dir = g.Dir
	cache.DropKilled()
	defer a.close()
	if err = a.spellOut(parsed.Selected()); err == nil {
		err = parsed.Run(a)
	}
	err = cmp.Or(err, failIf(a.incomplete))
	if unknown, ok := errors.AsType[*catalog.UnknownError](err); ok {
		guessMeaning(unknown, !slices.Contains(args, parsed.Selected().Name))
	}
	return a.exitCode(err)
}

// stopSignals returns the signals at which a command tidies up and ends.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func (a *app) exitCode(err error) int {
	a.err.Status("")
	if lost := a.out.Err(); lost != nil && (err == nil || errors.Is(err, lost) || errors.Is(err, term.ErrReported)) {
		err = fmt.Errorf("cannot write the output: %w", lost)
	}
	switch {
	case a.ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE): // the reader has seen all it wants, as head does
	case err == nil:
		return 0
	case !errors.Is(err, term.ErrReported):
		fmt.Fprintln(a.err, a.err.Paint(term.Bad, "runner:"), term.Safe(err.Error()))
	}
	if errors.Is(err, usage.Err) {
		return exitUsage
	}
	return exitFailure
}
