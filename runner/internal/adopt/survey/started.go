package survey

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// follow makes the days those that the user's start serves, and gives each that one program.
func (s *Survey) follow(start *Start, asked []event.Day, defaultYears map[string]int) {
	surveyed, events := map[event.Day]*Day{}, map[event.Day]bool{}
	for _, d := range s.Days {
		surveyed[d.Date()], events[d.Date().Event()] = d, true
	}
	if len(asked) > 0 && !start.uses("{year}") {
		clear(events)
	}
	for _, date := range asked {
		events[date.Event()] = true
	}
	if len(events) == 0 {
		events[event.Day{Year: defaultYears[""]}] = true
	}
	t := starter{Survey: s, Start: start, defaultYears: defaultYears, shared: map[string]Code{}}
	var days []*Day
	for _, year := range slices.SortedFunc(maps.Keys(events), event.Compare) {
		var all []*Day
		for _, date := range year.Days() {
			all = append(all, cmp.Or(surveyed[date], &Day{Site: date.Site, Year: date.Year, Day: date.Day}))
		}
		days = append(days, t.daysOf(all)...)
	}
	s.Days = days
	s.Lack = errors.New("no day has the file that --command or --build names; " +
		"paths start at the top folder, {day} stands for 3, and {day02} for 03")
	// One year's code would answer another's input, and wrongly.
	dispatched := subset.Where(days, func(d *Day) bool { return d.Programs[0].Kind == Dispatcher })
	if n := len(dispatched); n > 0 && dispatched[0].Year != dispatched[n-1].Year && !start.uses("{year}") {
		s.Days, s.Lack = nil, fmt.Errorf("there are several years here, and --command names none; "+
			"put {year} in it, or name one, as in `runner adopt %s`", dispatched[n-1].Date().Event())
	}
}

// A starter makes programs of a start.
type starter struct {
	*Survey
	*Start
	defaultYears map[string]int
	shared       map[string]Code // by extension
}

// daysOf returns those of a year's days that there are, with their programs. The files that the placeholders name
// tell that. For a dispatcher the days' code or inputs do, or else every day is tried.
func (t starter) daysOf(year []*Day) []*Day {
	words := slices.Concat(t.command.words, t.build.words)
	named := subset.Where(words, func(word string) bool {
		return namesDay.In(word) && slices.ContainsFunc(year, func(d *Day) bool { return t.match(word, d, 1) != "" })
	})
	if at := slices.IndexFunc(named, couldBeSource); at >= 0 {
		for _, d := range year {
			t.addPrograms(d, named[at])
		}
		return subset.Where(year, func(d *Day) bool { return d.Programs != nil })
	}
	if slices.ContainsFunc(words, func(word string) bool { return namesDay.In(word) && language.IsSource(word) }) {
		return nil
	}
	days := subset.Where(year, (*Day).HasCode)
	if days == nil {
		days = subset.Where(year, func(d *Day) bool { return d.Data != nil })
	}
	if days == nil {
		days = year
	}
	for _, d := range days {
		t.addPrograms(d, "")
	}
	return days
}

// couldBeSource reports whether a word that names files is more than a day's number or its input.
func couldBeSource(word string) bool { return looksLikePath(word) && !looksLikeData(word) }

func looksLikePath(word string) bool { return strings.Contains(word, "/") || path.Ext(word) != "" }

func looksLikeData(word string) bool {
	extension := path.Ext(word)
	isNamed := extension != "" && dataExtension.In(extension) || inputName.In(path.Base(word))
	return isNamed && looksLikePath(word) && !strings.HasPrefix(word, "-")
}

