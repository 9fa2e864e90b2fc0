// Package command is the command line: its grammar, and a file for each
// command that joins the other packages together.
package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/puzzlerunner/runner/internal/catalog"
	"example.com/puzzlerunner/runner/internal/secret"
	"example.com/puzzlerunner/runner/internal/term"
	"example.com/puzzlerunner/runner/internal/usage"
	"example.com/puzzlerunner/runner/internal/workspace"
)

// Exit codes.
const (
	exitFailure     = 1
	exitUsage       = 80 // kong's
	exitInterrupted = 130
)

// errReported fails the command when the reason is on the screen already.
var errReported = errors.New("failed")

type grammar struct {
	Dir     string      `short:"C" placeholder:"DIR" predictor:"dir" help:"Use the workspace in DIR."`
	Version versionFlag `help:"Show the version."`

	New    newCmd    `cmd:"" group:"Every day" help:"Start a day or a puzzle."`
	Read   readCmd   `cmd:"" group:"Every day" help:"Show a day's statement, or save its example."`
	Watch  watchCmd  `cmd:"" group:"Every day" help:"Build and run again at every save."`
	Submit submitCmd `cmd:"" group:"Every day" help:"Send an answer to the site."`
	Run    runCmd    `cmd:"" group:"Every day" default:"withargs" help:"Run parts and check their answers. The default."`
	Stars  starsCmd  `cmd:"" group:"Every day" help:"Show a private leaderboard of the site."`

	List   listCmd   `cmd:"" group:"Cases and goldens" help:"List parts, solvers, cases and parameters."`
	Accept acceptCmd `cmd:"" group:"Cases and goldens" help:"Record answers as goldens."`
	Fetch  fetchCmd  `cmd:"" group:"Cases and goldens" help:"Download your input and accepted answers."`
	Seal   sealCmd   `cmd:"" group:"Cases and goldens" help:"Encrypt private cases, so that they can be committed."`
	Unseal unsealCmd `cmd:"" group:"Cases and goldens" help:"Decrypt sealed cases into private/."`
	Gen    genCmd    `cmd:"" group:"Cases and goldens" help:"Print a generated input."`

	Bench       benchCmd       `cmd:"" group:"Rivals and speed" help:"Race the solvers of each part, and save the times."`
	Leaderboard leaderboardCmd `cmd:"" group:"Rivals and speed" help:"Rank the saved times."`
	Crosscheck  crosscheckCmd  `cmd:"" group:"Rivals and speed" help:"Look for an input on which the solvers disagree."`
	Profile     profileCmd     `cmd:"" group:"Rivals and speed" help:"Write a solver's processor and heap profiles."`

	Serve  serveCmd  `cmd:"" group:"In a browser" help:"Serve the times, and a page to try each part on."`
	Report reportCmd `cmd:"" group:"In a browser" help:"Write the statuses and times as one HTML file."`

	Init       initCmd       `cmd:"" group:"Setting up" help:"Start a module of your own."`
	Login      loginCmd      `cmd:"" group:"Setting up" help:"Keep your session cookie for the site."`
	Completion completionCmd `cmd:"" group:"Setting up" help:"Set up tab completion for bash, zsh or fish."`
}

const description = `Runs puzzle solvers on their inputs, checks the answers against golden files and times them.

Examples:

	runner                            run everything
	runner day3 --case example        one puzzle, one case
	runner day3-part1 --input my.txt  an input of your own
	runner new 2025/1                 start a day
	runner bench day3                 race the solvers

A selector is a part, a puzzle, a glob ('day*'), a year (2022) or a day (2022/3).`

// Main runs the command line on the process's standard streams, and returns its exit code.
func Main(args []string, samples workspace.Samples) int {
	secret.Withdraw()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	var g grammar
	a := &app{ctx: ctx, samples: samples, out: term.NewScreen(os.Stdout), err: term.NewScreen(os.Stderr)}
	parser := kong.Must(&g, kong.Name("runner"), kong.Description(description), kong.ConfigureHelp(kong.HelpOptions{
		Compact: true, NoExpandSubcommands: true, WrapUpperBound: term.Width,
	}))
	a.completeIfAsked(parser)

	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return a.exitCode(withHelpHint(err))
	}
	a.dir = g.Dir
	err = parsed.Run(a)
	if unknown, ok := errors.AsType[*catalog.UnknownError](err); ok {
		guessMeaning(unknown, parser, !slices.Contains(args, parsed.Selected().Name))
	}
	return a.exitCode(err)
}

func (a *app) exitCode(err error) int {
	a.err.Status("")
	switch {
	case a.ctx.Err() != nil:
		return exitInterrupted
	case err == nil:
		return 0
	case !errors.Is(err, errReported):
		fmt.Fprintln(a.err, a.err.Paint(term.Bad, "runner:"), term.Safe(err.Error()))
	}
	if errors.Is(err, usage.Err) {
		return exitUsage
	}
	return exitFailure
}
