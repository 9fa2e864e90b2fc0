package legocheats

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

// measure times a solver, and reports its total and how far that is from proven.
func measure(b *testing.B, solver func(*puzzle.Input) (*route, error), list string, options ...puzzle.Option) {
	b.Helper()
	in := puzzle.NewInput(list, options...)
	var r *route
	for b.Loop() {
		var err error
		if r, err = solver(in); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(r.path.Length), "clicks")
	b.ReportMetric(float64(r.path.Length-r.path.Bound), "gap")
}

func BenchmarkBatman(b *testing.B) {
	b.Run("main", func(b *testing.B) { measure(b, solve, sample(b, "batman-18")) })
	b.Run("held-karp", func(b *testing.B) { measure(b, solveBySubsets, sample(b, "batman-18")) })
}

func BenchmarkGenerated(b *testing.B) {
	for _, size := range []int{100, 300, 1000, 3000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) { measure(b, solve, generated(size)) })
	}
}

// BenchmarkLists solves each .txt file in the folder that LEGO_LISTS names. Of
// a list of mixed lengths it takes the codes of six symbols.
func BenchmarkLists(b *testing.B) {
	folder := os.Getenv("LEGO_LISTS")
	files, _ := filepath.Glob(filepath.Join(folder, "*.txt"))
	if folder == "" || len(files) == 0 {
		b.Skip("set LEGO_LISTS to a folder of cheat lists")
	}
	for _, file := range files {
		b.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(b *testing.B) {
			list, dials := readFile(b, file), 0
			if _, err := readTask(puzzle.NewInput(list)); err != nil {
				dials = 6
			}
			measure(b, solve, list, dialsParam.With(dials))
		})
	}
}
