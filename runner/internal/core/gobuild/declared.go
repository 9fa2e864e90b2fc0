package gobuild

import (
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// What a package declares is read from its source. Where a helper or another module may declare for it, only a
// build can tell, and what that showed is remembered for as long as the source stays the same. Without that,
// every such package would be linked at every save, and one that is broken would be reported with every other day.

// isOpaque reports whether a package could declare more than its own constants tell.
func (t *Tree) isOpaque(p *Package) bool {
	all := t.imported(p)
	hasHelper := slices.ContainsFunc(all[1:], func(q *Package) bool { return q.Declares })
	return p.Opaque || hasHelper || slices.ContainsFunc(all, t.importsForeign)
}

// sourceKey identifies the source that a package's declarations follow from.
func (t *Tree) sourceKey(p *Package) string {
	var digests []string
	for _, q := range t.imported(p) {
		for _, s := range q.Stamps {
			if s.Kind == stamp.Content {
				digests = append(digests, s.Digest)
			}
		}
	}
	return cache.Key(digests...)
}

// remember keeps what main and some puzzle packages declared in a build, for those whose source cannot tell.
// A package answers for its helpers too.
func (t *Tree) remember(built wire.Manifest, g graph, packages []*Package) {
	puzzles := importPaths(t.Puzzles)
	for _, p := range t.withMain(packages) {
		if !t.isOpaque(p) {
			continue
		}
		var declarers []string
		if p == t.Main {
			declarers = append(g.closure(p.ImportPath, puzzles...), "", "main")
		} else {
			declarers = subset.Where(g.closure(p.ImportPath), func(path string) bool {
				return path == p.ImportPath || !slices.Contains(puzzles, path)
			})
		}
		p.Built, p.BuiltFrom, t.Changed = built.From(declarers), t.sourceKey(p), true
	}
}

// Declared returns what a package is thought to declare, and whether that is sure to be all.
func (t *Tree) Declared(p *Package) (m wire.Manifest, whole bool) {
	if !t.isOpaque(p) {
		return p.Declared, true
	}
	if p.BuiltFrom == t.sourceKey(p) {
		return p.Built, true
	}
	return wire.Manifest{
		Solvers: slices.Concat(p.Declared.Solvers, p.Built.Solvers),
		Abouts:  slices.Concat(p.Declared.Abouts, p.Built.Abouts),
	}, false
}

// withMain returns some packages and the main one, if there is one.
func (t *Tree) withMain(packages []*Package) []*Package {
	if t.Main == nil {
		return packages
	}
	return append(slices.Clip(packages), t.Main)
}

// Outline returns what is thought to be declared in the whole tree, as builds
// that cannot be started, and whether that is sure to be all.
func (t *Tree) Outline() (builds []*catalog.Build, whole bool) {
	whole = true
	for _, p := range t.withMain(t.Puzzles) {
		m, known := t.Declared(p)
		builds, whole = append(builds, &catalog.Build{Manifest: m, Fault: "it is not built"}), whole && known
	}
	return builds, whole
}

func puzzlesIn(m wire.Manifest) []string {
	var puzzles []string
	for _, s := range m.Solvers {
		puzzle, _ := wire.SplitPart(s.Part)
		puzzles = append(puzzles, puzzle)
	}
	for _, p := range m.Params {
		puzzles = append(puzzles, p.Puzzle)
	}
	for _, a := range m.Abouts {
		puzzles = append(puzzles, a.Puzzle)
	}
	return puzzles
}

// Folders returns those of the packages that may declare a puzzle, and of all that they import from the module.
func (t *Tree) Folders(puzzle string) (dirs []string) {
	for _, p := range t.withMain(t.Puzzles) {
		if m, whole := t.Declared(p); !whole || slices.Contains(puzzlesIn(m), puzzle) {
			for _, q := range t.imported(p) {
				dirs = append(dirs, q.Dir)
			}
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// PuzzlesAt returns the puzzles of the nearest package that has any, from an absolute folder up.
func (t *Tree) PuzzlesAt(dir string) []string {
	for ; dir != t.Root && disk.Holds(t.Root, dir); dir = filepath.Dir(dir) {
		if p := t.Read[t.Module.ImportPath(dir)]; p != nil {
			if declared, _ := t.Declared(p); len(declared.Solvers) > 0 {
				return puzzlesIn(declared)
			}
		}
	}
	return nil
}

// Source is the package that declares a solver.
type Source struct {
	Dir    string
	Digest string // of its source and embedded files, and of all that it imports but the framework
}

// Sources returns the source of each solver that the tree is thought to declare, by "part/solver".
func (t *Tree) Sources() map[string]Source {
	sources, libraries := map[string]Source{}, t.libraries()
	for _, p := range t.withMain(t.Puzzles) {
		declared, _ := t.Declared(p)
		source := Source{Dir: p.Dir, Digest: t.sourceKey(p)}
		if versions := libraries.versions(t.imported(p)); versions != nil {
			source.Digest = cache.Key(append(versions, source.Digest)...)
		}
		for _, solver := range declared.Solvers {
			sources[solver.Part+"/"+solver.Name] = source
		}
	}
	return sources
}
