package disk

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// RemoveAll is like [os.RemoveAll], and also removes the folders that a tool has made read-only.
// On Windows it waits a little, since a program that has just ended may still hold its files.
func RemoveAll(top string) error {
	if os.RemoveAll(top) == nil {
		return nil
	}
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error { // removing reports any fault
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return robustio.RemoveAll(top)
}
