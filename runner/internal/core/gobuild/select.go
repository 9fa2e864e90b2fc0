package gobuild

import (
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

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
			declarers = filter(g.closure(p.ImportPath), func(path string) bool {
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

// Select returns the packages that a build of some parts needs: all but those
// that are known to be about other puzzles.
func (t *Tree) Select(selectors []string) []*Package {
	if t.Main != nil {
		if _, whole := t.Declared(t.Main); !whole { // it may give any puzzle its date
			return t.Puzzles
		}
	}
	outline, _ := t.Outline()
	known, wanted := catalog.Merge(outline...), map[string]bool{}
	for _, selector := range selectors {
		parts, _ := known.Select(selector) // it may name a part that only a build will show
		for _, part := range parts {
			wanted[part.Puzzle.Name] = true
		}
	}

	// A package with rivals for several puzzles brings in the main solvers of them all.
	isWanted := func(puzzle string) bool { return wanted[puzzle] }
	taken := map[*Package]bool{}
	for before := -1; before != len(taken); {
		before = len(taken)
		for _, p := range t.Puzzles {
			m, whole := t.Declared(p)
			if about := puzzlesIn(m); !whole || len(about) == 0 || slices.ContainsFunc(about, isWanted) {
				taken[p] = true
				for _, name := range about {
					wanted[name] = true
				}
			}
		}
	}
	return filter(t.Puzzles, func(p *Package) bool { return taken[p] })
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

// Stamps returns what must change for a selection to come out otherwise, unless
// a package that was left out turns to other puzzles.
func (t *Tree) Stamps(selected []*Package) []stamp.Stamp {
	var stamps []stamp.Stamp
	top, list := filepath.Join(t.Root, PuzzlesDir), filepath.Join(t.Root, ImportsFile)
	for _, p := range t.Read {
		if !disk.Holds(top, p.Dir) {
			continue
		}
		isPuzzle := slices.Contains(t.Puzzles, p)
		for _, s := range p.Stamps {
			if s.Kind == stamp.Folders || !isPuzzle && s.Path != list {
				stamps = append(stamps, s)
			}
		}
	}
	for _, p := range selected {
		for _, q := range t.imported(p) {
			stamps = append(stamps, q.Stamps...)
		}
	}
	return stamps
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

// filter returns the elements to keep, in a new slice.
func filter[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, element := range all {
		if keep(element) {
			kept = append(kept, element)
		}
	}
	return kept
}
