package lock

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func mustAlphabet(t *testing.T, symbols string) *Alphabet {
	t.Helper()
	a, err := NewAlphabet(symbols)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestUpGoesForwardsAndATieGoesDown(t *testing.T) {
	a := mustAlphabet(t, Standard)
	from, _ := a.Parse("AZ9MAA")
	to, _ := a.Parse("b0a5sa")
	if got, want := a.Moves(from, to), []int{1, 1, 1, -17, -18, 0}; !slices.Equal(got, want) {
		t.Errorf("got moves %v, want %v", got, want)
	}
}

func TestClicksAndMovesAgreeWithTurningEachDial(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var symbols []rune
	for size := 1; size <= maxSymbols; size++ {
		if symbols = append(symbols, '一'+rune(size)); size == 1 {
			continue
		}
		a := mustAlphabet(t, string(symbols))
		for range 200 {
			dials := 1 + rng.IntN(MaxDials)
			from, to, want := make([]byte, dials), make([]byte, dials), make([]int, dials)
			total := 0
			for i := range dials {
				from[i], to[i] = byte(rng.IntN(size)), byte(rng.IntN(size))
				want[i] = turn(int(from[i]), int(to[i]), size)
				total += max(want[i], -want[i])
			}
			moves, clicks := a.Moves(Code(from), Code(to)), a.Clicks([]Code{Code(from), Code(to)})(0, 1)
			if !slices.Equal(moves, want) || clicks != total {
				t.Fatalf("%v to %v of %d: got %v and %d, want %v and %d", from, to, size, moves, clicks, want, total)
			}
		}
	}
}

// turn tries ever more clicks, down before up.
func turn(from, to, size int) int {
	for clicks := 0; ; clicks++ {
		if (from+size-clicks)%size == to {
			return -clicks
		}
		if (from+clicks)%size == to {
			return clicks
		}
	}
}

func TestCaseCountsOnlyIfTheAlphabetHasBoth(t *testing.T) {
	if _, err := mustAlphabet(t, "abç").Parse("ABÇ"); err != nil {
		t.Error(err)
	}
	if _, err := mustAlphabet(t, "aAb").Parse("B"); err == nil {
		t.Error("B was taken for b")
	}
}

func TestFaultyAlphabetsAreRefused(t *testing.T) {
	for symbols, want := range map[string]string{
		"":                       "2 to 128 symbols",
		strings.Repeat("x", 200): "2 to 128 symbols",
		"A,B,C":                  "',' appears twice",
		"A B":                    "cannot be a symbol",
		"A\x1b":                  "cannot be a symbol",
		"A\xff":                  "cannot be a symbol",
		"A-Z":                    "range",
	} {
		if _, err := NewAlphabet(symbols); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave error %v, want one with %q", symbols, err, want)
		}
	}
}
