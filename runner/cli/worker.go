//go:build puzzlerunner_worker

package cli

import (
	"log"

	"example.com/puzzlerunner/runner/internal/guest/serve"
)

// The runner sets this file's tag when it builds a worker, which then links
// none of the command, and so is quick both to link and to start.

var abilities serve.Abilities

func run(config) {
	serve.IfAsked(abilities)
	log.Fatal("this is a worker, which only the runner can start")
}
