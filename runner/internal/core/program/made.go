package program

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// made returns where a file is kept that the build left among the sources.
func (b *build) made(name string) string { return filepath.Join(b.Dir, "made", name) }

// keepMade moves what a build left in the copy to the build's own folder, from which each run is given it.
// Of a tool's cache, such as cargo's target folder, only the executables are kept.
func (b *build) keepMade(c *workCopy) error {
	if err := disk.RemoveAll(c.Temp); err != nil {
		return err
	}
	_, err := c.survey(func(path string) error {
		name, _ := filepath.Rel(c.Dir, path) // it lies in it
		return cmp.Or(os.MkdirAll(filepath.Dir(b.made(name)), 0o700), disk.Rename(path, b.made(name)))
	})
	if err != nil || !disk.Exists(b.made(".")) {
		return err
	}
	var caches []string
	return fs.WalkDir(os.DirFS(b.made(".")), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && holds(b.made(name), "CACHEDIR.TAG"):
			caches = append(caches, name)
		case !entry.Type().IsRegular(): // a link could lead anywhere
		case !slices.ContainsFunc(caches, func(dir string) bool { return Within(name, dir) }):
			b.Made = append(b.Made, name)
		case isExecutable(entry):
			b.Products = append(b.Products, name)
		default:
			return os.Remove(b.made(name))
		}
		return nil
	})
}

func isExecutable(entry fs.DirEntry) bool {
	if path.Ext(entry.Name()) == ".exe" {
		return true
	}
	info, err := entry.Info()
	return err == nil && info.Mode()&0o100 != 0
}

// madeFor returns what a command needs of all that the build left: of the products,
// those that it names, or all if it names none, since a script may start any.
func (b *build) madeFor(words []string) []string {
	var named []string
	for _, product := range b.Products {
		name := strings.TrimSuffix(path.Base(product), ".exe")
		if strings.TrimSuffix(filepath.Base(words[0]), ".exe") == name {
			named = append(named, product)
		}
	}
	if named == nil {
		named = b.Products
	}
	return slices.Concat(b.Made, named)
}
