package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/text"
)

const goldenExt = ".golden"

// GoldenPath returns the file that holds a part's answer on a case.
func GoldenPath(part, name string) string { return path.Join(GoldenDir, part, name+goldenExt) }

// Golden returns a part's accepted answer on a case, or nil if there is none.
func (w *Workspace) Golden(part, name string) (*string, error) {
	stored, err := w.read(GoldenPath(part, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return new(text.Clean(stored)), nil
}

// Goldens returns the names of the cases for which a part has a golden.
func (w *Workspace) Goldens(part string) ([]string, error) {
	files, err := w.list(path.Join(GoldenDir, part))
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file, goldenExt); ok {
			names = append(names, name)
		}
	}
	return names, err
}

// SetGolden records a part's answer on a case, replacing any other.
func (w *Workspace) SetGolden(part, name, answer string) error {
	if err := w.OnDisk(); err != nil {
		return err
	}
	return atomicfile.Write(w.Abs(GoldenPath(part, name)), text.Clean(answer)+"\n", atomicfile.Public)
}

// PartsWithGoldens returns the names of the folders in golden/ that hold a golden, whether or not they are parts.
func (w *Workspace) PartsWithGoldens() []string {
	if w.OnDisk() != nil {
		return nil
	}
	var parts []string
	entries, _ := os.ReadDir(w.Abs(GoldenDir)) // reading a part's goldens reports any fault
	for _, entry := range entries {
		if names, _ := w.Goldens(entry.Name()); len(names) > 0 {
			parts = append(parts, entry.Name())
		}
	}
	return parts
}
