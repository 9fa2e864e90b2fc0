//go:build !puzzlerunner_worker

package cli

import (
	"os"

	"example.com/puzzlerunner/runner/internal/command"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

func run(c config) {
	worker.ServeIfAsked()
	os.Exit(command.Main(os.Args[1:], workspace.Samples{Inputs: c.inputs, Golden: c.golden}))
}
