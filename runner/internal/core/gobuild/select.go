package gobuild

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// isOpaque reports whether a package could declare more than its own constants tell.
func (t *Tree) isOpaque(p *Package) bool {
	all := t.imported(p)
	return p.Opaque || slices.ContainsFunc(all, t.importsForeign) || slices.ContainsFunc(all[1:], func(q *Package) bool { return q.Declares })
}

// digest identifies the source that a package's declarations follow from.
func (t *Tree) digest(p *Package) string {
	sum := sha256.New()
	for _, q := range t.imported(p) {
		for _, s := range q.Stamps {
			if s.Kind == stamp.Content {
				fmt.Fprint(sum, s.Digest)
			}
		}
	}
	return string(sum.Sum(nil)[:12])
}

// Learn keeps what a package declared in a build, where its source cannot tell, until that changes.
func (t *Tree) Learn(p *Package, declared func() wire.Manifest) {
	if t.isOpaque(p) {
		p.Learnt, p.LearntFrom, t.Changed = declared(), t.digest(p), true
	}
}

// Declared returns what a package is thought to declare, and whether that is sure to be all.
func (t *Tree) Declared(p *Package) (m wire.Manifest, whole bool) {
	if !t.isOpaque(p) {
		return p.Declared, true
	}
	if p.LearntFrom == t.digest(p) {
		return p.Learnt, true
	}
	return wire.Manifest{
		Solvers: slices.Concat(p.Declared.Solvers, p.Learnt.Solvers),
		Abouts:  slices.Concat(p.Declared.Abouts, p.Learnt.Abouts),
	}, false
}

// Outline returns what is thought to be declared in the whole tree, as builds
// that cannot be started, and whether that is sure to be all.
func (t *Tree) Outline() (builds []*catalog.Build, whole bool) {
	whole = true
	for _, p := range append(slices.Clone(t.Puzzles), t.Main) {
		if p != nil {
			m, known := t.Declared(p)
			builds, whole = append(builds, &catalog.Build{Manifest: m, Fault: "it is not built"}), whole && known
		}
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
	taken := map[*Package]bool{}
	for before := -1; before != len(taken); {
		before = len(taken)
		for _, p := range t.Puzzles {
			m, whole := t.Declared(p)
			if about := puzzlesIn(m); !whole || len(about) == 0 || slices.ContainsFunc(about, func(name string) bool { return wanted[name] }) {
				taken[p] = true
				for _, name := range about {
					wanted[name] = true
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(t.Puzzles), func(p *Package) bool { return !taken[p] })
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
	for _, p := range t.Read {
		if !isBelow(filepath.Join(t.Root, PuzzlesDir), p.Dir) {
			continue
		}
		for _, s := range p.Stamps {
			if s.Kind == stamp.Folders || !slices.Contains(t.Puzzles, p) && s.Path != filepath.Join(t.Root, ImportsFile) {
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
	for _, p := range append(slices.Clone(t.Puzzles), t.Main) {
		if p == nil {
			continue
		}
		if m, whole := t.Declared(p); !whole || slices.Contains(puzzlesIn(m), puzzle) {
			for _, q := range t.imported(p) {
				dirs = append(dirs, q.Dir)
			}
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}
