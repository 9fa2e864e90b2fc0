package gobuild

import (
	"go/build"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
)

// PuzzlesDir is the folder of a workspace that holds its puzzle packages.
const PuzzlesDir = "puzzles"

// Tree is the Go source of a workspace, read without building it. What it tells is only a hint, good for
// narrowing a build and for naming what failed to build. A build's manifest says what exists.
type Tree struct {
	Root    string
	Module  Module
	Main    *Package   // the program that calls cli.Main; nil if there is none
	Puzzles []*Package // those under puzzles/ that could declare something

	// Read is every folder that was looked at, by import path, for a later scan to reuse.
	Read    map[string]*Package
	Changed bool // some folder had to be read afresh

	earlier map[string]*Package
	context build.Context
}

// Scan reads the workspace at root as a build with some tags would see it.
func Scan(root string, tags []string) (*Tree, error) {
	module, err := FindModule(root)
	if err != nil {
		return nil, err
	}
	return scan(module, root, tags, nil), nil
}

// scan is like [Scan], and reuses the folders of an earlier tree that have not changed.
func scan(module Module, root string, tags []string, earlier map[string]*Package) *Tree {
	t := &Tree{Root: root, Module: module, Read: map[string]*Package{}, earlier: earlier, context: build.Default}
	t.context.BuildTags = tags
	t.walk(module.ImportPath(filepath.Join(root, PuzzlesDir)))
	t.Main = t.findMain()
	return t
}

// isEmpty reports whether the tree holds nothing for the runner to build.
func (t *Tree) isEmpty() bool {
	return t.Main == nil && !slices.ContainsFunc(t.Puzzles, func(p *Package) bool { return t.reaches(p, "puzzle") })
}

func (t *Tree) walk(importPath string) {
	p := t.load(importPath)
	if p.OwnModule {
		return
	}
	// With the standard library alone, a package has no way to declare anything.
	if p.Name != "main" && (len(p.Imports) > 0 || p.Malformed) {
		t.Puzzles = append(t.Puzzles, p)
		t.imported(p) // so that all that it depends on is read, and stamped
	}
	for _, name := range p.Folders {
		if name != "testdata" && name != "internal" && name != "vendor" {
			t.walk(path.Join(importPath, name))
		}
	}
}

// findMain looks in the usual place first, and then wherever else a module may keep its command.
func (t *Tree) findMain() *Package {
	usual := t.load(t.Module.ImportPath(filepath.Join(t.Root, "runner")))
	mayHideImport := usual.Malformed && t.Module.HasFramework()
	if usual.Name == "main" && (mayHideImport || t.reaches(usual, "cli")) {
		return usual
	}
	others := append(t.Module.tools(), t.Module.ImportPath(t.Root))
	if info, ok := debug.ReadBuildInfo(); ok {
		others = append(others, info.Path)
	}
	for _, name := range stamp.Names(stamp.Folders, filepath.Join(t.Root, "cmd")) {
		others = append(others, t.Module.ImportPath(filepath.Join(t.Root, "cmd", name)))
	}
	for _, importPath := range others {
		if !t.Module.holds(importPath) || !disk.Holds(t.Root, t.Module.folder(importPath)) {
			continue
		}
		if p := t.load(importPath); p.Name == "main" && t.reaches(p, "cli") {
			return p
		}
	}
	return nil
}

// load returns the package at an import path in the module, which need not exist.
func (t *Tree) load(importPath string) *Package {
	if p := t.Read[importPath]; p != nil {
		return p
	}
	p, dir := t.earlier[importPath], t.Module.folder(importPath)
	if p == nil || p.Dir != dir || !stamp.AllHold(p.Stamps) {
		fresh := t.read(importPath, dir)
		if p != nil {
			fresh.Built = p.Built // out of date, but it still names the parts if the package no longer builds
		}
		p, t.Changed = fresh, true
	}
	t.Read[importPath] = p
	return p
}

// imported returns the module's own packages that a package imports, however indirectly, after itself.
func (t *Tree) imported(p *Package) []*Package {
	all := []*Package{p}
	for i := 0; i < len(all); i++ {
		for _, importPath := range all[i].Imports {
			if t.isOwn(importPath) && !slices.Contains(all, t.load(importPath)) {
				all = append(all, t.load(importPath))
			}
		}
	}
	return all
}

func (t *Tree) isOwn(importPath string) bool {
	return t.Module.holds(importPath) && !inFramework(importPath)
}

func inFramework(importPath string) bool { return strings.HasPrefix(importPath, Framework()+"/") }

// reaches reports whether a package imports one of the framework's, itself or through the module's own.
func (t *Tree) reaches(p *Package, public string) bool {
	importPath := Framework() + "/" + public
	return slices.ContainsFunc(t.imported(p), func(q *Package) bool { return slices.Contains(q.Imports, importPath) })
}

// importsForeign reports whether a package imports code whose source is not read.
func (t *Tree) importsForeign(p *Package) bool {
	return slices.ContainsFunc(p.Imports, func(importPath string) bool {
		if !t.isOwn(importPath) {
			return !inFramework(importPath)
		}
		_, err := os.Stat(t.Module.folder(importPath)) // another module's path may start with this one's
		return err != nil
	})
}
