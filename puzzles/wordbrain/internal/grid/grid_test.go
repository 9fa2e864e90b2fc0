package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBeforeUndoesTheFall(t *testing.T) {
	g := New("abc", "def", "ghi", "jkl")
	cells := func() (all Path) {
		for i := range 12 {
			all = append(all, Cell{i / 3, i % 3})
		}
		return all
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		taken := slices.DeleteFunc(cells(), func(Cell) bool { return rng.IntN(2) == 0 })
		after := g.Without(taken)
		rest := slices.DeleteFunc(cells(), func(c Cell) bool { return after[c.Row][c.Column] == Empty })
		if got, want := g.Spell(rest.Before(taken)), after.Spell(rest); got != want || len(rest)+len(taken) != 12 {
			t.Fatalf("without %v: got %q, want %q", taken, got, want)
		}
	}
}

func TestTheSieveKnowsColumnsAndCounts(t *testing.T) {
	sieve := New("rfp", "oní", "ata").Sieve()
	for word, want := range map[string]bool{
		"raft": true, "píano": true, "pro": false, "toot": false, "zoo": false, "é": false,
	} {
		if got := sieve.Admits([]byte(word)); got != want {
			t.Errorf("%s: got %v", word, got)
		}
	}
}
