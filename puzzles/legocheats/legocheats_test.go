package legocheats

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
	"example.com/puzzlerunner/runner/puzzle"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still say otherwise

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

func TestAwkwardListsGiveTheRightRoute(t *testing.T) {
	const three = "P9WL0C Fast Build, QX7B2M Moon Boots, ZK41TD Big Heads"
	for _, c := range []struct{ file, clicks, entered, warning string }{
		{"sql-n-strings", "152", three, ""},
		{"sql-no-into", "152", three, ""},
		{"sql-statement-per-row", "152", three, ""},
		{"sql-keyword-as-code", "152", three, ""},
		{"sql-one-line", "152", three, ""},
		{"sql-commented-row", "99", "P9WL0C Fast Build, QX7B2M Moon Boots", `line 2: skipped "ZK41TD"`},
		{"two-on-a-line", "152", "AAAAAB Nudge, " + three, ""},
		{"mistyped-code", "99", "P9WL0C Bigger, QX7B2M Moon Boots", `line 2: skipped "ZK4-TD"`},
	} {
		t.Run(c.file, func(t *testing.T) {
			in := puzzle.NewInput(readFile(t, "testdata", "awkward", c.file+".txt"))
			r, err := solve(in)
			if err != nil {
				t.Fatal(err)
			}
			var entered []string
			for _, s := range r.steps() {
				entered = append(entered, s.Code+" "+s.Description)
			}
			slices.Sort(entered)
			warning, _, _ := strings.Cut(strings.Join(in.Warnings(), "\n"), ",")
			if r.String() != c.clicks || strings.Join(entered, ", ") != c.entered || warning != c.warning {
				t.Errorf("entered %q in %s clicks, with warnings %q", entered, r, in.Warnings())
			}
		})
	}
}

type detail struct {
	Route  []step
	Proven bool
	Bound  int
}

func detailOf(tb testing.TB, r *route) (d detail) {
	tb.Helper()
	text, err := json.Marshal(r)
	if err == nil {
		err = json.Unmarshal(text, &d)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

// play turns the dials as the steps say, and returns the codes that come up and
// the clicks that it took.
func play(symbols, start string, steps []step) (codes []string, clicks int) {
	dials := []byte(start)
	for _, s := range steps {
		for i, move := range s.Moves {
			dials[i] = symbols[(strings.IndexByte(symbols, dials[i])+move+len(symbols))%len(symbols)]
			clicks += max(move, -move)
		}
		codes = append(codes, string(dials))
	}
	return codes, clicks
}

func TestFollowingAnyRouteEntersEveryCodeOnce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		symbols := lock.Standard[:rapid.IntRange(2, 36).Draw(rt, "symbols")]
		code := rapid.StringMatching(fmt.Sprintf("[%s]{%d}", symbols, rapid.IntRange(4, 20).Draw(rt, "dials")))
		codes := rapid.SliceOfNDistinct(code, 1, 15, rapid.ID).Draw(rt, "codes")
		start := rapid.OneOf(code, rapid.SampledFrom(codes)).Draw(rt, "start")
		method := rapid.SampledFrom([]string{best, greedy, listed}).Draw(rt, "method")
		list, options := strings.Join(codes, "\n"), []puzzle.Option{alphabetParam.With(symbols), startParam.With(start)}

		r := mustSolve(t, list, append(options, methodParam.With(method))...)
		d := detailOf(t, r)
		entered, clicks := play(symbols, start, d.Route)
		if slices.Sort(entered); !slices.Equal(entered, slices.Sorted(slices.Values(codes))) ||
			strconv.Itoa(clicks) != r.String() {
			rt.Fatalf("entered %q in %d clicks; the answer is %s", entered, clicks, r)
		}
		oracle, err := solveBySubsets(puzzle.NewInput(list, options...))
		if err != nil || d.Bound > oracle.path.Length || d.Proven && clicks != oracle.path.Length ||
			method == best && !d.Proven {
			rt.Fatalf("got %d clicks and %+v; held-karp gave %v, error %v", clicks, d, oracle, err)
		}
	})
}

func generated(size int) string { return generate(rand.New(rand.NewPCG(1, 0)), size) }

// A change to the search may change this route, but a change of machine must not.
func TestTheRouteIsTheSameOnEveryMachine(t *testing.T) {
	r := mustSolve(t, generated(700))
	if got, want := crc32.ChecksumIEEE(fmt.Append(nil, r.path)), uint32(1395485057); got != want || !r.proven() {
		t.Errorf("got a route of %s clicks with checksum %d, want %d", r, got, want)
	}
}

func TestAnUnprovenOrderSaysSo(t *testing.T) {
	in := puzzle.NewInput(generated(300), effortParam.With(0))
	r, err := solve(in)
	if err != nil {
		t.Fatal(err)
	}
	d, optimum := detailOf(t, r), mustSolve(t, generated(300)).path.Length
	if d.Proven || d.Bound > optimum || d.Bound < optimum*99/100 ||
		!strings.Contains(explanation(r), "not proven") || len(in.Warnings()) != 1 {
		t.Errorf("got bound %d for %d, proven %t, warnings %q", d.Bound, optimum, d.Proven, in.Warnings())
	}
}

func TestHeldKarpDeclinesALongList(t *testing.T) {
	if _, err := solveBySubsets(puzzle.NewInput(generated(21))); !errors.Is(err, puzzle.ErrSkip) {
		t.Errorf("got %v, want a skip", err)
	}
}

func TestFaultyParametersAreRefused(t *testing.T) {
	for want, option := range map[string]puzzle.Option{
		"start: it has 3 symbols and the codes have 6": startParam.With("ABC"),
		"start: '?' is not on the dials":               startParam.With("ABC?EF"),
		"alphabet: 'A' appears twice":                  alphabetParam.With("ABA"),
		"dials: want 1 to 32":                          dialsParam.With(-1),
		"no codes of 30 symbols":                       dialsParam.With(30),
		"no codes of 8 symbols":                        dialsParam.With(8),
		"no codes of 7 symbols":                        dialsParam.With(7),
		"no codes of 5 symbols":                        dialsParam.With(5),
		"effort: want 0 to":                            effortParam.With(-1),
	} {
		if r, err := solve(puzzle.NewInput(sample(t, "batman-18"), option)); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, error %v; want an error with %q", r, err, want)
		}
	}
}

func TestEveryMethodStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, method := range []string{best, greedy, listed} {
		if _, err := solve(puzzle.NewInput(generated(2000), puzzle.WithContext(ctx),
			methodParam.With(method))); !errors.Is(err, context.Canceled) {
			t.Errorf("method %s gave error %v", method, err)
		}
	}
}
