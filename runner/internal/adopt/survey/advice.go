package survey

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// advise gives the days that have code and no program of their own a line that may start them.
// Those of one year and one language get the same.
func (s *Survey) advise() {
	type kind struct {
		year      event.Day
		extension string
	}
	groups := map[kind][]*Day{}
	for _, d := range s.Days {
		if len(d.code) > 0 && !slices.ContainsFunc(d.Programs, func(p Program) bool { return p.Kind == Plain }) {
			k := kind{d.Date().Event(), path.Ext(d.code[0])}
			groups[k] = append(groups[k], d)
		}
	}
	for k, days := range groups {
		advice := s.adviceFor(days, k.extension)
		for _, d := range days {
			d.Advice = advice
		}
	}
	s.Lack = errors.New("found no day's program, which must have the day's number in its path, as day03 has; " +
		"or say how a day starts, as in `runner adopt 2024 --command './solve {day}'`")
	if at := slices.IndexFunc(s.Days, func(d *Day) bool { return d.Advice != "" }); at >= 0 {
		s.Lack = fmt.Errorf("found no day's program that it can start, though there is %s; "+
			"say how, correcting this if need be:\n  %s", s.Days[at].code[0], s.Days[at].Advice)
	}
}

func (s *Survey) adviceFor(days []*Day, extension string) string {
	// The third day shows whether numbers have two digits, and its own is no part's.
	d := days[min(2, len(days)-1)]
	var undated []string
	for _, file := range s.Files {
		if path.Ext(file) == extension && s.dates[file].Day == 0 && !isTest(file) && !toolName.In(file) {
			undated = append(undated, file)
		}
	}
	p := language.Suggest(s.Repository, slices.Concat(d.code, undated))
	if at := slices.IndexFunc(d.Programs, func(p Program) bool { return p.Kind == Dispatcher }); at >= 0 {
		p = d.Programs[at].Program
	}
	date := s.dates[p.Code[0]]
	if date.Day == 0 {
		p.Command = append(slices.Clone(p.Command), "{day}")
	}
	line := func(words []string) string {
		var quoted []string
		for _, word := range swapped(words, "{source}", p.Source) {
			if word = withPlaceholders(word, date.Day, date.Part); strings.ContainsAny(word, " '\"$&();<>|\\`#") {
				word = quote(word)
			}
			quoted = append(quoted, word)
		}
		return quote(strings.Join(quoted, " "))
	}
	year := d.Date().Event()
	if year.Year == 0 {
		year = year.SomeEvent()
	}
	advice := fmt.Sprint("runner adopt ", year)
	if len(p.Build) > 0 {
		advice += " --build " + line(p.Build)
	}
	return advice + " --command " + line(p.Command)
}

// quote makes a text one word for a shell.
func quote(text string) string {
	quoted, _ := syntax.Quote(text, syntax.LangBash) // it fails only for a byte that no path holds
	return quoted
}

var number = lazy.Compile(`\d+`)

// withPlaceholders writes a word of one day's command for any day. The number in -O2 or python3 stays.
func withPlaceholders(word string, day, part int) string {
	if day == 0 || strings.HasPrefix(word, "-") || word == "python3" {
		return word
	}
	hasDay := false
	return number().ReplaceAllStringFunc(word, func(digits string) string {
		switch n, _ := strconv.Atoi(digits); {
		case n == part && hasDay && len(digits) == 1:
			return "{part}"
		case n != day:
			return digits
		case len(digits) == 2:
			hasDay = true
			return "{day02}"
		}
		hasDay = true
		return "{day}"
	})
}
