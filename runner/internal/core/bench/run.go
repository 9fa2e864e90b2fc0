package bench

import (
	"context"
	"crypto/rand"
	"os"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// NewRun describes a bench of a suite that starts now, on this machine.
func NewRun(ctx context.Context, s *suite.Suite) *timing.Run {
	const unique = 8 // characters, against two benches that start in the same second
	now := time.Now().UTC()
	run := &timing.Run{
		ID:   now.Format("20060102-150405-") + strings.ToLower(rand.Text()[:unique]),
		Date: now, GoVersion: s.GoVersion(), Machine: ThisMachine(),
		Tuning: timing.Tuning{GOGC: os.Getenv("GOGC"), GOMEMLIMIT: os.Getenv("GOMEMLIMIT"), BuildFlags: s.BuildFlags()},
	}
	run.Commit, run.Dirty = timing.Head(ctx, s.Workspace)
	run.Dirty = run.Dirty || s.Unbuilt != nil // the times are not known to be those of the commit
	return run
}
