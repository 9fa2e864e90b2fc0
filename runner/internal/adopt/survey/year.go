package survey

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/program"
)

var projectName = lazy.Compile(`(?m)^[\s{]*(?:module|url =|"?name"? *[=:]) *([^,\n]+)`)

// defaultYear returns the year of a site's days whose paths have none, or 0 if nothing tells it.
func (s *Survey) defaultYear(site *event.Calendar, tree *program.Tree, asked []event.Day) int {
	var ofCode, ofData, free []int
	for file, date := range s.dates {
		switch {
		case date.Day == 0 || date.Site != site.Day(0, 0).Site:
		case language.IsSource(file):
			ofCode = append(ofCode, date.Year)
		case date.Year > 0 && !site.Bare && naming.SiteOf(path.Base(file)) == site:
			// It has the name that the site gave it.
			ofData = append(ofData, date.Year)
		}
	}
	for _, d := range asked {
		if d.Calendar() == site && d.Year > 0 && !slices.Contains(ofCode, d.Year) {
			free = append(free, d.Year)
		}
	}
	// The code's comes first, as when only the inputs have no year.
	return cmp.Or(only(ofCode), only(free), only(ofData), s.ownYear(site, tree))
}

// ownYear returns the one year that the repository's name speaks of, or else its README.
func (s *Survey) ownYear(site *event.Calendar, tree *program.Tree) int {
	for _, name := range s.ownNames(tree) {
		if year := naming.Year(name); year > 0 {
			return year
		}
	}
	title := strings.ReplaceAll(site.Title, " ", "[ ._-]?")
	titled := lazy.Compile(`(?i)(?:` + title + `|\b` + site.Key + `)(?:\.com)?\W{0,4}(20\d\d)\b`)
	return naming.Year(only(titled.Groups(s.readme())))
}

// ownNames returns those of the repository's folder, of its module or package, and of its origin.
func (s *Survey) ownNames(tree *program.Tree) []string {
	names := []string{filepath.Base(tree.Root)}
	for _, file := range []string{"go.mod", "Cargo.toml", "package.json", "pyproject.toml", ".git/config"} {
		for _, name := range projectName.Groups(s.Read(file)) {
			names = append(names, name[strings.LastIndex(name, "/")+1:]) // an owner's name may hold a year too
		}
	}
	return names
}

func (s *Survey) readme() (all string) {
	for _, file := range s.FilesIn(".") {
		if strings.HasPrefix(strings.ToLower(file), "readme") {
			all += s.Read(file) + "\n"
		}
	}
	return all
}
