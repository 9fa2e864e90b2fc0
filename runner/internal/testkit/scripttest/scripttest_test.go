package scripttest

import (
	"os/exec"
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

func TestTheBarePythonSeesNoInstalledPackages(t *testing.T) {
	bin := barePython(t)
	if bin == "" {
		t.Skip("it needs python3")
	}
	const listPackages = "import sys; print(*(p for p in sys.path if p.endswith('-packages')), end='')"
	out, err := exec.Command(filepath.Join(bin, "python3"), "-c", listPackages).Output()
	if err != nil || len(out) > 0 {
		t.Errorf("it looks in %q (error: %v)", out, err)
	}
}
