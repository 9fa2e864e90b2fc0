package legocheats

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

func readFile(tb testing.TB, path ...string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	return readFile(tb, "..", "..", "inputs", "lego-cheats", name+".txt")
}

func mustSolve(tb testing.TB, list string, options ...puzzle.Option) *route {
	tb.Helper()
	r, err := solve(puzzle.NewInput(list, options...))
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func TestBatmanTotals(t *testing.T) {
	for _, c := range []struct{ list, method, want string }{
		{"batman-11", best, "409"},
		{"batman-18", best, "615"},
		{"batman-11", greedy, "456"},
		{"batman-18", greedy, "638"},
	} {
		if got := mustSolve(t, sample(t, c.list), methodParam.With(c.method)).String(); got != c.want {
			t.Errorf("%s by method %s takes %s clicks, want %s", c.list, c.method, got, c.want)
		}
	}
}

func TestEveryFormOfOneListReadsAlike(t *testing.T) {
	forms, err := filepath.Glob("testdata/forms/*.txt")
	if err != nil || len(forms) == 0 {
		t.Fatalf("no forms: %v", err)
	}
	for _, form := range forms {
		t.Run(filepath.Base(form), func(t *testing.T) {
			if got := mustSolve(t, readFile(t, form)).String(); got != "205" {
				t.Errorf("got %s clicks, want 205", got)
			}
		})
	}
}
