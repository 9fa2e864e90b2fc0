package wordbrain

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

const (
	// maxGenerated is the game's largest grid. The solver takes larger ones, but
	// cannot be relied on to clear them.
	maxGenerated = 8 * 8

	// Nine in ten of the game's words are this long.
	shortestWord, longestWord = 3, 9

	// commonWords is how many of each length a level draws on.
	commonWords = 200
)

// generate returns a solvable level of so many tiles, in the smallest grid that is
// square or one row taller. No word has one letter, so size 1 gives two tiles.
func generate(rng *rand.Rand, size int) string {
	size = max(size, 2)
	rows := 1
	for rows*rows < size {
		rows++
	}
	columns := (size + rows - 1) / rows

	common := map[int][]lexicon.Word{}
	for {
		var words, lengths []string
		for _, length := range drawLengths(rng, size) {
			if common[length] == nil {
				common[length] = commonest(length)
			}
			words = append(words, common[length][rng.IntN(len(common[length]))].Text)
			lengths = append(lengths, strconv.Itoa(length))
		}
		if g, ok := grid.Build(rng, rows, columns, words); ok {
			return fmt.Sprintf("%s\n%s\n", g, strings.Join(lengths, " "))
		}
	}
}

// drawLengths returns word lengths that add up to size.
func drawLengths(rng *rand.Rand, size int) (lengths []int) {
	for size > longestWord {
		length := shortestWord + rng.IntN(min(longestWord, size-shortestWord)-shortestWord+1)
		lengths = append(lengths, length)
		size -= length
	}
	return append(lengths, size)
}

func commonest(length int) []lexicon.Word {
	words := lexicon.English().Words(length, func([]byte) bool { return true })
	slices.SortStableFunc(words, func(a, b lexicon.Word) int { return cmp.Compare(a.Cost, b.Cost) })
	return words[:min(commonWords, len(words))]
}
