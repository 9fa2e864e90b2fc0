package wordbrain

// Numbers before the tiles are the grid's size if the lengths follow, and else the
// lengths. Either way the grid must agree with them.

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/runner/puzzle"
)

// gridSize matches "3", "3 3", "3x3" and "3 × 3".
var gridSize = pattern(`^(\d+)(?: ?[x×* ] ?(\d+))?$`)

// parseAnyOrder reads a level whose size or lengths may come first.
func parseAnyOrder(in *puzzle.Input, lines [][]field) (level, error) {
	head, rest := cutHead(lines)
	if head == nil || len(rest) == 0 {
		return parseLevel(in, lines)
	}
	lvl, err := parseAnyOrder(in, rest)
	switch {
	case err == nil && isSize(head, lvl.grid):
		return lvl, nil
	case slices.ContainsFunc(slices.Concat(rest...), isNoTile) && err != nil:
		return level{}, err
	case slices.ContainsFunc(slices.Concat(rest...), isNoTile):
		return level{}, in.Errorf(head[0].line, 0, "%q is not the size of the grid, which has %d rows of %d, "+
			"and more lengths follow: remove it, or give the lengths on one line",
			spell(head), len(lvl.grid), lvl.grid.Width())
	}
	lvl, err = parseCut(in, rest, head, 0)
	if err == nil && lvl.asksForList() && isSize(head, lvl.grid) {
		return level{}, in.Errorf(head[0].line, 0,
			"%s could be the grid's size or a word's length: write the lengths below the grid", spell(head))
	}
	return lvl, err
}

// cutHead returns the numbers or hints that the lines start with, or nil, and the lines after them.
func cutHead(lines [][]field) (head []field, rest [][]field) {
	first := lines[0]
	if !isNoTile(first[0]) {
		return nil, lines
	}
	if isNoTile(first[len(first)-1]) && len(lines) > 1 || len(lines) > 2 {
		return first, lines[1:]
	}
	end := slices.IndexFunc(first, func(f field) bool { return !isNoTile(f) })
	if end < 0 {
		return nil, lines
	}
	tiles := slices.Clone(first[end:])
	tiles[0].before = gap{} // it ends the head, and is no blank cell
	return first[:end], append([][]field{tiles}, lines[1:]...)
}

// isSize reports whether fields give the grid's sides, in either order.
func isSize(fields []field, g grid.Grid) bool {
	m := gridSize().FindStringSubmatch(spell(fields))
	if m == nil {
		return false
	}
	height, width := fmt.Sprint(len(g)), fmt.Sprint(g.Width())
	if m[2] == "" {
		m[2] = m[1]
	}
	return m[1] == height && m[2] == width || m[1] == width && m[2] == height
}

func spell(fields []field) string {
	texts := make([]string, len(fields))
	for i, f := range fields {
		texts[i] = string(f.text)
	}
	return strings.Join(texts, " ")
}
