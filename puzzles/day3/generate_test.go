package day3

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/puzzle"
)

func TestGeneratedInputsHaveTheUsualShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 100).Draw(t, "size")
		lines := puzzle.NewInput(generated(rapid.Uint64().Draw(t, "seed"), size)).Lines()
		if len(lines) != size {
			t.Fatalf("got %d lines", len(lines))
		}
		for i, line := range lines {
			half := len(line) / 2
			if len(line)%2 != 0 || len(line) < 16 || len(line) > 48 || strings.ContainsFunc(line, isNonLetter) {
				t.Fatalf("line %d is %q", i+1, line)
			}
			if shared := (lettersOf(line[:half]) & lettersOf(line[half:])).letters(); len(shared) != 1 {
				t.Fatalf("the halves of line %d share %q", i+1, shared)
			}
			if i%3 != 2 {
				continue
			}
			if shared := (lettersOf(lines[i-2]) & lettersOf(lines[i-1]) & lettersOf(line)).letters(); len(shared) != 1 {
				t.Fatalf("the group that ends on line %d shares %q", i+1, shared)
			}
		}
	})
}

// Users pass seeds around, so the input that one gives must not drift.
func TestASeedAlwaysGivesTheSameInput(t *testing.T) {
	const want = "9ff0d9dfb40b118e5b6b6228ec78518b50bb2a2d015cb9fad8668fea7a6c1a0a"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(generated(1, 300)))); got != want {
		t.Errorf("got SHA-256 %s, want %s", got, want)
	}
}
