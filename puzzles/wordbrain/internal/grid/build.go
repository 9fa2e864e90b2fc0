package grid

import (
	"math/rand/v2"
	"slices"
)

// Build returns a grid that the words clear, in order, or false if it met a dead
// end: another try will differ. It works as the game does, from the last word to
// the first, pushing each letter into a column beside or on the one before.
func Build(rng *rand.Rand, rows, columns int, words []string) (Grid, bool) {
	b := builder{rng: rng, rows: rows, stacks: make([][]rune, columns)}
	for _, word := range slices.Backward(words) {
		// This many tries place a word that can be placed, nearly always.
		b.tries = 1000
		if !b.place([]rune(word), nil) {
			return nil, false
		}
	}
	g := make(Grid, rows)
	for row := range g {
		g[row] = slices.Repeat([]rune{Empty}, columns)
		for column, stack := range b.stacks {
			if height := rows - 1 - row; height < len(stack) {
				g[row][column] = stack[height]
			}
		}
	}
	return g, true
}

// A builder is a grid being built. Its cells count rows from the bottom.
type builder struct {
	rng    *rand.Rand
	rows   int
	stacks [][]rune // by column
	tries  int
}

// place pushes in the rest of a word whose first letters lie along path.
func (b *builder) place(word []rune, path Path) bool {
	if len(path) == len(word) {
		return true
	}
	options := b.options(path)
	b.rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	for _, cell := range options {
		longer, whole := push(path, cell)
		if b.tries--; !whole || b.tries < 0 {
			continue
		}
		stack := b.stacks[cell.Column]
		b.stacks[cell.Column] = slices.Insert(slices.Clone(stack), cell.Row, word[len(path)])
		if b.place(word, longer) {
			return true
		}
		b.stacks[cell.Column] = stack
	}
	return false
}

// options returns where the letter after a path can go.
func (b *builder) options(path Path) (cells []Cell) {
	for column, stack := range b.stacks {
		if len(stack) == b.rows {
			continue
		}
		low, high := 0, max(len(stack)-1, 0)
		if len(path) > 0 {
			last := path[len(path)-1]
			if column < last.Column-1 || column > last.Column+1 {
				continue
			}
			low, high = last.Row, min(last.Row+1, len(stack))
		}
		for row := low; row <= high; row++ {
			cells = append(cells, Cell{row, column})
		}
	}
	return cells
}

// push returns a path with a tile pushed in at its end, and whether it is still in one piece.
func push(path Path, cell Cell) (longer Path, whole bool) {
	longer = append(slices.Clone(path), cell)
	for i := range path {
		if path[i].Column == cell.Column && path[i].Row >= cell.Row {
			longer[i].Row++
		}
	}
	for i := 1; i < len(longer); i++ {
		if !longer[i-1].Touches(longer[i]) {
			return nil, false
		}
	}
	return longer, true
}
