package bench

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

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
