package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

// years is a made-up workspace of shell programs, each of which prints its input as its answers.
type years struct {
	testing.TB
	dir    string
	parts  []string
	random *rand.Rand
}

func newYears(t testing.TB) *years {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("its programs are shell scripts")
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return &years{TB: t, dir: t.TempDir(), random: rand.New(rand.NewPCG(1, 2))}
}

func (y *years) write(name, content string) {
	path := filepath.Join(y.dir, name)
	if err := disk.Write(path, content, disk.Public); err != nil {
		y.Fatal(err)
	}
}

// addEvent adds the first days of an event, each right on a private case.
// The stem is a puzzle's name without its number.
func (y *years) addEvent(selector, stem string, days, parts int) {
	settings, _ := os.ReadFile(filepath.Join(y.dir, "runner.toml")) // there is none at first
	y.write("runner.toml", fmt.Sprintf("%s[[program]]\nselector = '%s'\nsource = '%s{day}.sh'\ncommand = ['sh', '{source}']\nanswer = '{part}: {answer}'\n", settings, selector, stem))
	for day := 1; day <= days; day++ {
		puzzle, input := fmt.Sprint(stem, day), ""
		for n := 1; n <= parts && (day < 25 || n == 1); n++ {
			part, answer := fmt.Sprint(puzzle, "-part", n), fmt.Sprintln(424240+n)
			y.write("golden/"+part+"/hushed.golden", answer)
			y.parts, input = append(y.parts, part), fmt.Sprint(input, n, ": ", answer)
		}
		y.write(puzzle+".sh", "cat")
		y.write("inputs/"+puzzle+"/private/hushed.txt", input)
	}
}

// holdUp makes a program wait until the returned function is called.
func (y *years) holdUp(program string) (open func()) {
	gate := years{TB: y.TB, dir: y.TempDir()}
	y.write(program, "until [ -e '"+gate.dir+"/open' ]; do sleep 0.05; done; cat")
	return func() { gate.write("open", "") }
}

// run returns the nth bench of some parts' solvers. A part's time wanders from commit to commit.
func (y *years) run(n int, parts []string, solvers ...string) *timing.Run {
	run := &timing.Run{
		ID: fmt.Sprint("run", n), Date: time.Date(2025, 12, 1, 6, 0, 0, 0, time.Local).Add(time.Duration(n) * 25 * time.Hour),
		Commit:  fmt.Sprintf("%016x", y.random.Uint64()),
		Machine: timing.Machine{ID: "desk", CPU: "A desktop", Cores: 8, OS: "linux", Arch: "amd64"},
	}
	for i, part := range parts {
		usual := 2000 * math.Pow(10, 5*math.Pow(rand.New(rand.NewPCG(uint64(i/2), 0)).Float64(), 2))
		for _, solver := range solvers {
			ns := usual * []float64{1, 1, 1, 2, 3.2}[y.random.IntN(5)]
			t := &timing.Timing{
				Run: run, Part: part, Solver: solver, Inputs: "aa", Status: verdict.Pass,
				Pace:  timing.Pace{StepNs: 9000, Load: 1},
				Cases: []timing.Case{{Name: "hushed", Hash: "aa", Ns: ns}},
			}
			for range timing.MinSamples + 2 {
				t.Samples = append(t.Samples, timing.Sample{Calls: 10, Ns: ns * (1 + y.random.Float64()/12)})
			}
			run.Timings, usual = append(run.Timings, t), usual*2
		}
	}
	return run
}

// race returns a league's run, in which each member has the last of the parts.
func (y *years) race(parts int, members ...string) *timing.Run {
	run := y.run(99, y.parts[len(y.parts)-parts:], members...)
	run.League = &timing.League{Days: map[string]string{}}
	for _, member := range members {
		run.League.Members = append(run.League.Members, timing.Member{Name: member})
	}
	for i, t := range run.Timings {
		t.Owner, t.Solver, t.Language = t.Solver, "main", []string{"Rust", "Go"}[i%len(members)%2]
		run.League.Days[strings.Split(t.Part, "-part")[0]] = "aa"
	}
	return run
}

func (y *years) save(run *timing.Run) {
	if _, err := timing.Save(&workspace.Workspace{Root: y.dir}, run); err != nil {
		y.Fatal(err)
	}
}

func (y *years) report(args ...string) string {
	command := exec.Command("runner", append([]string{"-C", y.dir, "report", "--output", "-"}, args...)...)
	command.Stderr = os.Stderr
	html, err := command.Output()
	if err != nil {
		y.Fatal(err)
	}
	return string(html)
}

