package lock

// A solver asks for hundreds of millions of distances, so eight dials are
// packed into a word and turned at once. That costs about half as much as a
// table look-up for each dial.

const (
	dialsPerWord = 8

	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// Clicks returns the function that gives the fewest clicks between two of the
// codes, which are all of one length.
func (a *Alphabet) Clicks(codes []Code) func(from, to int) int {
	words := (len(codes[0]) + dialsPerWord - 1) / dialsPerWord
	packed := make([]uint64, words*len(codes))
	for i, code := range codes {
		for dial := range len(code) {
			packed[i*words+dial/dialsPerWord] |= uint64(code[dial]) << (dial % dialsPerWord * 8)
		}
	}
	sizes := uint64(len(a.symbols)) * lowBits
	if words == 1 {
		return func(from, to int) int { return sumBytes(shorterWays(packed[from], packed[to], sizes)) }
	}
	return func(from, to int) (clicks int) {
		for w := range words {
			clicks += sumBytes(shorterWays(packed[from*words+w], packed[to*words+w], sizes))
		}
		return clicks
	}
}

// shorterWays returns, byte by byte, the clicks between two positions on dials
// of some size. Positions take seven bits; the eighth catches each borrow.
func shorterWays(a, b, sizes uint64) uint64 {
	difference := (a | highBits) - b
	borrowed := (^difference & highBits) >> 7 * 0xff
	oneWay := (difference + sizes&borrowed) &^ highBits
	saving := (oneWay | highBits) - (sizes - oneWay)
	otherWayWins := (saving & highBits) >> 7 * 0x7f
	return oneWay - saving&otherWayWins
}

// sumBytes adds up eight bytes that are each under 128.
func sumBytes(x uint64) int {
	pairs := (x + x>>8) & 0x00ff00ff00ff00ff
	return int(pairs * 0x0001000100010001 >> 48)
}
