package gobuild

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/puzzle"
)

// Framework returns the import path of the folder that holds the runner's packages.
func Framework() string { return path.Dir(reflect.TypeFor[puzzle.Input]().PkgPath()) }

// Module is a Go module on disk.
type Module struct {
	Dir  string // holds go.mod
	Path string
}

// FindModule returns the module that an absolute folder lies in.
func FindModule(dir string) (Module, error) {
	for _, file := range disk.Upward(dir, "go.mod") {
		if content, err := disk.ReadFile(file); err == nil {
			return Module{Dir: filepath.Dir(file), Path: modfile.ModulePath(content)}, nil
		}
	}
	return Module{}, fmt.Errorf("%s is not in a Go module: no go.mod stands in or above it", dir)
}

// ImportPath returns the import path of a folder in the module.
func (m Module) ImportPath(dir string) string {
	below, _ := filepath.Rel(m.Dir, dir) // both are absolute
	return path.Join(m.Path, filepath.ToSlash(below))
}

func (m Module) holds(importPath string) bool {
	return importPath == m.Path || strings.HasPrefix(importPath, m.Path+"/")
}

// folder returns where a package of the module stands.
func (m Module) folder(importPath string) string {
	return filepath.Join(m.Dir, filepath.FromSlash(strings.TrimPrefix(importPath, m.Path)))
}

// tools returns the import paths that go.mod names for `go tool`.
func (m Module) tools() []string {
	var paths []string
	for _, tool := range m.file().Tool {
		paths = append(paths, tool.Path)
	}
	return paths
}

// HasFramework reports whether the module holds the runner's packages, or requires the one that does.
func (m Module) HasFramework() bool {
	return m.holds(Framework()) || slices.ContainsFunc(m.file().Require, func(r *modfile.Require) bool {
		return Module{Path: r.Mod.Path}.holds(Framework())
	})
}

func (m Module) file() *modfile.File {
	content, _ := os.ReadFile(filepath.Join(m.Dir, "go.mod")) // it was there a moment ago
	file, err := modfile.Parse("go.mod", content, nil)
	if err != nil {
		return &modfile.File{} // building reports the fault
	}
	return file
}
