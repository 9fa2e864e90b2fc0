package discover

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/model/catalog"
)

// Catalog returns the parts that packages register, as far as their source tells. It knows no rival or parameter.
func Catalog(packages []Package) *catalog.Catalog {
	var r registry.Registry
	registered := map[string]bool{}
	for _, pkg := range packages {
		for _, part := range pkg.parts {
			puzzle, _ := registry.SplitPart(part)
			r.Solvers, registered[puzzle] = append(r.Solvers, &registry.Solver{Part: part, Name: registry.Main}), true
		}
	}
	for _, pkg := range packages {
		for _, about := range pkg.abouts {
			if registered[about.Puzzle] {
				r.Abouts = append(r.Abouts, about)
			}
		}
	}
	return catalog.New(&r)
}

// Select returns the packages that a build of the selected parts needs. A
// package whose names are only known when it runs is taken if no other will do.
func Select(packages []Package, selectors []string) ([]Package, error) {
	if len(selectors) == 0 {
		return packages, nil
	}
	var chosen []Package
	wanted := map[string]bool{}
	take := func(needed func(Package) bool) {
		packages = slices.DeleteFunc(slices.Clone(packages), func(p Package) bool {
			if !needed(p) {
				return false
			}
			chosen = append(chosen, p)
			for _, puzzle := range p.puzzles {
				wanted[puzzle] = true
			}
			return true
		})
	}

	known := Catalog(packages)
	for _, selector := range selectors {
		parts, err := known.Select(selector)
		if err != nil {
			if take(func(p Package) bool { return p.opaque }); !slices.ContainsFunc(chosen, func(p Package) bool { return p.opaque }) {
				return nil, err
			}
		}
		for _, part := range parts {
			wanted[part.Puzzle.Name] = true
		}
	}
	// A package with rivals for several puzzles brings in the main solvers of them all.
	for before := -1; before != len(chosen); {
		before = len(chosen)
		take(func(p Package) bool {
			return slices.ContainsFunc(p.puzzles, func(name string) bool { return wanted[name] })
		})
	}
	return chosen, nil
}
