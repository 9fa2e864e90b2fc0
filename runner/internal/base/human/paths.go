package human

import (
	"os"
	"path/filepath"
)

// Path makes a path relative if it lies below the current folder. It then
// has forward slashes, which every shell takes without quotes.
func Path(path string) string {
	if dir, err := os.Getwd(); err == nil {
		if short, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(short) {
			return filepath.ToSlash(short)
		}
	}
	return path
}
