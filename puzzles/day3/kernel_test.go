package day3

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// kernelNames names the kernels of a cascade, counted from its end.
var kernelNames = []string{"portable", "avx2", "avx512"}

// eachVectorKernel calls check with each vector kernel that this CPU runs, and
// the portable kernel of the same part.
func eachVectorKernel(t *testing.T, check func(t *testing.T, vector, portable kernel)) {
	t.Helper()
	if len(halvesKernels) == 1 {
		t.Skip("no vector kernels in this build or on this CPU")
	}
	for part, kernels := range map[string]cascade{"halves": halvesKernels, "groups": groupsKernels} {
		last := len(kernels) - 1
		for i, vector := range kernels[:last] {
			t.Run(part+"-"+kernelNames[last-i], func(t *testing.T) { check(t, vector, kernels[last]) })
		}
	}
}

// checkKernel fails if vector takes lines and gets them wrong, and reports
// whether it took them.
func checkKernel(t *testing.T, vector, portable kernel, lines string, group int) bool {
	t.Helper()
	start := tally{sum: 7, shared: allLetters, missing: group, size: group}
	got, took := vector(start, lines)
	if want, ok := portable(start, lines); took && (!ok || got != want) {
		t.Fatalf("on %q: got %+v, want %+v, %t", lines, got, want, ok)
	}
	return took
}

// A kernel that declined everything would pass every other test.
func TestVectorKernelsTakeUsualBlocksOfEverySize(t *testing.T) {
	eachVectorKernel(t, func(t *testing.T, vector, portable kernel) {
		for _, from := range []int{100, blockSize - 128} {
			for size := from; size <= from+128; size++ {
				// Lines of 16 make up the size, a few of them with a blank line after.
				const line = "abcdefghijklmnoa"
				count := (size + 1) / (len(line) + 1)
				blanks := size + 1 - count*(len(line)+1)
				lines := strings.Repeat(line+"\n", count-1) + line
				lines = strings.Replace(lines, "\n", "\n\n\n\n\n", blanks/4) + strings.Repeat("\n", blanks%4)
				if len(lines) != size || !checkKernel(t, vector, portable, lines, 3) {
					t.Fatalf("declined %d bytes, made to be %d", len(lines), size)
				}
			}
		}
		if !checkKernel(t, vector, portable, generated(1, 120), 3) {
			t.Error("declined a generated input")
		}
	})
}

func TestVectorKernelsSeeEveryLetterOfALine(t *testing.T) {
	eachVectorKernel(t, func(t *testing.T, vector, portable kernel) {
		for length := 1; length <= 130; length++ {
			for at := range length {
				// Two Zs, mirrored: a place skipped or put in the wrong half shows.
				line := []byte(strings.Repeat("a", length))
				line[at] = 'Z'
				checkKernel(t, vector, portable, string(line)+"\n"+string(line), 1)
				line[length-1-at] = 'Z'
				checkKernel(t, vector, portable, string(line)+"\n"+string(line), 1)
			}
		}
	})
}

func TestVectorKernelsSeeEveryByteInEveryPlace(t *testing.T) {
	eachVectorKernel(t, func(t *testing.T, vector, portable kernel) {
		rng := rand.New(rand.NewPCG(1, 0))
		text := randomLine(rng, 48) + "\n" + randomLine(rng, 16) + "\n" + randomLine(rng, 34)
		for at := range len(text) {
			for b := range 256 {
				checkKernel(t, vector, portable, text[:at]+string([]byte{byte(b)})+text[at+1:], 1)
			}
		}
	})
}

func TestVectorKernelsStayWithinTheirFrames(t *testing.T) {
	eachVectorKernel(t, func(t *testing.T, vector, portable kernel) {
		for _, line := range []string{"\n", "aa\n", "aa\n\n", "abcdefghijklmnoa\n"} {
			text := strings.Repeat(line, 2*blockSize)
			checkKernel(t, vector, portable, text[:blockSize], 1)
			if checkKernel(t, vector, portable, text[:(blockSize/len(line)+1)*len(line)], 1) {
				t.Errorf("took more than a block of %q", line)
			}
		}
	})
}
