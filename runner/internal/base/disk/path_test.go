package disk

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestLookingUpwardStartsInTheFolderAndEndsAtTheRoot(t *testing.T) {
	root := filepath.VolumeName(t.TempDir()) + string(filepath.Separator)
	got, want := Upward(From(root, "a/b"), "x"), Under(root, "a/b/x", "a/x", "x")
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
