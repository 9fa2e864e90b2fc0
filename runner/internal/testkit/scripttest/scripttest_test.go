package scripttest

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/term"
)

func TestWidthDoesNotDependOnWhereTheTestsRun(t *testing.T) {
	for _, depth := range []int{1, 5, 50} {
		folder := filepath.FromSlash(strings.Repeat("/a folder", depth))
		full := filepath.Join(folder, strings.Repeat("x", term.Width))
		if line := tooWide("title\n"+full+"\n", folder); line != "" {
			t.Errorf("at depth %d, %q does not fit", depth, line)
		}
		if tooWide("title\n"+full+"x\n", folder) == "" {
			t.Errorf("at depth %d, a column too many fits", depth)
		}
	}
}
