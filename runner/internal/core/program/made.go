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
		kept := b.made(c.nameOf(path))
		return cmp.Or(os.MkdirAll(filepath.Dir(kept), 0o700), disk.Rename(path, kept))
	})
	if err != nil || !disk.Exists(b.made(".")) {
		return err
	}
	var caches []string
	b.Links = map[string]string{}
	return fs.WalkDir(os.DirFS(b.made(".")), ".", func(name string, entry fs.DirEntry, err error) error {
		inCache := slices.ContainsFunc(caches, func(dir string) bool { return Within(name, dir) })
		switch {
		case err != nil:
			return err
		case entry.IsDir() && holds(b.made(name), "CACHEDIR.TAG"):
			caches = append(caches, name)
		case entry.IsDir():
			if !inCache {
				b.Folders = append(b.Folders, name)
			}
		case entry.Type().IsRegular() && !inCache:
			b.Made = append(b.Made, name)
		case entry.Type().IsRegular() && isExecutable(entry):
			b.Products = append(b.Products, name)
		default:
			if target, err := os.Readlink(b.made(name)); err == nil && !inCache {
				b.Links[name] = target
			}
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
func (b *build) madeFor(c *workCopy, words []string) map[string]file {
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
	files := map[string]file{}
	for _, name := range slices.Concat(b.Made, named) {
		files[filepath.Join(c.Dir, name)] = file{from: b.made(name)}
	}
	for name, target := range b.Links {
		files[filepath.Join(c.Dir, name)] = file{from: target, isLink: true}
	}
	return files
}
