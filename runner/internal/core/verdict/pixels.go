package verdict

import (
	"bytes"
	"slices"
)

// pixels is a sheet cut into pixels, before it is known which kind is lit.
type pixels struct {
	kinds [][]rune // the marks of each kind; the first kind is blank
	rows  [][]byte // of equal length, holding indexes into kinds
}

const (
	blank     = 0
	mostKinds = 3                  // lit, dark and blank
	mostArea  = 2 * MaxPictureSize // so that one long row among many short ones costs little
)

// cut divides each row into pixels of some width, after a margin that must be
// the same in all. It returns no pixels if that makes too many kinds.
func (s sheet) cut(margin, width int) pixels {
	longest := slices.MaxFunc(s, func(a, b []rune) int { return len(a) - len(b) })
	if len(longest) <= margin || len(longest)*len(s) > mostArea {
		return pixels{}
	}
	p := pixels{kinds: [][]rune{slices.Repeat([]rune{' '}, width)}, rows: make([][]byte, len(s))}
	// Whole pixels go first, so that one cut short by the end of its row can be known by its start.
	for _, whole := range []bool{true, false} {
		for y, row := range s {
			if whole {
				p.rows[y] = make([]byte, (len(longest)-margin+width-1)/width)
			}
			if !startsWith(longest, row[:min(margin, len(row))]) {
				return pixels{}
			}
			for x, at := 0, margin; at < len(row); x, at = x+1, at+width {
				if marks := row[at:min(at+width, len(row))]; whole == (len(marks) == width) {
					p.rows[y][x] = p.kindOf(marks)
				}
				if len(p.kinds) > mostKinds {
					return pixels{}
				}
			}
		}
	}
	return p
}

func startsWith(marks, start []rune) bool {
	return len(start) <= len(marks) && slices.Equal(marks[:len(start)], start)
}

// kindOf returns the kind of a pixel, which it adds if it is new.
func (p *pixels) kindOf(marks []rune) byte {
	kind := slices.IndexFunc(p.kinds, func(known []rune) bool { return startsWith(known, marks) })
	if kind < 0 {
		kind, p.kinds = len(p.kinds), append(p.kinds, marks)
	}
	return byte(kind)
}

// read tries each kind as the lit one.
func (p pixels) read() string {
	for kind := range p.kinds {
		if word := p.lighting(byte(kind)).read(); word != "" {
			return word
		}
	}
	return ""
}

// lighting returns the bitmap in which one kind is lit, without its margins. It
// returns nil if some marks among the letters are strays, which could be lit or dark.
func (p pixels) lighting(kind byte) bitmap {
	b := make(bitmap, len(p.rows))
	for y, row := range p.rows {
		shown := bytes.Repeat([]byte{dark}, len(row))
		for x := range row {
			if row[x] == kind {
				shown[x] = lit
			}
		}
		b[y] = string(shown)
	}
	left, top, right, bottom := b.bounds()
	var counts [mostKinds]int
	for y := top; y < bottom; y++ {
		b[y] = b[y][left:right]
		for _, k := range p.rows[y][left:right] {
			counts[k]++
		}
	}
	counts[kind] = 0
	background := slices.Max(counts[:])
	for k, marks := range p.kinds {
		surelyDark := k == blank || marks[0] == '.'
		if !surelyDark && 0 < counts[k] && counts[k] < background {
			return nil
		}
	}
	return b[top:bottom]
}
