package catalog

import "example.com/puzzlerunner/runner/internal/guest/wire"

// Build is something that can be started as a worker, with the solvers that it
// declares: the workspace's own, the command itself, or an older revision's.
type Build struct {
	Executable
	GoVersion string
	Manifest  wire.Manifest
	// Fault says why it cannot be started. Its manifest is then only what its source tells.
	Fault string
}

// Executable is how to start a worker.
type Executable struct {
	Path string
	Args []string
	// Policy, if set, confines the worker. It writes only in a temporary folder of its own.
	Policy *wire.Policy
}
