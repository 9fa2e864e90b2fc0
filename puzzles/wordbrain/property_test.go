package wordbrain

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/puzzle"
)

// TestMain fixes rapid's seed, unless the command line gives another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A game is a random level over a few letters, so that it has many solutions or none.
type game struct {
	table    table
	words    []string
	patterns []string
}

func drawGame(t *rapid.T) game {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	rows := rapid.IntRange(2, 4).Draw(t, "rows")
	columns := rapid.IntRange(1, 10/rows).Draw(t, "columns")
	alphabet := "qxzjv"[:rapid.IntRange(3, 5).Draw(t, "letters")]
	spell := func(length int) string {
		word := make([]byte, length)
		for i := range word {
			word[i] = alphabet[rng.IntN(len(alphabet))]
		}
		return string(word)
	}

	var g game
	var gone [][2]int
	for row := range rows {
		g.table = append(g.table, spell(columns))
		if row > 0 && rng.IntN(2) == 0 {
			gone = append(gone, [2]int{row, rng.IntN(columns)})
		}
	}
	g.table = g.table.play(gone)
	for left := g.table.tiles(); left > 0; {
		length := min(2+rng.IntN(3), left)
		pattern := []byte(strings.Repeat("*", length))
		if length > 1 && rng.IntN(5) == 0 {
			pattern[rng.IntN(length)] = spell(1)[0]
		}
		g.patterns, left = append(g.patterns, string(pattern)), left-length
		for range length * length * length {
			g.words = append(g.words, spell(length))
		}
	}
	g.words = slices.Compact(slices.Sorted(slices.Values(g.words)))
	return g
}

func (g game) solve(options ...puzzle.Option) (*Answer, error) {
	text := strings.Join(g.table, "\n") + "\n" + strings.Join(g.patterns, " ")
	return solve(text, append(options, ownWords(g.words...))...)
}

func TestSolutionsAgreeWithTheOracle(t *testing.T) {
	for _, n := range []int{0, 1 << 20} { // the exhaustive search, and a beam wide enough to be one
		t.Run(fmt.Sprint("top=", n), rapid.MakeCheck(func(t *rapid.T) {
			g, inAnyOrder := drawGame(t), rapid.Bool().Draw(t, "any order")
			refused := rapid.SampledFrom(g.words).Draw(t, "refused")
			var allowed []string
			for _, word := range g.words {
				if word != refused {
					allowed = append(allowed, word)
				}
			}
			want := g.table.solutions(allowed, g.patterns, inAnyOrder)

			answer, err := g.solve(top.With(n), anyOrder.With(inAnyOrder), not.With(refused))
			if err != nil {
				if len(want) > 0 || !strings.Contains(err.Error(), "no solution exists") {
					t.Fatalf("%+v: got %v, want %q", g, err, want)
				}
				return
			}
			got := replay(t, g.table, answer, 0)
			if slices.Sort(got); !slices.Equal(got, want) || !answer.complete {
				t.Fatalf("%+v: got %q (complete: %v), want %q", g, got, answer.complete, want)
			}
		}))
	}
}

func TestTheTopFewHeadTheWholeList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		all, err := g.solve(top.With(0))
		if err != nil || len(all.solutions) > 200 {
			return // a sweep judges no more than 200, so of more it may miss one
		}
		few, err := g.solve(top.With(3))
		if err != nil {
			t.Fatal(err)
		}
		got, want := replay(t, g.table, few, 0), replay(t, g.table, all, 0)
		if few.complete && !slices.Equal(got, want[:min(3, len(want))]) {
			t.Fatalf("%+v: got %q, want the head of %q", g, got, want)
		}
	})
}

func TestListsAgreeWithTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		if len(g.patterns) == 1 {
			return
		}
		g.patterns = g.patterns[:1]
		var got []string
		if answer, err := g.solve(top.With(1)); err == nil {
			got = replay(t, g.table, answer, g.table.tiles()-len(g.patterns[0]))
		}
		slices.Sort(got)
		if want := g.table.solutions(g.words, g.patterns, false); !slices.Equal(got, want) {
			t.Fatalf("%+v: got %q, want %q", g, got, want)
		}
	})
}

func TestGeneratedLevelsAreSolved(t *testing.T) {
	for _, size := range []int{1, 2, 3, 5, 9, 10, 16, 23, 30, 42, maxGenerated} {
		text := generate(rand.New(rand.NewPCG(3, uint64(size))), size)
		if again := generate(rand.New(rand.NewPCG(3, uint64(size))), size); again != text {
			t.Errorf("one seed gave %q and %q", text, again)
		}
		lines := strings.Split(strings.TrimSpace(text), "\n")
		start := table(lines[:len(lines)-1])
		if start.tiles() != max(size, 2) {
			t.Errorf("size %d gave %q", size, text)
		}
		if size < maxGenerated { // the largest can take seconds
			replay(t, start, mustSolve(t, text), 0)
		}
	}
}

func TestTheCoreCountChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	text := generate(rand.New(rand.NewPCG(1, 1)), 36)
	var details []string
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		details = append(details, fmt.Sprint(detailOf(t, mustSolve(t, text, top.With(30)))))
	}
	if len(slices.Compact(details)) != 1 {
		t.Errorf("the answers differ: %q", details)
	}
}
