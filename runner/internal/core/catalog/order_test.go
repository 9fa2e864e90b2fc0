package catalog_test

import (
	"cmp"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestNamesSortByTheirNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SliceOfN(rapid.IntRange(0, 120), 4, 4).Draw(t, "numbers")
		a, b := fmt.Sprintf("day%d-part%d", n[0], n[1]), fmt.Sprintf("day%d-part%d", n[2], n[3])
		if got, want := catalog.Compare(a, b), cmp.Or(cmp.Compare(n[0], n[2]), cmp.Compare(n[1], n[3])); got != want {
			t.Fatalf("Compare(%q, %q) = %d, want %d", a, b, got, want)
		}
	})
}
