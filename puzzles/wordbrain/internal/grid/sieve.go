package grid

import "unicode/utf8"

// A Sieve tells the words that might ever be traced on a grid from the many
// that cannot. However tiles fall they keep their columns, so each letter of a
// word must stand in or beside the column of the one before.
type Sieve struct {
	ascii [utf8.RuneSelf]supply // spares a map look-up for every letter of the dictionary
	other map[rune]supply
}

// A supply is the tiles of one letter.
type supply struct {
	columns uint16 // a bit for each that has any
	count   uint8
}

// Sieve returns the grid's sieve.
func (g Grid) Sieve() *Sieve {
	s := &Sieve{other: map[rune]supply{}}
	for _, row := range g {
		for column, letter := range row {
			more := supply{s.supply(letter).columns | 1<<column, s.supply(letter).count + 1}
			if letter < utf8.RuneSelf {
				s.ascii[letter] = more
			} else {
				s.other[letter] = more
			}
		}
	}
	return s
}

func (s *Sieve) supply(letter rune) supply {
	if letter < utf8.RuneSelf {
		return s.ascii[letter]
	}
	return s.other[letter]
}

// Admits reports whether a word in UTF-8 passes the sieve.
func (s *Sieve) Admits(word []byte) bool {
	reach := ^uint16(0)
	for _, letter := range string(word) {
		reach = (reach<<1 | reach | reach>>1) & s.supply(letter).columns
		if reach == 0 {
			return false
		}
	}
	var used [utf8.RuneSelf]uint8
	for _, letter := range string(word) {
		if letter < utf8.RuneSelf {
			if used[letter]++; used[letter] > s.ascii[letter].count {
				return false
			}
		}
	}
	return true
}
