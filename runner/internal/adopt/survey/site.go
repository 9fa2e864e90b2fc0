package survey

import (
	"cmp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// defaultSite returns the site of the paths that name none, or nil for the bare one. It is the one that all the
// days' code names; or else that the repository does; or else, if no code names any, the one that was asked for or
// that the data names.
func (s *Survey) defaultSite(tree *program.Tree, asked []event.Day) *event.Calendar {
	var ofCode, ofData, ofAsked, ofOwn []*event.Calendar
	saysDay := false
	for _, file := range s.Files {
		switch site, isDated := naming.SiteOf(file), s.names.Date(file).Day > 0; {
		case isDated && language.IsSource(file):
			ofCode = append(ofCode, site)
			saysDay = saysDay || strings.Contains(strings.ToLower(file), event.Day{}.Calendar().Unit)
		case isDated && site != nil:
			ofData = append(ofData, site)
		}
	}
	for _, name := range s.ownNames(tree) {
		ofOwn = append(ofOwn, naming.SiteOf(name))
	}
	site := cmp.Or(only(ofCode), cmp.Or(ofOwn...), only(naming.SitesIn(s.readme())))
	if site != nil || cmp.Or(ofCode...) != nil {
		return site
	}
	for _, d := range asked {
		ofAsked = append(ofAsked, d.Calendar())
	}
	if saysDay { // a stray input does not outweigh that
		return only(ofAsked)
	}
	return cmp.Or(only(ofAsked), only(ofData))
}

// only returns the value that all of some are, or else the zero one.
func only[T comparable](all []T) (one T) {
	if all = slices.Compact(slices.Clone(all)); len(all) == 1 {
		return all[0]
	}
	return one
}

// ForAnyPart is [naming.Reader.ForAnyPart] for a file that a day's program reads. It tells no part where all share
// an input.
func (s *Survey) ForAnyPart(d *Day, file string) (pattern string, part int) {
	if d.Date().Inputs() > 1 {
		return s.names.At(d.Date().Calendar()).ForAnyPart(file)
	}
	return file, 0
}
