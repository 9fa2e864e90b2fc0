package program

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
)

// The limits of a tree. A file that is larger than an input can be is left out.
const (
	maxFiles = 100_000
	maxBytes = 2 << 30
)

// Tree lists the files of a repository that its programs may need, by their paths from its top.
type Tree struct {
	Root     string
	Files    []string
	Folders  []string // below the top. A build may expect one that is empty.
	Packages []string // folders of installed packages, which are too large to copy
}

// isHidden reports whether a name is hidden, and not one that tools go by. Such a file may hold a cookie.
func isHidden(name string) bool {
	pinsVersion := strings.HasSuffix(name, "-version") || name == ".nvmrc" || name == ".tool-versions"
	return name[0] == '.' && !pinsVersion && name != ".cargo" && name != ".puzzlerunner"
}

// ListTree reads a repository's tree, without some paths and without what tools have made.
// It follows the links that stay within some bounds.
func ListTree(root string, bounds disk.Bounds, leaveOut ...string) (*Tree, error) {
	l := lister{Tree: &Tree{Root: root}, bounds: bounds, leaveOut: leaveOut}
	l.caches, _ = os.UserCacheDir() // without one, none is in the tree
	top, err := os.Stat(root)
	if err != nil {
		return nil, err
	}
	return l.Tree, l.walk(".", []fs.FileInfo{top}, false)
}

type lister struct {
	*Tree
	bounds   disk.Bounds
	leaveOut []string
	caches   string
	bytes    int64
}

// walk adds what is in a folder. Each empty case is of something that is left out.
func (l *lister) walk(dir string, above []fs.FileInfo, inLink bool) error {
	entries, _ := os.ReadDir(l.Abs(dir)) // a program could not read it either
	for _, entry := range entries {
		name, file := entry.Name(), path.Join(dir, entry.Name())
		info, err := os.Stat(l.Abs(file))
		linked := inLink || !entry.IsDir() && !entry.Type().IsRegular()
		switch {
		case err != nil || slices.Contains(l.leaveOut, file):
		case linked && l.bounds.Check(l.Abs(file)) != nil:
		case info.IsDir() && isPackages(l.Abs(file)):
			l.Packages = append(l.Packages, file)
		case name == nodeModules: // but it leads to something else
		case isHidden(name):
		case info.Mode().IsRegular() && info.Size() <= text.MaxSize:
			l.Files, l.bytes = append(l.Files, file), l.bytes+info.Size()
		case !info.IsDir() || isCache(l.Abs(file)) || l.Abs(file) == l.caches:
		case slices.ContainsFunc(above, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }): // a loop
		default:
			l.Folders = append(l.Folders, file)
			if err := l.walk(file, append(above, info), linked); err != nil {
				return err
			}
		}
		if len(l.Files) > maxFiles || l.bytes > maxBytes {
			return fmt.Errorf("%s is too large to copy for its programs: the limit is %d files and %d GiB; "+
				"move what they do not need to a hidden folder", l.Root, maxFiles, maxBytes>>30)
		}
	}
	return nil
}

const nodeModules = "node_modules"

// isPackages reports whether a path leads to installed packages. A link's own name proves nothing.
func isPackages(dir string) bool {
	target, err := filepath.EvalSymlinks(dir)
	return err == nil && (filepath.Base(target) == nodeModules || holds(target, "pyvenv.cfg"))
}

// isCache reports whether a tool made a folder, and can make it again.
func isCache(dir string) bool {
	return filepath.Base(dir) == "__pycache__" || holds(dir, "CACHEDIR.TAG")
}

func holds(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}

// Abs returns where a path of the tree is on disk.
func (t *Tree) Abs(file string) string { return filepath.Join(t.Root, filepath.FromSlash(file)) }

// Within reports whether a path is a file or folder, or lies in it.
func Within(file, place string) bool {
	return place == "." || file == place || strings.HasPrefix(file, place+"/")
}
