package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// A yard is a folder of modules for a benchmark to time commands in.
type yard struct {
	*testing.B
	dir   string
	times map[string][]float64
}

// newYard returns an empty yard, and the command built from this source.
func newYard(b *testing.B) (y yard, runner string) {
	y = yard{b, b.TempDir(), map[string][]float64{}}
	runner = filepath.Join(y.dir, "runner.exe")
	if out, err := exec.Command("go", "build", "-o", runner, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return y, runner
}

func (y yard) write(file, format string, args ...any) {
	path := filepath.Join(y.dir, file)
	if err := disk.Write(path, fmt.Sprintf(format, args...), disk.Public); err != nil {
		y.Fatal(err)
	}
}

// run runs a command in one of the yard's folders, and returns its output.
// It adds its time to a series, and its processor time to another.
func (y yard) run(series, folder, name string, args ...string) []byte {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = filepath.Join(y.dir, folder), &stderr
	start := time.Now()
	out, err := cmd.Output()
	if err != nil {
		y.Fatalf("%s %s: %v\n%s%s", name, args, err, out, &stderr)
	}
	y.times[series] = append(y.times[series], float64(time.Since(start)))
	cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	y.times[series+"-cpu"] = append(y.times[series+"-cpu"], float64(cpu))
	return out
}

func (y yard) median(series string) float64 {
	return slices.Sorted(slices.Values(y.times[series]))[len(y.times[series])/2]
}
