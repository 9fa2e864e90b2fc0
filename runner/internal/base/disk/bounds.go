package disk

import (
	"errors"
	"path/filepath"
)

// ErrOutOfBounds reports a path that leads where it may not.
var ErrOutOfBounds = errors.New("it leads out of the repository")

// Bounds say where a path may lead, once its links are followed. Of the folders that it then lies in, the
// innermost decides, and a closed one wins a tie. With no open folder, all that is not closed is open.
type Bounds struct{ open, closed []string }

// NewBounds takes absolute paths, which need not exist.
func NewBounds(open, closed []string) Bounds { return Bounds{realPaths(open), realPaths(closed)} }

func realPaths(paths []string) []string {
	found := make([]string, len(paths))
	for i, path := range paths {
		found[i] = filepath.Clean(path)
		if target, err := filepath.EvalSymlinks(path); err == nil {
			found[i] = target
		}
	}
	return found
}

// Check returns [ErrOutOfBounds] for an absolute path that leads out of the bounds, or why it leads nowhere.
func (b Bounds) Check(path string) error {
	if len(b.open)+len(b.closed) == 0 {
		return nil
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	open, closed := innermost(b.open, target), innermost(b.closed, target)
	if open > closed || len(b.open) == 0 && closed == 0 {
		return nil
	}
	return ErrOutOfBounds
}

// innermost returns the length of the longest of some folders that is a path or holds it, or else 0.
func innermost(folders []string, path string) (length int) {
	for _, folder := range folders {
		if Holds(folder, path) {
			length = max(length, len(folder))
		}
	}
	return length
}
