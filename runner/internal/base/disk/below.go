package disk

import "path/filepath"

// Below reports whether a path is a folder or lies in it, going by their names alone.
// If so, it returns the path from that folder, written with slashes.
func Below(folder, path string) (name string, ok bool) {
	name, err := filepath.Rel(folder, path)
	if err != nil || !filepath.IsLocal(name) {
		return "", false
	}
	return filepath.ToSlash(name), true
}

// Holds reports whether a path is a folder or lies in it, going by their names alone.
func Holds(folder, path string) bool {
	_, ok := Below(folder, path)
	return ok
}
