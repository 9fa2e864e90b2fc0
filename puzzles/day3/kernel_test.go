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
		text := generated(1, 600)
		for _, from := range []int{64, blockSize - 128} {
			for size := from; size <= from+128; size++ {
				lines := text[:strings.LastIndexByte(text[:size], '\n')]
				blanks := strings.Repeat("\n", size-len(lines))
				if !checkKernel(t, vector, portable, blanks+lines, 3) || !checkKernel(t, vector, portable, lines+blanks, 3) {
					t.Fatalf("declined %d bytes", size)
				}
			}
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
		if !checkKernel(t, vector, portable, strings.Repeat("\n", blockSize), 1) {
			t.Error("declined a block of nothing but newlines")
		}
		if checkKernel(t, vector, portable, strings.Repeat("\n", blockSize+1), 1) {
			t.Error("took more than a block")
		}
	})
}
