package gobuild

import (
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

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
	return subset.Where(t.Puzzles, func(p *Package) bool { return taken[p] })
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
		mayBecomePuzzle := !slices.Contains(t.Puzzles, p)
		for _, s := range p.Stamps {
			if s.Kind == stamp.Folders || mayBecomePuzzle && s.Path != list {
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
