package gobuild

import (
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// digests identifies, for some of a tree's puzzle packages, all that the build read for each:
// its files, those of what it imports, and those of the main package. The stamps are the build's.
func (g graph) digests(t *Tree, packages []*Package, stamps []stamp.Stamp) map[string]string {
	contents := map[string]string{}
	for _, s := range stamps {
		if s.Kind == stamp.Content {
			contents[s.Path] = s.Digest
		}
	}
	own := map[string]string{}
	for importPath, pkg := range g {
		var pieces []string
		for _, file := range filesOf(pkg) {
			pieces = append(pieces, file, contents[file])
		}
		own[importPath] = cache.Key(pieces...)
	}
	digestOf := func(importPaths []string) string {
		var pieces []string
		for _, importPath := range importPaths {
			pieces = append(pieces, own[importPath])
		}
		return cache.Key(pieces...)
	}
	var main string
	digests := map[string]string{}
	if t.Main != nil {
		main = digestOf(g.closure(t.Main.ImportPath, importPaths(t.Puzzles)...))
		digests[t.Main.ImportPath] = main
	}
	for _, p := range packages {
		digests[p.ImportPath] = cache.Key(main, digestOf(g.closure(p.ImportPath)))
	}
	return digests
}

// filesOf returns the files that a package is built from. Those that the build
// passes over count too, since an edit to their constraints could bring them in.
func filesOf(pkg listedPackage) (files []string) {
	for _, name := range slices.Concat(stamp.Names(stamp.Sources, pkg.Dir), pkg.EmbedFiles) {
		files = append(files, filepath.Join(pkg.Dir, name))
	}
	if pkg.Module != nil && pkg.Module.GoMod != "" {
		files = append(files, pkg.Module.GoMod)
	}
	return files
}

// Digests identifies, by puzzle, the source that a worker's solvers were built from, and how the go command was set up.
func (p *Project) Digests(w *Worker) map[string]string {
	var setUp string
	for _, s := range p.index.Stamps {
		setUp = cache.Key(setUp, s.Digest)
	}
	digests := map[string]string{}
	for _, pkg := range p.Tree.withMain(p.Tree.Puzzles) {
		declared, _ := p.Tree.Declared(pkg)
		for _, puzzle := range puzzlesIn(declared) {
			digests[puzzle] = cache.Key(digests[puzzle], setUp, w.digests[pkg.ImportPath])
		}
	}
	return digests
}
