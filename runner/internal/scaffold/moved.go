package scaffold

import (
	_ "embed"
	"errors"
	"go/format"
	"io/fs"
	"os"
	"path"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

//go:embed templates/framework/releases.txt
var releaseList string

// releases returns each path that the framework has had, with each version that was published there.
func releases() (all []module.Version) {
	for line := range strings.Lines(releaseList) {
		if modulePath, version, _ := strings.Cut(strings.TrimSpace(line), " "); modulePath != "#" {
			all = append(all, module.Version{Path: modulePath, Version: version})
		}
	}
	return all
}

// formerPath returns the earlier path by which a go.mod requires the framework, or "".
func formerPath(file *modfile.File) string {
	for _, r := range releases() {
		if r.Path != frameworkModule() && required(file, r.Path) != "" {
			return r.Path
		}
	}
	return ""
}

// renameFramework makes a go.mod say of the framework's path what it said of a former one.
func renameFramework(file *modfile.File, former string) error {
	errs := []error{file.AddRequire(frameworkModule(), required(file, former)), file.DropRequire(former)}
	for _, r := range file.Replace {
		if r.Old.Path == former {
			errs = append(errs, file.AddReplace(frameworkModule(), "", r.New.Path, r.New.Version),
				file.DropReplace(r.Old.Path, r.Old.Version))
		}
	}
	file.Cleanup()
	return errors.Join(errs...)
}

// moveImports makes the module's Go files and its template import the framework by its path, not a former one.
func (c *change) moveImports(former string) error {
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
		moved := movedImports(source, former)
		if err != nil || moved == source {
			return err
		}
		return c.edit(func() error { return c.write(file, moved) }, file)
	})
}

// ownsFolder reports whether a folder holds the module's own source, and not a tool's or another module's.
func (c *change) ownsFolder(dir string) bool {
	_, err := os.Stat(c.path(path.Join(dir, "go.mod")))
	return err != nil && dir != "vendor" && !strings.HasPrefix(path.Base(dir), ".")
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
