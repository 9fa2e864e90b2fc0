// Package cli is the runner's command line, for a main package to call once
// it has imported its puzzles.
package cli

import (
	"io/fs"
	"os"

	"example.com/puzzlerunner/runner/internal/command"
	"example.com/puzzlerunner/runner/internal/engine/worker"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// An Option adjusts what [Main] does.
type Option struct {
	apply func(*config)
}

type config struct {
	samples workspace.Samples
}

// WithSamples gives the command cases to run outside any workspace. The two
// file systems hold what the folders inputs/ and golden/ do.
func WithSamples(inputs, golden fs.FS) Option {
	return Option{func(c *config) { c.samples = workspace.Samples{Inputs: inputs, Golden: golden} }}
}

// Main runs the command that [os.Args] gives, and exits.
//
// Each solver runs in a worker, which is this executable started again. So
// whatever a program does before it calls Main, every worker does too.
func Main(options ...Option) {
	worker.ServeIfAsked()
	var c config
	for _, option := range options {
		option.apply(&c)
	}
	os.Exit(command.Main(os.Args[1:], c.samples))
}
