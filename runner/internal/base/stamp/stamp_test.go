package stamp_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
)

func TestAStampHoldsUntilWhatItCoversChanges(t *testing.T) {
	dir := t.TempDir()
	long := time.Now().Add(-time.Hour)
	write := func(name, content string) {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777),
			os.WriteFile(path, []byte(content), 0o666), os.Chtimes(path, long, long)); err != nil {
			t.Fatal(err)
		}
	}
	write("a.go", "one")
	for _, step := range []struct {
		stamp         stamp.Stamp
		file, content string
		holds         bool
	}{
		{stamp.Stamp{Kind: stamp.Content, Path: "a.go"}, "a.go", "one", true},
		// with the same size and time
		{stamp.Stamp{Kind: stamp.Content, Path: "a.go"}, "a.go", "two", runtime.GOOS == "windows"},
		{stamp.Stamp{Kind: stamp.Content, Path: "new"}, "new", "", false},
		{stamp.Stamp{Kind: stamp.Sources}, "a_test.go", "", true},
		{stamp.Stamp{Kind: stamp.Sources}, ".a.go.swp", "", true},
		{stamp.Stamp{Kind: stamp.Sources}, "kernel.h", "", false},
		{stamp.Stamp{Kind: stamp.Folders}, "b.go", "", true},
		{stamp.Stamp{Kind: stamp.Folders}, "data/a.txt", "", false},
		{stamp.Stamp{Kind: stamp.Matches, Pattern: "*/*.txt"}, "data/b.png", "", true},
		{stamp.Stamp{Kind: stamp.Matches, Pattern: "data"}, "data/deep/c.txt", "", false},
	} {
		step.stamp.Path = filepath.Join(dir, step.stamp.Path)
		before := step.stamp.Renewed()
		write(step.file, step.content)
		if before.Holds() != step.holds {
			t.Errorf("after writing %s, %+v holds: %v", step.file, step.stamp, !step.holds)
		}
	}
}
