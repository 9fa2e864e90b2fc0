package gobuild

import (
	"path/filepath"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// libraries are the other modules that a tree's packages may import.
type libraries struct {
	required []*modfile.Require
	local    []*Tree // that go.work or a replace line keeps in folders
}

func (t *Tree) libraries() libraries {
	file := t.Module.file()
	l := libraries{required: file.Require}
	add := func(from, path string) {
		module, err := FindModule(disk.From(from, filepath.FromSlash(path)))
		if err == nil && module.Dir != t.Module.Dir { // building reports one that is missing
			l.local = append(l.local, &Tree{Module: module, Read: map[string]*Package{}, context: t.context})
		}
	}
	addReplaced := func(from string, replacements []*modfile.Replace) {
		for _, r := range replacements {
			if modfile.IsDirectoryPath(r.New.Path) {
				add(from, r.New.Path)
			}
		}
	}
	addReplaced(t.Module.Dir, file.Replace)
	for _, name := range disk.Upward(t.Root, "go.work") {
		content, _ := disk.ReadFile(name) // most are not there
		if work, err := modfile.ParseWork(name, content, nil); err == nil {
			addReplaced(filepath.Dir(name), work.Replace)
			for _, use := range work.Use {
				add(filepath.Dir(name), use.Path)
			}
		}
	}
	return l
}

// versions identifies what some packages import from the libraries: a local one's source, or another's version.
func (l libraries) versions(packages []*Package) (versions []string) {
	for _, p := range packages {
		for _, importPath := range p.Imports {
			if inFramework(importPath) {
				continue
			}
			for _, r := range l.required {
				if (Module{Path: r.Mod.Path}).holds(importPath) {
					versions = append(versions, r.Mod.String())
				}
			}
			for _, local := range l.local {
				if local.Module.holds(importPath) {
					versions = append(versions, local.sourceKey(local.load(importPath)))
				}
			}
		}
	}
	return versions
}
