package search

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

var orchard = []string{"ladder", "plum", "basket", "wasp", "apple"}

// built returns the words in a 5x5 grid made the game's way, with English to choose from.
func built(seed uint64, words []string) Problem {
	p := Problem{Top: 1, Effort: 1}
	for rng, ok := rand.New(rand.NewPCG(seed, 0)), false; !ok; {
		p.Grid, ok = grid.Build(rng, 5, 5, words)
	}
	for _, word := range words {
		p.Slots = append(p.Slots, &Slot{len(word), lexicon.English().Words(len(word), p.Grid.Sieve().Admits)})
	}
	return p
}

func TestALevelMadeTheGamesWayHasNoStrays(t *testing.T) {
	for seed := range uint64(10) {
		p := built(seed, orchard)
		for i, word := range orchard {
			p.Slots[i].Words = []lexicon.Word{{Text: word}}
		}
		w, err := newSearcher(newLevel(p)).sweep(t.Context(), plan{width: 1000, budget: maxWork, stray: 2 * strayCost})
		if err != nil {
			t.Fatal(err)
		}
		lines, err := w.lines(t.Context(), quota{1, 1})
		if err != nil || len(lines) != 1 || slices.ContainsFunc(lines[0].links(), func(k link) bool { return k.strays > 0 }) {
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
				if rivals++; estimate(wrong) < estimate(lesson.Right) {
					better++
				}
			}
		}
	}
	if better > rivals/3 {
		t.Errorf("%d of %d wrong boards look better than the right one", better, rivals)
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
	w, err := newSearcher(newLevel(p)).sweep(t.Context(), plan{width: 2, budget: maxWork})
	if err != nil || !w.partial {
		t.Errorf("a sweep: got %v", err)
	}
	if _, err := Solve(t.Context(), p); !errors.Is(err, ErrTooMany) {
		t.Errorf("an exhaustive search: got %v", err)
	}
}

func TestAShortlistKeepsTheBestInOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	all := make([]candidate, 1000)
	for i := range all {
		all[i].score, all[i].from = cost.Cost(rng.IntN(200)-100), int32(i)
	}
	s := shortlist{width: 50}
	s.reset()
	for some := range slices.Chunk(all, 30) {
		s.offer(some)
	}
	s.trim()
	slices.SortStableFunc(all, func(a, b candidate) int { return int(a.score - b.score) })
	if !slices.Equal(s.kept, all[:50]) || !s.overflowed() {
		t.Errorf("kept %v", s.kept)
	}
}
