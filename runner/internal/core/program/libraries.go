package program

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// A program may reach its repository's own libraries by their real paths: through a search path, or as packages
// that are installed from the tree. The real files are closed to it, so each such path is turned to the copy.

// counterpart returns the copy of a folder of the tree, or else the path as it is.
func (c *workCopy) counterpart(tree *Tree, path string) string {
	if name, ok := disk.Below(tree.Root, path); ok && (name == "." || slices.Contains(tree.Folders, name)) {
		return c.In(name)
	}
	return path
}

// searchPaths returns the variables that list where interpreters look for libraries.
func (c *workCopy) searchPaths(tree *Tree) (env []string) {
	for _, variable := range []string{"PYTHONPATH", "NODE_PATH", "PERL5LIB", "RUBYLIB", "CLASSPATH"} {
		var folders []string
		for _, folder := range filepath.SplitList(os.Getenv(variable)) {
			folders = append(folders, c.counterpart(tree, folder))
		}
		if variable == "PYTHONPATH" {
			folders = append(folders, c.editable(tree)...)
		}
		if folders != nil {
			env = append(env, variable+"="+strings.Join(folders, string(filepath.ListSeparator)))
		}
	}
	return env
}

// editable returns the copies of the folders that `pip install -e` has added to the virtual environments in use.
func (c *workCopy) editable(tree *Tree) (folders []string) {
	for _, top := range append(disk.Under(tree.Root, tree.Packages...), os.Getenv("VIRTUAL_ENV")) {
		for _, folder := range linkedBy(top) {
			if copied := c.counterpart(tree, folder); copied != folder {
				folders = append(folders, copied)
			}
		}
	}
	return folders
}

// linkedFolder finds a line of a .pth file, or the folder of a package in the table that setuptools writes instead.
var linkedFolder = lazy.Compile(`(?m)^(?:(/.*)|MAPPING\b.*?'(/[^']*)/[^'/]*')`)

// linkedBy returns the folders that a virtual environment imports from, beside its own.
func linkedBy(environment string) (folders []string) {
	top := os.DirFS(environment)
	for _, pattern := range []string{"*.pth", "__editable__*.py"} {
		names, _ := fs.Glob(top, "lib/*/site-packages/"+pattern) // the pattern is well formed
		for _, path := range disk.Under(environment, names...) {
			content, _ := disk.ReadFile(path) // Python could not read it either
			for _, match := range linkedFolder().FindAllStringSubmatch(string(content), -1) {
				folders = append(folders, match[1]+match[2])
			}
		}
	}
	return folders
}

// packageLinks returns the link to a folder of installed packages. If some of those lead back
// to the tree, as in an npm workspace, it returns a link for each package instead.
func (c *workCopy) packageLinks(tree *Tree, dir string) map[string]file {
	top := os.DirFS(tree.Abs(dir))
	plain, _ := fs.Glob(top, "[^@]*") // the patterns are well formed
	scoped, _ := fs.Glob(top, "@*/*")
	links, leadsBack := map[string]file{}, false
	for _, name := range append(plain, scoped...) {
		name = path.Join(dir, name)
		link := file{from: tree.Abs(name), isLink: true}
		if target, err := os.Readlink(link.from); err == nil {
			target = disk.From(filepath.Dir(link.from), target)
			if copied := c.counterpart(tree, target); copied != target {
				link.from, leadsBack = copied, true
			}
		}
		links[c.In(name)] = link
	}
	if !leadsBack {
		return map[string]file{c.In(dir): {from: tree.Abs(dir), isLink: true}}
	}
	return links
}
