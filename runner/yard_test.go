package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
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
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, fmt.Appendf(nil, format, args...), 0o666)); err != nil {
		y.Fatal(err)
	}
}

// run runs a command in one of the yard's folders, adds its time to a series and its processor time to another, and returns its output.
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
	y.times[series+"-cpu"] = append(y.times[series+"-cpu"], float64(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()))
	return out
}

func (y yard) median(series string) float64 {
	return slices.Sorted(slices.Values(y.times[series]))[len(y.times[series])/2]
}
