package survey

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/engine/language"
	"example.com/puzzlerunner/runner/internal/engine/scratch"
	"example.com/puzzlerunner/runner/internal/model/naming"
)

var (
	projectName = lazy.Compile(`(?m)^\s*(?:module|url =|"?name"? *[=:]) *(.+)`)
	eventYear   = lazy.Compile(`(?i)(?:advent[ _-]?of[ _-]?code|aoc)(?:\.com)?\W{0,4}(20\d\d)\b`)
)

// defaultYear returns the year of the days whose paths have none, or 0 if nothing tells it.
func (s *Survey) defaultYear(tree *scratch.Tree, asked []int) int {
	var inPaths []int
	for file, date := range s.dates {
		if date.Day > 0 && language.Of(file) != nil && !slices.Contains(inPaths, date.Year) {
			inPaths = append(inPaths, date.Year)
		}
	}
	if !slices.Contains(inPaths, 0) && len(inPaths) == 1 { // as when only the inputs have no year
		return inPaths[0]
	}
	if free := slices.DeleteFunc(slices.Clone(asked), func(year int) bool { return slices.Contains(inPaths, year) }); len(free) == 1 {
		return free[0]
	}
	return s.ownYear(tree)
}

// ownYear returns the one year that the repository's name speaks of, or else its README.
func (s *Survey) ownYear(tree *scratch.Tree) int {
	names := []string{filepath.Base(tree.Root)}
	for _, file := range []string{"go.mod", "Cargo.toml", "package.json", "pyproject.toml", ".git/config"} {
		for _, name := range projectName.Groups(s.Read(file)) {
			names = append(names, name[strings.LastIndex(name, "/")+1:]) // an owner's name may hold a year too
		}
	}
	for _, name := range names {
		if year := naming.Year(name); year > 0 {
			return year
		}
	}
	var years []string
	for _, file := range s.Files {
		if strings.HasPrefix(strings.ToLower(file), "readme") {
			years = append(years, eventYear.Groups(s.Read(file))...)
		}
	}
	if years = slices.Compact(years); len(years) != 1 {
		return 0
	}
	return naming.Year(years[0])
}
