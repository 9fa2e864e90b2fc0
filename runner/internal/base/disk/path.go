package disk

import (
	"os"
	"path/filepath"
)

// Exists reports whether a path leads to a file or a folder.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// SameFile reports whether two paths lead to one file or folder.
func SameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// From returns where a path leads for a process whose current folder is dir.
func From(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Under is like [From] for several paths.
func Under(dir string, names ...string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = From(dir, name)
	}
	return paths
}

// Upward returns the paths of some names in a folder, and in each one above it.
func Upward(dir string, names ...string) (paths []string) {
	for last := ""; dir != last; dir, last = filepath.Dir(dir), dir {
		paths = append(paths, Under(dir, names...)...)
	}
	return paths
}
