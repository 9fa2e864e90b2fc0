package search

import (
	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// A theme is the sum of some words' meanings.
type theme struct {
	sum     lexicon.Vector
	words   int
	kinship int // sum over pairs
}

func themeOf(moves []*replay) (t theme) {
	for _, m := range moves {
		v := m.word.Meaning.Vector()
		t.kinship += int(t.sum.Dot(&v))
		t.sum.Add(&v)
		t.words++
	}
	return t
}

func (t *theme) reward() cost.Cost {
	return cost.Cost(t.kinship * Knob[4] * int(cost.Bit) / (lexicon.Unit * lexicon.Unit * (t.words + Knob[9])))
}

func (t *theme) discount(m lexicon.Meaning) cost.Cost {
	if t.words == 0 || m == "" {
		return 0
	}
	v := m.Vector()
	return cost.Cost(int(t.sum.Dot(&v)) * Knob[10] * int(cost.Bit) / (lexicon.Unit * lexicon.Unit * (t.words + Knob[9])))
}
