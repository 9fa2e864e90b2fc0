package verdict

import (
	"cmp"
	"slices"
	"strings"
)

// A bitmap is rows of equal length, made of lit and dark.
type bitmap []string

const (
	lit  = '#'
	dark = '.'
)

func hasLit(row string) bool { return strings.ContainsRune(row, lit) }

func (b bitmap) transposed() bitmap {
	if len(b) == 0 {
		return nil
	}
	columns, column := make(bitmap, len(b[0])), make([]byte, len(b))
	for x := range columns {
		for y, row := range b {
			column[y] = row[x]
		}
		columns[x] = string(column)
	}
	return columns
}

// bounds returns the smallest rectangle that holds every lit pixel. It stops short of right and bottom.
func (b bitmap) bounds() (left, top, right, bottom int) {
	for y, row := range b {
		first := strings.IndexByte(row, lit)
		if first < 0 {
			continue
		}
		if bottom == 0 {
			left, top = first, y
		}
		left, right, bottom = min(left, first), max(right, strings.LastIndexByte(row, lit)+1), y+1
	}
	return left, top, right, bottom
}

// squashed undoes the repeating of every row. No letter has only such rows by itself.
func (b bitmap) squashed() bitmap {
	for _, scale := range []int{4, 3, 2} {
		var rows bitmap
		for run := range slices.Chunk(b, scale) {
			if len(run) == scale && !slices.ContainsFunc(run, func(row string) bool { return row != run[0] }) {
				rows = append(rows, run[0])
			}
		}
		if len(rows)*scale == len(b) {
			return rows
		}
	}
	return b
}

// read returns the letters of a bitmap without margins, or "". A program that
// has its y axis the wrong way round, or swaps x and y, has still drawn them.
func (b bitmap) read() string {
	rows := b.squashed()
	upsideDown := slices.Clone(rows)
	slices.Reverse(upsideDown)
	return cmp.Or(spell(rows.transposed()), spell(upsideDown.transposed()), spell(rows))
}
