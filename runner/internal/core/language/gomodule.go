package language

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/core/config"
)

// A goModule is what a folder is built in.
type goModule struct {
	dir, path string // the path is empty if the folder needs no module
	missing   bool   // the repository has no go.mod for it
	unsummed  bool   // other modules may have to be looked up
	relative  bool   // its imports are paths, as they could be before modules
	withoutC  bool   // the files that use cgo are left out
}

func moduleOf(repo Repository, dir string, files []goFile) goModule {
	if root, found := repo.nearest(dir, "go.mod"); found {
		manifest := repo.Read(path.Join(root, "go.mod"))
		return goModule{
			dir: root, path: modfile.ModulePath([]byte(manifest)),
			unsummed: strings.Contains(manifest, "require") && !repo.Has(path.Join(root, "go.sum")),
		}
	}
	m := goModule{dir: "."}
	for _, file := range files {
		for _, imported := range file.imports() {
			own := ownModule(repo, imported)
			switch first, _, _ := strings.Cut(imported, "/"); {
			case first == "." || first == "..":
				return goModule{dir: ".", relative: true}
			case own != "" || strings.Contains(first, "."):
				m.path, m.missing, m.unsummed = cmp.Or(own, m.path, "advent"), true, true
			}
		}
	}
	return m
}

// packageModule is like moduleOf for files that are built as a package, which needs a module. The first is the
// day's: another day's file that uses cgo, and so may need a library, is no part of it.
func packageModule(repo Repository, files []goFile) goModule {
	m := moduleOf(repo, path.Dir(files[0].path), files)
	if m.path == "" {
		m = goModule{dir: ".", path: "advent", missing: true}
	}
	m.withoutC = !files[0].usesC() && slices.ContainsFunc(files, goFile.usesC)
	return m
}

// standardFolders are those of the standard library that hold packages whose names a repository might use too.
var standardFolders = []string{
	"container", "crypto", "encoding", "hash", "image", "io", "math", "os", "path", "sync", "text", "unicode",
}

// ownModule returns the module path under which an import names one of the repository's own folders, if it does.
func ownModule(repo Repository, imported string) string {
	elements := strings.Split(imported, "/")
	for i := 1; i < len(elements) && !slices.Contains(standardFolders, elements[0]); i++ {
		if repo.HasFolder(path.Join(elements[i:]...)) {
			return path.Join(elements[:i]...)
		}
	}
	return ""
}

func (m goModule) importPath(dir string) string {
	if m.dir != "." {
		dir = strings.TrimPrefix(dir, m.dir)
	}
	return path.Join(m.path, dir)
}

func (m goModule) build(source string) config.Entry {
	p := config.Entry{Source: source, Build: []string{"go", "build"}, Command: []string{"{exe}"}}
	if m.dir != "." {
		p.Build = append(p.Build, "-C", m.dir)
	}
	if m.unsummed {
		p.Build = append(p.Build, "-mod=mod")
	}
	if m.missing {
		p.Add = map[string]string{"go.mod": "module " + m.path + "\ngo 1.26\n"}
	}
	if m.relative {
		p.Env = map[string]string{"GO111MODULE": "off"}
	} else if m.withoutC {
		p.Env = map[string]string{"CGO_ENABLED": "0"}
	}
	// Linking is most of a small program's build, and is quicker without a debugger's tables.
	p.Build = append(p.Build, "-ldflags=-s", "-o", "{exe}", "{source}")
	return p
}

// withoutRequirement takes a module that cannot be had out of the copy's go.mod. The go command may ask for it even
// if the day imports nothing of it.
func withoutRequirement(repo Repository, p Program, module string) Program {
	root, _ := repo.nearest(path.Dir(p.Code[0]), "go.mod")
	file := path.Join(root, "go.mod")
	manifest, err := modfile.Parse(file, []byte(cmp.Or(p.Add[file], repo.Read(file))), nil)
	isIt := func(r *modfile.Require) bool { return r.Mod.Path == module }
	if err == nil && slices.ContainsFunc(manifest.Require, isIt) && manifest.DropRequire(module) == nil {
		manifest.Cleanup()
		p.Add = With(p.Add, file, string(modfile.Format(manifest.Syntax)))
	}
	return p
}
