//go:build !puzzlerunner_worker

package main

import (
	"embed"

	"example.com/puzzlerunner/golden"
	"example.com/puzzlerunner/inputs"
	"example.com/puzzlerunner/runner/cli"
	"example.com/puzzlerunner/runner/internal/scaffold"
)

// carried is the framework, for init and upgrade to copy. It is embedded here
// because a pattern reaches nothing above its package.
//
//go:embed */[a-z]*.go internal
var carried embed.FS

// The command carries its source and its samples. A worker needs neither, and
// would be built again whenever a case changed.
func init() {
	scaffold.Carry(carried)
	options = append(options, cli.WithSamples(inputs.Samples, golden.Samples))
}
