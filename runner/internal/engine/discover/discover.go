// Package discover finds the puzzle packages under puzzles/ by reading their
// source, so it works on code that is not built, or does not compile.
package discover

import (
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// Dir is the folder of a workspace that holds its puzzle packages.
const Dir = "puzzles"

// Package is a package that declares something to package puzzle.
type Package struct {
	ImportPath string

	puzzles []string // that it declares anything for
	parts   []string // that it has the main solvers of
	abouts  []*registry.About
	opaque  bool // it declares something by a name that is not a constant
}

// Scan returns the puzzle packages of the workspace at root, by import path.
func Scan(root string) ([]Package, error) {
	return scan(root, nil)
}

// CheckBuild says which puzzle packages of the workspace at root this
// executable was built without, if any.
func CheckBuild(root string) error {
	built := map[string]bool{}
	for _, source := range registry.Default.Sources() {
		built[source.Package()] = true
	}
	missing, _ := scan(root, built) // a workspace need not hold source code at all
	if len(missing) == 0 {
		return nil
	}
	imports, _ := os.ReadFile(filepath.Join(root, ImportsFile)) // without one, none is listed
	named, remedy := missing[0], "use `go tool runner`, or build it again"
	for _, pkg := range missing {
		if !strings.Contains(string(imports), strconv.Quote(pkg.ImportPath)) {
			named, remedy = pkg, "run `go generate ./"+Dir+"`, then build again"
		}
	}
	var more string
	if len(missing) > 1 {
		more = fmt.Sprintf(" and %d more", len(missing)-1)
	}
	return fmt.Errorf("this build lacks the puzzle package %s%s; %s", named.ImportPath, more, remedy)
}

func scan(root string, skip map[string]bool) ([]Package, error) {
	module, err := FindModule(root)
	if err != nil {
		return nil, err
	}
	var found []Package
	top := filepath.Join(root, Dir)
	err = filepath.WalkDir(top, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == top {
			return err
		}
		if !importable(dir) {
			return fs.SkipDir
		}
		pkg := Package{ImportPath: module.ImportPath(dir)}
		if skip[pkg.ImportPath] {
			return nil
		}
		files, err := sourceFiles(dir)
		if pkg.read(files) {
			found = append(found, pkg)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return found, err
}

// importable reports whether the import list could name packages in a folder.
func importable(dir string) bool {
	name := filepath.Base(dir)
	if name == "testdata" || name == "internal" || name == "vendor" || name[0] == '.' || name[0] == '_' {
		return false
	}
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err != nil
}

// sourceFiles returns the Go files that a build of a folder would take.
func sourceFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		// A file too broken to tell is taken, for the compiler to complain of.
		if match, err := build.Default.MatchFile(dir, name); match || err != nil {
			files = append(files, filepath.Join(dir, name))
		}
	}
	return files, err
}
