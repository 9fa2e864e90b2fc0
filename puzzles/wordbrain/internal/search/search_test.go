package search

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

var orchard = []string{"ladder", "plum", "basket", "wasp", "apple"}

// workshop fills an 8x8 grid.
var workshop = []string{
	"hammer", "nail", "chisel", "bench", "sawdust", "glue", "pliers", "drill", "timber", "clamp", "varnish", "saw",
}

// built returns the words in a square grid made the game's way, with English to choose from.
func built(seed uint64, words []string) Problem {
	side := int(math.Sqrt(float64(len(strings.Join(words, "")))))
	p := Problem{Top: 1, Effort: 1}
	for rng, ok := rand.New(rand.NewPCG(seed, 0)), false; !ok; {
		p.Grid, ok = grid.Build(rng, side, side, words)
	}
	slots := map[int]*Slot{}
	for _, word := range words {
		if slots[len(word)] == nil {
			slots[len(word)] = &Slot{len(word), lexicon.English().Words(len(word), p.Grid.Sieve().Admits)}
		}
		p.Slots = append(p.Slots, slots[len(word)])
	}
	return p
}

func TestALevelMadeTheGamesWayHasNoStrays(t *testing.T) {
	for seed := range uint64(10) {
		p := built(seed, orchard)
		for i, word := range orchard {
			p.Slots[i] = &Slot{len(word), []lexicon.Word{{Text: word}}}
		}
		w, err := newSearcher(newLevel(p)).sweep(t.Context(),
			plan{beam: fixed(1000), budget: maxWork, stray: 2 * strayCost})
		if err != nil {
			t.Fatal(err)
		}
		lines, err := w.lines(t.Context(), quota{1, 1})
		if err != nil || len(lines) != 1 || slices.ContainsFunc(lines[0].links(), func(k link) bool {
			return k.strays > 0
		}) {
			t.Errorf("%v\n%v", err, p.Grid)
		}
	}
}

func TestTheEstimateFavoursTheRightBoards(t *testing.T) {
	var rivals, better int
	for seed := range uint64(5) {
		lessons, err := Lessons(t.Context(), built(seed, orchard), orchard, 200)
		if err != nil || len(lessons) != len(orchard)-1 {
			t.Fatalf("got %d lessons, %v", len(lessons), err)
		}
		for _, lesson := range lessons {
			estimate := func(p Prospect) (sum cost.Cost) {
				for i, weight := range fitted.at(lesson.Tiles) {
					sum += weight * p.Features[i]
				}
				return sum
			}
			for _, wrong := range lesson.Wrong {
				if rivals++; estimate(wrong) <= estimate(lesson.Right) {
					better++
				}
			}
		}
	}
	if better > rivals/3 {
		t.Errorf("%d of %d wrong boards look as good as the right one", better, rivals)
	}
}

// The fitted weights are what lets a narrow beam follow the answer across a large grid.
func TestANarrowSweepClearsLargeGrids(t *testing.T) {
	const levels = 12
	cleared := 0
	for seed := range uint64(levels) {
		w, err := newSearcher(newLevel(built(seed, workshop))).sweep(t.Context(),
			plan{beam: fixed(100), budget: maxWork, stray: strayCost})
		if err != nil {
			t.Fatal(err)
		}
		cleared += w.layers[0].size
	}
	if cleared <= levels/2 {
		t.Errorf("%d of %d were cleared", cleared, levels)
	}
}

