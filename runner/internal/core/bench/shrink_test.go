package bench

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestMinimizeKeepsJustTheGuiltyGroup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		group, groups := rapid.IntRange(1, 4).Draw(t, "group"), rapid.IntRange(1, 200).Draw(t, "groups")
		pieces := slices.Repeat([]string{"."}, group*groups)
		pieces[rapid.IntRange(0, len(pieces)-1).Draw(t, "guilty")] = "x"

		got := minimize(pieces, func(s string) bool {
			return len(s)%group == 0 && strings.Contains(s, "x")
		}, func() bool { return false })
		if len(got) != group || !slices.Contains(got, "x") {
			t.Errorf("got %q, want one group of %d with the x", got, group)
		}
	})
}
