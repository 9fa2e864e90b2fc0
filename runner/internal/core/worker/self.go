package worker

import (
	"os"
	"runtime"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/guest/profile"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/serve"
)

// ServeIfAsked turns the process into a worker with every ability, never to
// return, if it was started as one.
func ServeIfAsked() {
	sandbox.RelayIfAsked()
	serve.IfAsked(serve.Abilities{Profile: profile.Run, Run: runCommand})
}

// Self returns the running executable. Args must lead it to [ServeIfAsked].
func Self(args ...string) catalog.Executable {
	path, _ := os.Executable() // without it, starting a worker fails and says so
	return catalog.Executable{Path: path, Args: args}
}

// BuiltIn returns the puzzles in the running executable, which self starts again.
func BuiltIn(self catalog.Executable) *catalog.Build {
	return &catalog.Build{Executable: self, GoVersion: runtime.Version(), Manifest: registry.Default.Manifest()}
}
