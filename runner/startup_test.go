package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// BenchmarkStartUp times a whole run of one small case against a whole run of
// an empty Go program, turn about. Any package with a costly init shows here.
func BenchmarkStartUp(b *testing.B) {
	dir := b.TempDir()
	source, empty, runner := filepath.Join(dir, "empty.go"), filepath.Join(dir, "empty.exe"), filepath.Join(dir, "runner.exe")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o666); err != nil {
		b.Fatal(err)
	}
	run := func(name string, args ...string) float64 {
		start := time.Now()
		if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
			b.Fatalf("%s: %v\n%s", name, err, out)
		}
		return float64(time.Since(start))
	}
	run("go", "build", "-o", empty, source)
	run("go", "build", "-o", runner, ".")

	var emptyTimes, runnerTimes []float64
	for b.Loop() {
		emptyTimes = append(emptyTimes, run(empty))
		runnerTimes = append(runnerTimes, run(runner, "day3-part1", "--case", "example"))
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(median(runnerTimes), "ns/op")
	b.ReportMetric(median(runnerTimes)/median(emptyTimes), "x-empty")
}