func TestOnlyADoubtfulSolutionEarnsAWiderSweep(t *testing.T) {
	long := []string{"telescope", "asteroid", "satellite", "universe", "astronaut", "gravity", "eclipse", "horizon"}
	c := campaign{searcher: newSearcher(newLevel(built(1, long))), top: usualTop, effort: 1}
	s := &series{stray: strayCost}
	if _, err := c.advance(t.Context(), s, firstWidth); err != nil || len(c.found) == 0 {
		t.Fatalf("found %d, %v", len(c.found), err)
	}
	if width := c.nextWidth(s); width != 0 {
		t.Errorf("a solution of common words, with a doubt of %d bits, earns a sweep %d wide",
			c.doubt(s)/cost.Bit, width)
	}
	c.found[0].plain += 40 * cost.Bit
	if width := c.nextWidth(s); width != firstWidth*growth {
		t.Errorf("a solution of rare words earns a sweep %d wide", width)
	}
	c.work = maxWork - 6*s.work
	if width := c.nextWidth(s); width != firstWidth*6 {
		t.Errorf("the last sweep is %d wide, and does not use the work that is left", width)
	}
}

func TestAThemeIsRewardedAndARepeatIsNot(t *testing.T) {
	of := func(text string) cost.Cost {
		var words []*entry
		for word := range strings.FieldsSeq(text) {
			found := lexicon.English().Words(len(word), func(s []byte) bool { return string(s) == word })
			words = append(words, &entry{Word: &found[0]})
		}
		return discord(words)
	}
	themed, mixed, repeated := of("crab reef kelp"), of("crab reef desk"), of("crab reef reef")
	if themed >= mixed || mixed >= repeated {
		t.Errorf("themed %d, mixed %d, repeated %d", themed, mixed, repeated)
	}
}

func TestAGridOfOneLetterEnds(t *testing.T) {
	row := strings.Repeat("a", 8)
	slot := &Slot{16, []lexicon.Word{{Text: row + row}}}
	p := Problem{Grid: grid.New(row, row, row, row), Slots: []*Slot{slot, slot}, Effort: 1}
	w, err := newSearcher(newLevel(p)).sweep(t.Context(), plan{beam: fixed(2), budget: maxWork})
	if err != nil || !w.partial {
		t.Errorf("a sweep: got %v", err)
	}
	if _, err := Solve(t.Context(), p); !errors.Is(err, ErrTooMany) {
		t.Errorf("an exhaustive search: got %v", err)
	}
}

func TestAShortlistKeepsItsBeamInOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	all := make([]candidate, 1000)
	for i := range all {
		all[i].score, all[i].from = cost.Cost(rng.IntN(200)-100), int32(i)
	}
	sorted := slices.SortedStableFunc(slices.Values(all), func(a, b candidate) int { return int(a.score - b.score) })
	near := slices.IndexFunc(sorted, func(c candidate) bool { return c.score >= sorted[0].score+20 })

	for b, want := range map[beam]int{fixed(50): 50, {50, 400, 20}: near, {50, 400, 2}: 50, {50, 400, 150}: 400} {
		s := shortlist{beam: b}
		s.reset()
		for some := range slices.Chunk(all, 30) {
			s.offer(some)
		}
		s.trim()
		if !slices.Equal(s.kept, sorted[:want]) || !s.overflowed() {
			t.Errorf("%+v: kept %d, want the best %d", b, len(s.kept), want)
		}
	}
}

func TestAnAllowanceLosesNoMoveToAShortCut(t *testing.T) {
	s := newSearcher(newLevel(built(1, workshop)))
	for _, v := range s.vocabularies {
		moves := func(allowance cost.Cost, trie []node) (routes []route) {
			tr := tracer{level: s.level, stray: strayCost, fuel: maxSteps, found: func(m *move) {
				routes = append(routes, newRoute(m.path))
			}}
			tr.load(&s.start)
			tr.trace(&vocabulary{length: v.length, trie: trie}, allowance)
			return routes
		}
		plain := slices.Clone(v.trie)
		for i := range plain {
			plain[i].cheap = [2]uint64{plain[i].next, plain[i].next}
		}
		for allowance := v.trie[0].bound; allowance < v.trie[0].bound+30*cost.Bit; allowance += cost.Bit {
			if got, want := moves(allowance, v.trie), moves(allowance, plain); !slices.Equal(got, want) {
				t.Errorf("length %d, allowance %d: got %d moves, want %d", v.length, allowance, len(got), len(want))
			}
		}
	}
}
