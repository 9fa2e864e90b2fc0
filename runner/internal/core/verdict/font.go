package verdict

import (
	"slices"
	"strings"
	"sync"
)

// A font is the letters that the site is known to draw at one height.
type font struct {
	names string
	sheet string // the letters in the order of names, with spaces between them
	pitch int    // columns from the start of one letter to the start of the next
}

var fonts = []font{
	{
		pitch: 5,
		names: "ABCEFGHIJKLOPRSUYZ",
		sheet: `
.##.  ###.  .##.  ####  ####  .##.  #..#  ###  ..##  #..#  #...  .##.  ###.  ###.  .###  #..#  #...#  ####
#..#  #..#  #..#  #...  #...  #..#  #..#  .#.  ...#  #.#.  #...  #..#  #..#  #..#  #...  #..#  #...#  ...#
#..#  ###.  #...  ###.  ###.  #...  ####  .#.  ...#  ##..  #...  #..#  #..#  #..#  #...  #..#  .#.#.  ..#.
####  #..#  #...  #...  #...  #.##  #..#  .#.  ...#  #.#.  #...  #..#  ###.  ###.  .##.  #..#  ..#..  .#..
#..#  #..#  #..#  #...  #...  #..#  #..#  .#.  #..#  #.#.  #...  #..#  #...  #.#.  ...#  #..#  ..#..  #...
#..#  ###.  .##.  ####  #...  .###  #..#  ###  .##.  #..#  ####  .##.  #...  #..#  ###.  .##.  ..#..  ####`,
	},
	{
		pitch: 8,
		names: "ABCEFGHJKLNPRXZ",
		sheet: `
..##..  #####.  .####.  ######  ######  .####.  #....#  ...###  #....#  #.....  #....#  #####.  #####.  #....#  ######
.#..#.  #....#  #....#  #.....  #.....  #....#  #....#  ....#.  #...#.  #.....  ##...#  #....#  #....#  #....#  .....#
#....#  #....#  #.....  #.....  #.....  #.....  #....#  ....#.  #..#..  #.....  ##...#  #....#  #....#  .#..#.  .....#
#....#  #....#  #.....  #.....  #.....  #.....  #....#  ....#.  #.#...  #.....  #.#..#  #....#  #....#  .#..#.  ....#.
#....#  #####.  #.....  #####.  #####.  #.....  ######  ....#.  ##....  #.....  #.#..#  #####.  #####.  ..##..  ...#..
######  #....#  #.....  #.....  #.....  #..###  #....#  ....#.  ##....  #.....  #..#.#  #.....  #..#..  ..##..  ..#...
#....#  #....#  #.....  #.....  #.....  #....#  #....#  ....#.  #.#...  #.....  #..#.#  #.....  #...#.  .#..#.  .#....
#....#  #....#  #.....  #.....  #.....  #....#  #....#  #...#.  #..#..  #.....  #...##  #.....  #...#.  .#..#.  #.....
#....#  #....#  #....#  #.....  #.....  #...##  #....#  #...#.  #...#.  #.....  #...##  #.....  #....#  #....#  #.....
#....#  #####.  .####.  ######  #.....  .###.#  #....#  .###..  #....#  ######  #....#  #.....  #....#  #....#  ######`,
	},
}

// A glyph is a letter's shape.
type glyph struct {
	name    byte
	columns bitmap
	pitch   int // of its font
}

var glyphs = sync.OnceValue(func() (all []glyph) {
	for _, f := range fonts {
		shapes := make([]bitmap, len(f.names))
		for line := range strings.Lines(f.sheet) {
			for i, row := range strings.Fields(line) {
				shapes[i] = append(shapes[i], row)
			}
		}
		for i, shape := range shapes {
			all = append(all, glyph{f.names[i], shape.transposed(), f.pitch})
		}
	}
	return all
})

// spell reads columns that start and end with a lit one. It returns "" unless
// every lit pixel belongs to a whole letter.
func spell(columns bitmap) string {
	var word []byte
	for len(columns) > 0 {
		i := slices.IndexFunc(glyphs(), func(g glyph) bool { return g.starts(columns) })
		if i < 0 {
			return ""
		}
		g := glyphs()[i]
		word, columns = append(word, g.name), columns[len(g.columns):]
		gap := max(0, slices.IndexFunc(columns, hasLit))
		if gap >= g.pitch { // there is room for a letter that has gone
			return ""
		}
		columns = columns[gap:]
	}
	return string(word)
}

// starts reports whether some columns start with the glyph, and with nothing joined to it.
func (g glyph) starts(columns bitmap) bool {
	width := len(g.columns)
	if len(columns) < width || !slices.Equal(columns[:width], g.columns) {
		return false
	}
	touchesNext := width == g.pitch // as Y does
	return touchesNext || len(columns) == width || !hasLit(columns[width])
}
