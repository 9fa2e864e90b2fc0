package gobuild

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// Unreached returns the packages that register something, and that no build
// takes: they are not puzzle packages, and nothing imports them. It looks
// through the whole workspace, but for some folders at its top.
func (t *Tree) Unreached(except ...string) []*Package {
	var unreached []*Package
	for _, dir := range t.foldersUsingPuzzle(except) {
		p := t.read(t.Module.ImportPath(dir), dir)
		registers := len(p.Declared.Solvers) > 0 || p.Declares && p.HasInit
		ownRunner := slices.Contains(p.Imports, Framework()+"/cli")
		if registers && !ownRunner && !t.builds(p.ImportPath) {
			unreached = append(unreached, p)
		}
	}
	return unreached
}

// builds reports whether a build of every puzzle takes a package.
func (t *Tree) builds(importPath string) bool {
	return slices.ContainsFunc(t.withMain(t.Puzzles), func(top *Package) bool {
		return slices.Contains(importPaths(t.imported(top)), importPath)
	})
}

// foldersUsingPuzzle returns the module's folders whose source names package puzzle, but for puzzle packages.
func (t *Tree) foldersUsingPuzzle(except []string) []string {
	passedOver := func(name string) bool {
		dir, base := filepath.Join(t.Root, name), path.Base(name)
		isIgnored := base[0] == '.' || base[0] == '_' || base == "testdata" // by the go command too
		isLibrary := base == "vendor" || base == "node_modules" || inFramework(t.Module.ImportPath(dir))
		return isIgnored || isLibrary || slices.Contains(except, name) || disk.Exists(filepath.Join(dir, "go.mod"))
	}
	var dirs []string
	_ = fs.WalkDir(os.DirFS(t.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && name != "." && passedOver(name) {
			return fs.SkipDir
		}
		dir := filepath.Join(t.Root, path.Dir(name))
		isSource := entry.Type().IsRegular() && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if !isSource || slices.Contains(dirs, dir) || slices.Contains(t.Puzzles, t.Read[t.Module.ImportPath(dir)]) {
			return nil
		}
		content, _ := os.ReadFile(filepath.Join(t.Root, name)) // what cannot be read names nothing
		if bytes.Contains(content, []byte(Framework()+"/puzzle")) {
			dirs = append(dirs, dir)
		}
		return nil
	})
	return dirs
}
