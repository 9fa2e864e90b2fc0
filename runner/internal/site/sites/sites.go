// Package sites lists the sites.
package sites

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/advent"
	"example.com/puzzlerunner/runner/internal/site/everybodycodes"
)

var all = []*site.Site{advent.Site, everybodycodes.Site}

// Of returns the site that has a calendar.
func Of(c *event.Calendar) *site.Site {
	return all[slices.IndexFunc(all, func(s *site.Site) bool { return s.Calendar == c })]
}
