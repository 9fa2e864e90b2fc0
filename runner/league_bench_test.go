package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A club is a league in a yard, whose members all have day 1 of 2022.
type club struct {
	yard
	runner  string
	entries strings.Builder
}

func newClub(b *testing.B) *club {
	y, runner := newYard(b)
	return &club{yard: y, runner: runner}
}

// join adds a member, who has one program and an input of their own.
func (c *club) join(name, file, source string, input int) {
	c.write(name+"/2022/day01/"+file, "%s", source)
	c.write(name+"/2022/day01/input.txt", "%d\n1000\n", input)
	fmt.Fprintf(&c.entries, "[[member]]\nname = %q\nrepo = \"../%[1]s\"\n", name)
}

// race holds the league afresh, and returns each member's points.
func (c *club) race(series string) map[string]int {
	c.write("club/runner.toml", "%s", &c.entries)
	c.run(series, "club", c.runner, "league", "2022-day1-part1", "--yes", "--force")
	out := c.run("standings", "club", c.runner, "leaderboard", "2022-day1-part1", "--view", "members", "--json")
	points := map[string]int{}
	for line := range bytes.Lines(out) {
		var row struct {
			Member, Language string
			Points, Solved   int
		}
		if err := json.Unmarshal(line, &row); err != nil || row.Solved != 1 {
			c.Fatalf("a member has not solved the part (%v): %s", err, line)
		}
		if row.Language == "" {
			points[row.Member] = row.Points
		}
	}
	return points
}

// count reports in how many leagues the points are as they should be, and how many there were.
func (c *club) count(isRight func(points map[string]int) bool) {
	right := 0
	for c.Loop() {
		if isRight(c.race("league")) {
			right++
		}
	}
	c.ReportMetric(float64(right), "right-leagues")
	c.ReportMetric(float64(c.N), "leagues")
}

// allTie reports whether everyone has a winner's points, which a race that is too noisy gives nobody.
func allTie(points map[string]int) bool {
	return slices.Min(slices.Collect(maps.Values(points))) == len(points)
}

// goWork is a Go function that takes about half a millisecond.
const goWork = `
func work(text string) int {
	n := 0
	for _, c := range text {
		n = n*31 + int(c)
	}
	for range 300_000 {
		n = (n*1103515245 + 12345) >> 3 & 0xffffff
	}
	return n
}
`

// goProgram returns a stand-alone program that keeps busy for so many milliseconds, and prints an expression.
func goProgram(busy int, answer string) string {
	return fmt.Sprintf(`package main

import (
	"fmt"
	"os"
	"time"
)

func main() {
	for start := time.Now(); time.Since(start) < %d*time.Millisecond; {
	}
	text, _ := os.ReadFile("input.txt")
	fmt.Println("Part 1:", %s)
}
%s`, busy, answer, goWork)
}

const goNative = `package day1

import "example.com/puzzlerunner/runner/puzzle"

func init() {
	puzzle.Register("2022-day1-part1", func(in *puzzle.Input) (int, error) { return work(in.Text() + "\n"), nil })
}
` + goWork

// BenchmarkLeague holds a league for each iteration. Its members' times are known, and so are their right ranks.
func BenchmarkLeague(b *testing.B) {
	const worked, plain = "work(string(text))", "int(text[0])*1000 + len(text)"
	b.Run("native", func(b *testing.B) {
		c := newClub(b)
		c.join("adopted", "main.go", goProgram(0, worked), 1)
		project, err := filepath.Abs("..")
		if err != nil {
			b.Fatal(err)
		}
		c.run("init", ".", c.runner, "init", "native", "--framework", project, "--module", "native")
		c.write("native/puzzles/day1/day1.go", "%s", goNative)
		c.entries.WriteString("[[member]]\nname = \"native\"\nrepo = \"../native\"\n")
		c.count(allTie)
	})
	b.Run("identical", func(b *testing.B) {
		c := newClub(b)
		for m := range 10 {
			c.join(fmt.Sprint("m", m), "main.go", goProgram(0, worked), m)
		}
		c.count(allTie)
	})
	b.Run("gap", func(b *testing.B) {
		c := newClub(b)
		c.join("one", "main.go", goProgram(1, plain), 1)
		c.join("two", "main.go", goProgram(2, plain), 2)
		c.count(func(points map[string]int) bool { return points["one"] > points["two"] })
	})
}

// BenchmarkLeagueSize compares the processor time of fifty members with that of five. Each brings an input.
func BenchmarkLeagueSize(b *testing.B) {
	const python = "print('Part 1:', sum(map(int, open('input.txt'))))\n"
	b.Setenv("RUNNER_BENCH_TIME", "100ms")
	few, many := newClub(b), newClub(b)
	for m := range 50 {
		if many.join(fmt.Sprint("m", m), "main.py", python, m); m < 5 {
			few.join(fmt.Sprint("m", m), "main.py", python, m)
		}
	}
	for b.Loop() {
		few.race("league")
		many.race("league")
	}
	b.ReportMetric(few.median("league-cpu")/float64(time.Second), "five-cpu-s")
	b.ReportMetric(many.median("league-cpu")/few.median("league-cpu"), "fifty/five")
}
