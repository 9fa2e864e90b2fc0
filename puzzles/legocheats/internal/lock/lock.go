// Package lock models a row of cyclic dials that all carry the same symbols.
package lock

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// Standard is the alphabet of the LEGO games.
	Standard = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

	// MaxDials is four times what any game has. A longer word is not a code.
	MaxDials = 32

	// maxSymbols leaves a spare bit in a position's byte.
	maxSymbols = 128
)

// A Code is a setting of the lock: a byte for each dial, which is the position
// of its symbol in the alphabet.
type Code string

// Zero returns the code with every dial on the alphabet's first symbol.
func Zero(dials int) Code { return Code(make([]byte, dials)) }

// An Alphabet is the symbols on a dial, in upward order.
type Alphabet struct {
	symbols []rune
	cased   bool
	ascii   [utf8.RuneSelf]int8 // each character's position, or -1
}

// NewAlphabet returns the alphabet of the given symbols. It reads a letter in
// either case, unless it has some letter in both.
func NewAlphabet(symbols string) (*Alphabet, error) {
	size := utf8.RuneCountInString(symbols)
	if size < 2 || size > maxSymbols {
		return nil, fmt.Errorf("a dial takes 2 to %d symbols, not %d; write them all out, as in 0123456789",
			maxSymbols, size)
	}
	for _, span := range [...]string{"A-Z", "a-z", "0-9"} {
		if strings.Contains(symbols, span) {
			return nil, fmt.Errorf("%s would be three symbols, not a range; write them all out, as in 0123456789", span)
		}
	}
	a := &Alphabet{symbols: []rune(symbols)}
	for c := range a.ascii {
		a.ascii[c] = -1
	}
	for i, r := range a.symbols {
		switch {
		case r == ' ' || r == utf8.RuneError || !unicode.IsPrint(r) || unicode.IsMark(r):
			return nil, fmt.Errorf("%+q cannot be a symbol; use visible characters, with nothing between them", r)
		case slices.Contains(a.symbols[:i], r):
			return nil, fmt.Errorf("%q appears twice; write each symbol once, with nothing between them", r)
		case r < utf8.RuneSelf:
			a.ascii[r] = int8(i)
		}
		a.cased = a.cased || slices.Contains(a.symbols[:i], otherCase(r))
	}
	return a, nil
}

func otherCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}

// String returns the symbols in upward order.
func (a *Alphabet) String() string { return string(a.symbols) }

// IsStandard reports whether the dials are those of the games.
func (a *Alphabet) IsStandard() bool { return a.String() == Standard }

// Cased reports whether the alphabet tells capitals from small letters.
func (a *Alphabet) Cased() bool { return a.cased }

// Has reports whether a dial can show the character.
func (a *Alphabet) Has(r rune) bool { return a.position(r) >= 0 }

func (a *Alphabet) position(r rune) int {
	if p := a.exactPosition(r); p >= 0 || a.cased {
		return p
	}
	return a.exactPosition(otherCase(r))
}

func (a *Alphabet) exactPosition(r rune) int {
	if r < utf8.RuneSelf {
		return int(a.ascii[r])
	}
	return slices.Index(a.symbols, r)
}

// Parse returns the code that the text spells.
func (a *Alphabet) Parse(text string) (Code, error) {
	positions := make([]byte, 0, MaxDials)
	for _, r := range text {
		p := a.position(r)
		if p < 0 {
			return "", fmt.Errorf("%+q is not on the dials, which carry %s", r, a)
		}
		positions = append(positions, byte(p))
	}
	return Code(positions), nil
}

// Spell returns a code's symbols.
func (a *Alphabet) Spell(c Code) string {
	var text strings.Builder
	for dial := range len(c) {
		text.WriteRune(a.symbols[c[dial]])
	}
	return text.String()
}

// Moves returns each dial's clicks from one code to another: positive for up,
// which is forwards through the alphabet, and negative for down. Half a turn
// goes down.
func (a *Alphabet) Moves(from, to Code) []int {
	size := len(a.symbols)
	moves := make([]int, len(from))
	for dial := range moves {
		moves[dial] = (int(to[dial]) - int(from[dial]) + size) % size
		if 2*moves[dial] >= size {
			moves[dial] -= size
		}
	}
	return moves
}
