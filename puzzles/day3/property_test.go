package day3

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/puzzle"
)

// oracle solves the puzzle with no code of the package's, by asking of each
// letter in turn whether every piece has it.
func oracle(part int, text string, group int) (sum int, ok bool) {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if line = strings.Trim(line, " \t"); line != "" {
			lines = append(lines, line)
		}
	}
	const letters = "abcdefghijklmnopqrstuvwxyz" + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if len(lines) == 0 || strings.Trim(strings.Join(lines, ""), letters) != "" {
		return 0, false
	}
	pieces := lines
	if part == 1 {
		pieces, group = nil, 2
		for _, line := range lines {
			if len(line)%2 != 0 {
				return 0, false
			}
			pieces = append(pieces, line[:len(line)/2], line[len(line)/2:])
		}
	}
	for members := range slices.Chunk(pieces, group) {
		before := sum
		for i, letter := range letters {
			if !slices.ContainsFunc(members, func(s string) bool { return !strings.ContainsRune(s, letter) }) {
				sum += i + 1
			}
		}
		if sum == before || len(members) < group {
			return 0, false
		}
	}
	return sum, true
}

// checkSolvers holds sets to the oracle, and every other solver to sets, word
// for word.
func checkSolvers(t rapid.TB, text string, group int) {
	t.Helper()
	for part, list := range solvers {
		want := list[0].outcome(text, group)
		sum, ok := oracle(part, puzzle.NewInput(text).Text(), group)
		if got, err := strconv.Atoi(want); ok != (err == nil) || got != sum {
			t.Fatalf("part %d: sets gives %q, the oracle %d, %t", part, want, sum, ok)
		}
		for _, s := range list[1:] {
			if got := s.outcome(text, group); got != want {
				t.Fatalf("part %d: %s gives %q, sets %q", part, s.name, got, want)
			}
		}
	}
}

// randomLine returns a line with a Q in each half, if it has two.
func randomLine(rng *rand.Rand, length int) string {
	line := make([]byte, length)
	for i := range line {
		line[i] = alphabet[rng.IntN(len(alphabet))]
	}
	line[length/2+rng.IntN(length-length/2)] = 'Q'
	line[rng.IntN(max(length/2, 1))] = 'Q'
	return string(line)
}

func TestSolversAgreeOnInputsOfAnyShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			rng      = rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			group    = rapid.IntRange(1, 7).Draw(t, "group")
			groups   = rapid.SampledFrom([]int{1, 2, 10, 200}).Draw(t, "groups")
			shortest = rapid.SampledFrom([]int{2, 16}).Draw(t, "shortest")
			longest  = rapid.SampledFrom([]int{16, 48, 50, 130}).Draw(t, "longest")
			multiple = rapid.SampledFrom([]int{2, 2, 1}).Draw(t, "multiple")
			rareEnd  = rapid.SampledFrom([]string{"\n", "\n\n", " \n\t", "\n \n"}).Draw(t, "rareEnd")
			text     []byte
		)
		for range group * groups {
			text = append(text, randomLine(rng, (shortest+rng.IntN(longest-shortest+1))/multiple*multiple)...)
			if rng.IntN(groups) == 0 {
				text = append(text, rareEnd...)
			} else {
				text = append(text, '\n')
			}
		}
		checkSolvers(t, string(text), group)

		text[rng.IntN(len(text))] = rapid.Byte().Draw(t, "damage")
		checkSolvers(t, string(text), group)
	})
}

func TestSolversAgreeOnLinesAsLongAsABlock(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for length := blockSize - 2; length <= blockSize+2; length++ {
		long := randomLine(rng, length)
		checkSolvers(t, long, 1)
		checkSolvers(t, "QQ\n"+long+"\n"+long, 3)
	}
}

func FuzzSolversAgree(f *testing.F) {
	f.Add(generated(1, 3), uint8(2))
	f.Add(generated(2, 6)+"\n", uint8(0))
	f.Add(strings.Repeat(alphabet+alphabet+"\n\n", 2), uint8(1))
	f.Add(" aa\t\nabca", uint8(1))
	f.Fuzz(func(t *testing.T, text string, group uint8) { checkSolvers(t, text, 1+int(group%8)) })
}
