// Package survey reads a repository of old solutions, and runs none of it. It finds the days,
// the programs that may solve each, and the files that may be their inputs.
package survey

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// maxFile is the size of the largest file that is looked at. The site's inputs are far smaller.
const maxFile = 8 << 20

// Survey is what a repository seems to hold.
type Survey struct {
	language.Repository
	Days []*Day // in order. One whose year nothing tells has the year 0, and one may have no program.

	// Lack says what to do if no day has a program.
	Lack error

	names naming.Reader
	dates map[string]naming.Date // by file
}

// A Day is all that a repository has for one puzzle.
type Day struct {
	Site      string // as in [event.Day]
	Year, Day int
	Programs  []Program // the likeliest first
	Data      []Data    // the likeliest to be the input first
	Notes     []string  // its documents and tests, which may state its answers
	// Advice is a `runner adopt --command` line that may start it, if it has code and no program of its own.
	Advice string

	code, tests []string
}

// Date returns the day's place in its site's calendar.
func (d *Day) Date() event.Day { return event.Day{Site: d.Site, Year: d.Year, Day: d.Day} }

// HasCode reports whether the day has source, which may still make no program.
func (d *Day) HasCode() bool { return len(d.code)+len(d.tests) > 0 }

// foreign matches the paths that hold no day of the owner's.
var foreign = lazy.Compile(`(?i)(?:^|/)(?:\.[^/]+|vendor|third_party|site-packages|cmake-build-[^/]*|` +
	`CMakeFiles|[^/]*(?:template|skeleton|boilerplate)[^/]*)(?:/|$)`)

func isOwn(file string) bool { return !foreign.In(file) }

// Take surveys a tree. A day whose path has no year gets that of one of the events that were asked for,
// or else the repository's own. If the user has told how a day starts, no other program is looked for.
func Take(tree *program.Tree, asked []event.Day, start *Start) *Survey {
	s := &Survey{dates: map[string]naming.Date{}}
	s.Repository = language.NewRepository(subset.Where(tree.Files, isOwn), reader(tree))
	s.names = naming.NewReader(s.Files)
	s.names = s.names.At(s.defaultSite(tree, asked))
	for _, file := range s.Files {
		s.dates[file] = s.names.Date(file)
	}
	defaultYears := map[string]int{}
	for _, c := range event.Calendars() {
		defaultYears[c.Day(0, 0).Site] = s.defaultYear(c, tree, asked)
	}
	s.findDays(defaultYears)
	if start != nil {
		s.follow(start, asked, defaultYears)
	} else {
		s.findPrograms()
		s.advise()
	}
	for _, d := range s.Days {
		for i, p := range d.Programs {
			d.Programs[i].Replace = slices.Concat(p.Replace, s.portablePaths(p, d))
		}
	}
	s.Days = slices.DeleteFunc(s.Days, func(d *Day) bool {
		return len(d.Programs) == 0 && (d.Year == 0 || slices.ContainsFunc(d.code, s.usesFramework))
	})
	return s
}

// reader reads each file once.
func reader(tree *program.Tree) func(file string) string {
	var known sync.Map
	return func(file string) string {
		if content, ok := known.Load(file); ok {
			return content.(string)
		}
		var content string
		if opened, err := disk.Open(tree.Abs(file)); err == nil {
			defer opened.Close()
			if stored, err := disk.ReadText(opened, maxFile); err == nil {
				content = stored.Text
			}
		}
		known.Store(file, content)
		return content
	}
}

func (s *Survey) findDays(defaultYears map[string]int) {
	days, others := map[event.Day]*Day{}, map[event.Day][]string{}
	for _, file := range s.Files {
		date := s.dates[file]
		k := event.Day{Site: date.Site, Year: cmp.Or(date.Year, defaultYears[date.Site]), Day: date.Day}
		if k.Day == 0 || k.Year > 0 && k.Check() != nil {
			continue
		}
		d := cmp.Or(days[k], &Day{Site: k.Site, Year: k.Year, Day: k.Day})
		switch days[k] = d; {
		case isTest(file):
			d.tests, others[k] = append(d.tests, file), append(others[k], file)
		case !language.IsSource(file):
			others[k] = append(others[k], file)
		default:
			d.code = append(d.code, file)
		}
	}
	for k, d := range days {
		s.sortFiles(d, others[k])
	}
	s.Days = slices.SortedFunc(maps.Values(days), func(a, b *Day) int { return event.Compare(a.Date(), b.Date()) })
}

var testName = lazy.Compile(`(?i)(?:^|/)(?:tests?|__tests__|benches)/|(?:^|[/_.-])(?:tests?|spec)\.\w+$|` +
	`(?:^|/)test_[^/]*$`)

func isTest(file string) bool {
	if path.Ext(file) == ".go" {
		return strings.HasSuffix(file, "_test.go")
	}
	return language.IsSource(file) && testName.In(file)
}
