package bench

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// NewRun describes a bench of a suite that starts now, on this machine.
func NewRun(ctx context.Context, s *suite.Suite) *timing.Run {
	const unique = 8 // characters, against two benches that start in the same second
	now := time.Now().UTC()
	run := &timing.Run{
		ID:   now.Format("20060102-150405-") + strings.ToLower(rand.Text()[:unique]),
		Date: now, GoVersion: s.Go.Version(), Machine: ThisMachine(),
		Tuning: timing.Tuning{
			GOGC: os.Getenv("GOGC"), GOMEMLIMIT: os.Getenv("GOMEMLIMIT"), BuildFlags: s.Go.BuildFlags(),
		},
	}
	run.Commit, run.Dirty = timing.Head(ctx, s.Workspace)
	run.Dirty = run.Dirty || s.Go.Unbuilt != nil // the times are not known to be those of the commit
	return run
}

// ThisMachine describes the computer that the runner is on.
func ThisMachine() timing.Machine {
	return timing.Machine{
		ID:  oneLine(cmp.Or(os.Getenv("RUNNER_MACHINE"), hostDigest())),
		CPU: oneLine(cmp.Or(cpuModel(), "unknown processor")), Cores: runtime.GOMAXPROCS(0), OS: runtime.GOOS,
		Arch: runtime.GOARCH,
	}
}

// hostDigest stands for the host's name, which does not belong in a published
// table. It leaves out the domain, which changes as a laptop moves.
func hostDigest() string {
	name, _ := os.Hostname() // without one, the model alone tells machines apart
	name, _, _ = strings.Cut(name, ".")
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:3])
}

// cpuModel returns the processor's name, or "" if the system does not tell.
func cpuModel() string {
	switch runtime.GOOS {
	case "windows":
		return os.Getenv("PROCESSOR_IDENTIFIER")
	case "darwin":
		model, _ := exec.Command("sysctl", "-n", "machdep.cpu.brand_string").Output()
		return string(model)
	}
	info, _ := os.ReadFile("/proc/cpuinfo")
	for line := range strings.Lines(string(info)) {
		if key, model, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return model
		}
	}
	return ""
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// DropSkipped takes out of the run the solvers that took no case.
func (b Bench) DropSkipped() {
	b.Run.Timings = subset.Where(b.Run.Timings, func(t *timing.Timing) bool { return t.Status != verdict.Skipped })
}

// Board returns what has been measured of a plan, as the leaderboard would have it.
func (b Bench) Board(plan catalog.Plan) timing.Board {
	b.DropSkipped()
	var parts []*catalog.Part
	for _, group := range plan {
		parts = append(parts, group.Part)
	}
	return timing.NewBoard(b.Run.Machine, b.Run.Timings, b.Suite.Catalog, parts)
}
