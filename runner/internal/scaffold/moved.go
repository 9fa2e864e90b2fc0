package scaffold

import (
	"go/format"
	"io/fs"
	"os"
	"path"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// moveImports makes the module's Go files and its template import the framework by its present path.
func (c *change) moveImports(had dependency) error {
	if !had.hasMoved() {
		return nil
	}
	return fs.WalkDir(os.DirFS(c.dir), ".", func(file string, entry fs.DirEntry, err error) error {
		isSource := path.Ext(file) == ".go" || strings.HasSuffix(file, ownTemplate)
		switch {
		case err != nil || file == ".":
			return err
		case entry.IsDir() && !c.ownsFolder(file):
			return fs.SkipDir
		case !isSource || !entry.Type().IsRegular():
			return nil
		}
		source, err := readIfThere(c.path(file))
		if err != nil {
			return err
		}
		return c.write(file, movedImports(source, had.path))
	})
}

// ownsFolder reports whether a folder holds the module's own source, and not a tool's or another module's.
func (c *change) ownsFolder(dir string) bool {
	return !disk.Exists(c.path(path.Join(dir, "go.mod"))) && dir != "vendor" && !strings.HasPrefix(path.Base(dir), ".")
}

// movedImports returns Go source with the framework's path for a former one. It goes by the text, so that a day
// that does not parse moves too. The imports are sorted again only in a file that gofmt had formatted.
func movedImports(source, former string) string {
	moved := source
	for _, before := range []string{`"`, "`", "//go:generate go run "} {
		moved = strings.ReplaceAll(moved, before+former+"/runner/", before+frameworkModule()+"/runner/")
	}
	if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
		return moved
	}
	if sorted, err := format.Source([]byte(moved)); err == nil {
		return string(sorted)
	}
	return moved
}