func TestAReportLeavesOutOnlyWhatItMust(t *testing.T) {
	y := newYears(t)
	y.addEvent("2022", "2022-day", 1, 2)
	for n := range 20 {
		y.save(y.run(n, y.parts, "main"))
	}
	html := y.report()
	if !strings.Contains(html, "the last 15 of 20 commits") || strings.Contains(html, "leaves out") {
		t.Error("a small report lacks its history, or says that it does")
	}
	if regexp.MustCompile(`light-dark\([^)]`).MatchString(html) || !strings.Contains(html, "prefers-color-scheme: dark") {
		t.Error("an older browser would lack a colour")
	}

	for year := 2015; year < 2025; year++ { // which only the league has
		for n := range 48 {
			y.parts = append(y.parts, fmt.Sprintf("%d-day%d-part%d", year, 2+n/2, 1+n%2))
		}
	}
	y.save(y.race(len(y.parts), strings.Fields("ana bob cat dan eve fay gus hal ivy jon kim lee")...))
	if html = y.report(); len(html) >= 1e6 || !strings.Contains(html, "all but the top three") || !strings.Contains(html, `href="#2015-day25"`) {
		t.Errorf("a large league's report takes %d bytes, or lacks a day or what it left out", len(html))
	}
}

func TestAReportSaysWhereToLookIntoAFailedBench(t *testing.T) {
	y := newYears(t)
	y.addEvent("2022", "2022-day", 1, 1)
	run := y.run(0, y.parts, "main")
	failed := run.Timings[0]
	failed.Status, failed.Cases, failed.Samples = verdict.Wrong, nil, nil
	y.save(run)
	html := y.report()
	if !strings.Contains(html, "<code>runner leaderboard 2022-day1-part1</code> says more") {
		t.Error("the note lacks its command, set as code")
	}
	if strings.Contains(html, "0 cases") {
		t.Error("the bench is said to be on 0 cases")
	}
}

func TestTheServerFollowsSavedRuns(t *testing.T) {
	y := newYears(t)
	y.addEvent("2022", "2022-day", 1, 2)
	server := scripttest.Serve(t, "-C", y.dir)
	page := server + "/parts/2022-day1-part1"
	shows := func(want string) {
		t.Helper()
		for range 2 { // as it is laid out, and as it is kept
			if _, body := scripttest.Send(t.Context(), page, ""); !strings.Contains(body, want) {
				t.Fatalf("the page lacks %q:\n%s", want, body[strings.Index(body, "<body")+1:])
			}
		}
	}
	shows("no saved time")
	y.save(y.run(0, y.parts, "main"))
	shows("timed 2025-12-01")
	y.save(y.run(1, y.parts, "main"))
	shows("timed 2025-12-02")

	newest := filepath.Join(timing.RunsDir, "run1.txt")
	stored, err := os.ReadFile(filepath.Join(y.dir, newest))
	y.write(newest, strings.Replace(string(stored), "date: 2025", "date: 2026", 1))
	shows("timed 2026-12-02")
	if err = cmp.Or(err, os.Remove(filepath.Join(y.dir, newest))); err != nil {
		t.Fatal(err)
	}
	shows("timed 2025-12-01")
	y.save(y.race(2, "ana", "bob"))
	shows("In the league")

	settings, _ := os.ReadFile(filepath.Join(y.dir, "runner.toml")) // the server has read it
	y.addEvent("2023", "2023-day", 1, 2)
	y.save(y.run(2, y.parts, "main"))
	page = server
	shows("for the 4 parts with a saved time")
	y.write("runner.toml", string(settings))
	shows("leaves out 2 deleted parts")
}

// BenchmarkServe shows that, after the first page, neither a page nor a solve grows with the number of saved runs.
func BenchmarkServe(b *testing.B) {
	for _, count := range []int{100, 10_000} {
		b.Run(fmt.Sprint("runs=", count), func(b *testing.B) {
			y := newYears(b)
			y.addEvent("2022", "2022-day", 2, 2)
			for n := range count {
				y.save(y.run(n, y.parts, "main"))
			}
			server := scripttest.Serve(b, "-C", y.dir)
			get := func(b *testing.B, path, form string) {
				status, body := scripttest.Send(b.Context(), server+path, form)
				if status != http.StatusOK || !strings.Contains(body, "timed 20") {
					b.Fatal(status, body)
				}
			}
			start := time.Now()
			get(b, "/", "")
			first := time.Since(start)
			for _, request := range []struct{ name, path, form string }{
				{"front", "/", ""}, {"part", "/parts/2022-day1-part1", ""}, {"solve", "/parts/2022-day1-part1", "input=1:+7"},
			} {
				b.Run(request.name, func(b *testing.B) {
					for b.Loop() {
						get(b, request.path, request.form)
					}
					b.ReportMetric(first.Seconds(), "s/first-page")
				})
			}
		})
	}
}
