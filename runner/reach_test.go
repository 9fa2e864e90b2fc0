package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// saveDay writes a day whose code the go command has not seen before.
func (y yard) saveDay(module string, day int) {
	y.write(fmt.Sprintf("%s/puzzles/day%d/day.go", module, day), `package day

import "%s/puzzle"

func init() { puzzle.Register("day%d", func(in *puzzle.Input) (int, error) { return len(in.Text()) + %d, nil }) }
`, gobuild.Framework(), day, time.Now().UnixNano())
}

// BenchmarkReach times what the runner adds to the go command's own work, as
// ratios of whole processes that take turns. docs/measurements.md has its figures.
func BenchmarkReach(b *testing.B) {
	const days, furtherCases, quickRuns = 250, 40, 10
	y, runner := newYard(b)
	empty := filepath.Join(y.dir, "empty.exe")
	y.write("plain/go.mod", "module plain\n")
	y.write("plain/main.go", "package main\n\nfunc main() {}\n")
	y.run("", "plain", "go", "build", "-o", empty)
	for _, module := range []string{"one", "many"} {
		y.run("", "", runner, "init", module)
		for i := range 1 + furtherCases {
			y.write(fmt.Sprintf("%s/inputs/day1/case%d.txt", module, i), "x\n")
		}
	}
	for day := range days {
		y.saveDay("many", day+1)
	}

	for b.Loop() {
		y.write("plain/main.go", "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(%d) }\n",
			time.Now().UnixNano())
		y.run("go run", "plain", "go", "run", ".")
		for _, module := range []string{"one", "many"} {
			y.saveDay(module, 1)
			y.run("save "+module, module, runner, "day1", "--case", "case0")
		}
		for range quickRuns {
			y.run("empty", "", empty)
			y.run("case one", "one", runner, "day1", "--case", "case0")
			y.run("case many", "many", runner, "day1", "--case", "case0")
		}
		y.run("cases", "one", runner, "day1")
	}
	b.ReportMetric(y.median("save one"), "ns/op")
	b.ReportMetric(y.median("save one")/y.median("go run"), "save/go-run")
	b.ReportMetric(y.median("save many")/y.median("save one"), "save-among-250/save")
	b.ReportMetric((y.median("cases")-y.median("case one"))/furtherCases/y.median("empty"), "further-case/empty")
	b.ReportMetric(y.median("case one")/y.median("empty"), "unchanged/empty")
	b.ReportMetric(y.median("case many")/y.median("empty"), "unchanged-among-250/empty")
	b.ReportMetric(y.median("empty"), "empty-ns")
}

// BenchmarkConfinement compares programs under this runner with the same under one that does
// not confine them, whose path is in UNCONFINED_RUNNER.
func BenchmarkConfinement(b *testing.B) {
	const days, quickRuns = 25, 5
	unconfined := os.Getenv("UNCONFINED_RUNNER")
	if unconfined == "" {
		b.Skip("UNCONFINED_RUNNER names no runner to compare with")
	}
	y, confined := newYard(b)
	runners := []struct{ name, path string }{{"confined", confined}, {"unconfined", unconfined}}
	for _, runner := range runners {
		y.writeQuickPrograms(runner.name, days)
		y.run("", runner.name, runner.path, "2015")
	}

	for b.Loop() {
		slices.Reverse(runners) // going first could matter
		for range quickRuns {
			for _, runner := range runners {
				y.run("days "+runner.name, runner.name, runner.path, "2015")
			}
		}
		for _, runner := range runners {
			var timed struct {
				Median float64 `json:"median_ns"`
			}
			printed := y.run("", runner.name, runner.path, "bench", "2015-day1", "--json", "--time", "200ms")
			if err := json.Unmarshal(printed, &timed); err != nil || timed.Median == 0 {
				b.Fatalf("no time in %s: %v", printed, err)
			}
			y.times["solve "+runner.name] = append(y.times["solve "+runner.name], timed.Median)
		}
	}
	b.ReportMetric(y.median("days confined"), "ns/op")
	b.ReportMetric(y.median("days confined")/y.median("days unconfined"), "25-days/unconfined")
	b.ReportMetric(y.median("solve confined")/y.median("solve unconfined"), "measured/unconfined")
	b.ReportMetric(y.median("solve confined"), "measured-ns")
}

// writeQuickPrograms writes a workspace whose days are shell scripts that only count their input.
func (y yard) writeQuickPrograms(folder string, days int) {
	const entry = `[[program]]
selector = "2015-day%d-part1"
command = ["sh", "day%[1]d.sh"]
`
	var entries strings.Builder
	for day := 1; day <= days; day++ {
		y.write(fmt.Sprintf("%s/day%d.sh", folder, day), "read -r line\necho ${#line}\n")
		y.write(fmt.Sprintf("%s/inputs/2015-day%d/input.txt", folder, day), "abc\n")
		y.write(fmt.Sprintf("%s/golden/2015-day%d-part1/input.golden", folder, day), "3\n")
		fmt.Fprintf(&entries, entry, day)
	}
	y.write(folder+"/runner.toml", "%s", &entries)
}
