package discover

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// CheckAge names a source file of some parts that has changed since this
// executable was built from the workspace at root, if there is one.
func CheckAge(root string, parts []string) error {
	executable, _ := os.Executable() // without it, Stat fails
	built, err := os.Stat(executable)
	// What the go command runs from its cache, out of a folder HASH-d, is up to date at any age.
	if err != nil || strings.HasSuffix(filepath.Dir(executable), "-d") {
		return nil //nolint:nilerr // an unknown age is no fault
	}
	var dirs []string
	for _, solver := range registry.Default.Solvers {
		if slices.Contains(parts, solver.Part) {
			dirs = append(dirs, solver.Source.Dir())
		}
	}
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		below, err := filepath.Rel(root, dir)
		if err != nil || !filepath.IsLocal(below) {
			continue
		}
		if file := newerSource(os.DirFS(dir), built); file != "" {
			return fmt.Errorf("%s has changed since this runner was built; use `go tool runner`, or build it again", filepath.ToSlash(filepath.Join(below, file)))
		}
	}
	return nil
}

// newerSource returns a file in or below a package's folder that is part of a build, and newer than it.
func newerSource(dir fs.FS, built fs.FileInfo) (newer string) {
	_ = fs.WalkDir(dir, ".", func(file string, entry fs.DirEntry, err error) error {
		if ext := filepath.Ext(file); err != nil || ext != ".go" && ext != ".s" || strings.HasSuffix(file, "_test.go") {
			return nil //nolint:nilerr // what cannot be read is passed over
		}
		if info, err := entry.Info(); err == nil && info.ModTime().After(built.ModTime()) {
			newer = file
			return fs.SkipAll
		}
		return nil
	})
	return newer
}
