package discover

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"

	"golang.org/x/mod/modfile"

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
	for at := dir; ; at = filepath.Dir(at) {
		if content, err := os.ReadFile(filepath.Join(at, "go.mod")); err == nil {
			return Module{Dir: at, Path: modfile.ModulePath(content)}, nil
		}
		if at == filepath.Dir(at) {
			return Module{}, fmt.Errorf("%s is not in a Go module: no go.mod stands in or above it", dir)
		}
	}
}

// ImportPath returns the import path of a folder in the module.
func (m Module) ImportPath(dir string) string {
	below, _ := filepath.Rel(m.Dir, dir) // both are absolute
	return path.Join(m.Path, filepath.ToSlash(below))
}
