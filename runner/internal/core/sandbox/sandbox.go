// Package sandbox confines what a process may touch: with Landlock and seccomp on Linux, and with sandbox-exec
// on macOS. docs/confinement.md says exactly what holds on each.
package sandbox

import (
	"context"
	"os/exec"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Policy says what a process may touch, beyond reading the system and the installed toolchains.
type Policy = wire.Policy

// Start starts a command, confined along with all that it starts. A nil policy confines nothing.
// Where the system cannot confine it, the command does not start.
func Start(cmd *exec.Cmd, p *Policy) error { return StartTimed(cmd, p, func() {}) }

// StartTimed is like [Start], and calls startClock once the rules are built, just before the process starts.
func StartTimed(cmd *exec.Cmd, p *Policy, startClock func()) error {
	start := func() error {
		startClock()
		return cmd.Start()
	}
	if p == nil || cmd.Err != nil {
		return start()
	}
	if p.HideSecrets {
		cmd.Env = withoutSecrets(cmd.Environ())
	}
	return confine(cmd, rulesFor(cmd, p), start)
}

type offKey struct{}

// Off returns a context in which nothing is to be confined.
func Off(ctx context.Context) context.Context { return context.WithValue(ctx, offKey{}, true) }

// Applies reports whether processes are to be confined: it is not turned [Off], and [Check] passes.
func Applies(ctx context.Context) bool { return ctx.Value(offKey{}) == nil && Check() == nil }
