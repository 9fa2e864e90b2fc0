package legocheats

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// generate returns a list of so many distinct random codes for six dials.
func generate(rng *rand.Rand, size int) string {
	var list strings.Builder
	seen := make(map[[6]byte]bool, size)
	for len(seen) < size {
		var code [6]byte
		for dial := range code {
			code[dial] = lock.Standard[rng.IntN(len(lock.Standard))]
		}
		if !seen[code] {
			seen[code] = true
			fmt.Fprintf(&list, "%s Extra %d\n", code[:], len(seen))
		}
	}
	return list.String()
}
