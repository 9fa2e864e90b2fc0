package scripttest

import (
	"os"
	"path/filepath"
	"testing"
)

func TestARootServesOneRunAtATime(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	root := steadyRoot(t)
	if root == "" {
		t.Skip("-testwork is set, or another run has the folder")
	}
	kept := filepath.Join(root, "script-first")
	if err := os.Mkdir(kept, 0o777); err != nil {
		t.Fatal(err)
	}
	if second := steadyRoot(t); second != "" {
		t.Errorf("a second run got %s, while the first has %s", second, root)
	}
	if _, err := os.Stat(kept); err != nil {
		t.Errorf("the first run lost its files: %v", err)
	}
}
