package search

import (
	"context"
	"math"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// A Lesson is a choice that a sweep faced, with the answer: what the estimate's
// weights are fitted to.
type Lesson struct {
	Tiles int // left on each board
	Right Prospect
	Wrong []Prospect
}

// A Prospect is what a position's score is made of.
type Prospect struct {
	Spent    cost.Cost
	Features Features
}

// Lessons sweeps a level whose answer is known, and returns a lesson for each word
// but the last. There are none if the answer's words are not all in the slots.
func Lessons(ctx context.Context, p Problem, answer []string, width int) ([]Lesson, error) {
	told := p
	told.Slots = nil
	for i, slot := range p.Slots {
		var words []lexicon.Word
		for _, w := range slot.Words {
			if w.Text == answer[i] {
				words = append(words, w)
			}
		}
		told.Slots = append(told.Slots, &Slot{slot.Length, words})
	}
	var sweeps [2]*sweep
	for i, problem := range []Problem{told, p} {
		var err error
		sweeps[i], err = newSearcher(newLevel(problem)).sweep(ctx, plan{
			beam: fixed(width), budget: math.MaxInt64, stray: strayCost, keepAll: true,
		})
		if err != nil {
			return nil, err
		}
	}
	guided, blind := sweeps[0], sweeps[1]

	var lessons []Lesson
	for tiles, arrivals := range guided.arrivals() {
		if tiles == 0 || len(arrivals) == 0 {
			continue
		}
		var right []position
		for i, pos := range guided.positions[tiles] {
			if arrivals[int32(i)] != nil {
				right = append(right, pos)
			}
		}
		lesson := Lesson{Tiles: tiles, Right: blind.prospect(&right[0])}
		for _, pos := range blind.positions[tiles] {
			if !slices.ContainsFunc(right, func(r position) bool { return r.key == pos.key }) {
				lesson.Wrong = append(lesson.Wrong, blind.prospect(&pos))
			}
		}
		lessons = append(lessons, lesson)
	}
	return lessons, nil
}

func (l *level) prospect(pos *position) Prospect {
	p := Prospect{Spent: pos.spent}
	for x := 1; x <= l.columns; x++ {
		for i, f := range l.describe(&pos.board, x) {
			p.Features[i] += f
		}
	}
	return p
}