// match returns the file or folder that a word names for a part, or "".
func (t starter) match(word string, d *Day, part int) string {
	fill := func(word string) string { return pathIn(word, d, part) }
	found := fill(word)
	if !t.Has(found) && !t.HasFolder(found) {
		at := slices.IndexFunc(t.Files, func(file string) bool { return program.SourceMatches(word, fill, file) })
		if at < 0 {
			return ""
		}
		found = t.Files[at]
	}
	year := cmp.Or(t.names.Date(found).Year, t.defaultYears[d.Site])
	if year != d.Year && !strings.Contains(word, "{year}") {
		return ""
	}
	return found
}

// pathIn returns a word as a path from the top, for a part of a day.
func pathIn(word string, d *Day, part int) string {
	return path.Clean(strings.TrimPrefix(ForPart(forDay(word, d.Date()), part), "{top}/"))
}

// inputsNamed returns the day's data that the command names for a part, whether or not it is in the repository.
func (t starter) inputsNamed(d *Day, part int) (files []string) {
	for _, word := range t.command.words[1:] {
		file := pathIn(word, d, part)
		isMissing := namesDay.In(word) && looksLikeData(word) && !t.HasFolder(file) && !language.IsSource(file)
		if slices.Contains(d.dataFiles(), file) || isMissing && filepath.IsLocal(file) && !strings.Contains(file, "*") {
			files = append(files, file)
		}
	}
	return files
}

// ForPart fills in the placeholder of a part.
func ForPart(text string, part int) string {
	return strings.ReplaceAll(text, "{part}", fmt.Sprint(part))
}

// addPrograms gives a day its program, or one for each part if the start names that. The source is the word that
// names the day's code, and is empty for a dispatcher.
func (t starter) addPrograms(d *Day, source string) {
	parts := []int{0}
	if t.uses("{part}") {
		parts = []int{1, 2, 3}[:d.Date().Parts()]
	}
	for _, part := range parts {
		found := language.Program{Part: part}
		found.Build, found.Command = t.build.args(source), t.command.args(source)
		kind, own := Plain, d.code
		if source == "" {
			kind, found.Source, found.Code = Dispatcher, ".", t.dispatcherOf(d)
			if d.code != nil { // its input is no source, since a clone may lack that
				found.Source = t.dates[d.code[0]].DayPath
			}
		} else if place := t.match(source, d, part); place != "" {
			found.Source = path.Clean(strings.TrimPrefix(source, "{top}/"))
			found.Code = append(subset.Where(own, func(file string) bool { return program.Within(file, place) }), place)
			d.Data = subset.Where(d.Data, func(data Data) bool { return data.Path != place })
		} else {
			continue
		}
		p := t.sourcesFor(found.Code[0], d).completed(d, kind, found, own)
		p.Given, p.Likely, p.Named = true, p.likelyPart(), t.inputsNamed(d, part)
		d.Programs = append(d.Programs, p)
	}
}

// dispatcherOf returns the files that the start names, then the day's own, and last the command itself.
func (t starter) dispatcherOf(d *Day) (files []string) {
	for _, word := range slices.Concat(t.command.words, t.build.words) {
		if place := path.Clean(word); t.Has(place) {
			files = append(files, place)
		} else {
			files = append(files, subset.Where(t.FilesIn(place), language.IsSource)...)
		}
	}
	return slices.Concat(slices.DeleteFunc(files, isTest), d.code, []string{path.Base(t.command.words[0])})
}

// sourcesFor returns the language of a main file, with the code that the days share in it and in the day's own.
func (t starter) sourcesFor(main string, d *Day) sources {
	lang := language.OfAny(main)
	extensions := []string{path.Ext(main), path.Ext(slices.Concat(d.code, []string{main})[0])}
	key := strings.Join(extensions, " ")
	if _, isKnown := t.shared[key]; !isKnown {
		t.shared[key] = t.code(lang, subset.Where(t.Files, func(file string) bool {
			return t.dates[file].Day == 0 && language.IsSource(file) && slices.Contains(extensions, path.Ext(file))
		}))
	}
	return sources{Survey: t.Survey, lang: lang, shared: t.shared[key]}
}
