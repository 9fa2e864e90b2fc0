// Package cli is the runner's command line, for a main package to call once
// it has imported its puzzles.
package cli

import "io/fs"

// An Option adjusts what [Main] does.
type Option struct {
	apply func(*config)
}

type config struct {
	inputs, golden fs.FS
}

// WithSamples gives the command cases to run outside any workspace. The two
// file systems hold what the folders inputs/ and golden/ do.
func WithSamples(inputs, golden fs.FS) Option {
	return Option{func(c *config) { c.inputs, c.golden = inputs, golden }}
}

// Main runs the command that [os.Args] gives, and exits.
//
// Each solver runs in a worker, which is the workspace's main package built
// from its current source, or else this executable started again. So whatever
// a program does before it calls Main, every worker does too.
func Main(options ...Option) {
	var c config
	for _, option := range options {
		option.apply(&c)
	}
	run(c)
}
