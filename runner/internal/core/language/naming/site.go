package naming

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// The paths of a site other than the bare one are read by the words that its calendar gives.

// SiteOf returns the site that a path or a name speaks of: by its title or its key, or by a word for
// a day that is its alone. It is nil if there is none. The bare site's "day" is used for every site's.
func SiteOf(name string) *event.Calendar {
	w, elements := words(name), strings.Split(name, "/")
	for _, c := range event.Calendars() {
		startsWithKey := func(element string) bool {
			return slices.Index(words(element), c.Key) == 0 && !strings.HasPrefix(element, c.Key+".")
		}
		if isTitled(w, c) || slices.ContainsFunc(elements, startsWithKey) {
			return c
		}
	}
	for _, c := range event.Calendars() {
		if !c.Bare && numberAfter(w, c.Unit) >= 0 {
			return c
		}
	}
	return nil
}

// SitesIn returns the sites whose titles stand in some text.
func SitesIn(text string) []*event.Calendar {
	w := words(text)
	return subset.Where(event.Calendars(), func(c *event.Calendar) bool { return isTitled(w, c) })
}

func isTitled(w []string, c *event.Calendar) bool {
	return strings.Contains(strings.Join(w, ""), strings.Join(words(c.Title), ""))
}

// At returns a reader that takes the paths that name no site for one's.
func (r Reader) At(site *event.Calendar) Reader {
	r.site = site
	return r
}

// numberAfter returns the place of the first of some words that a day's number follows, or -1.
func numberAfter(w []string, before ...string) int {
	for i := 1; i < len(w); i++ {
		if dayNumber(w[i]) > 0 && slices.Contains(before, w[i-1]) {
			return i - 1
		}
	}
	return -1
}

// dateAt is [Reader.Date] for a site that is not the bare one.
func (r Reader) dateAt(c *event.Calendar, file string) Date {
	date := Date{Site: c.Day(0, 0).Site}
	var elements [][]string
	for element := range strings.SplitSeq(strings.TrimSuffix(file, path.Ext(file)), "/") {
		elements = append(elements, words(element))
		date.Year = cmp.Or(date.Year, Year(element))
	}
	date.Year = takeEvent(c, elements, date.Year)

	dayWords := append([]string{c.Unit, "day"}, c.DayWords...)
	dayAt := slices.IndexFunc(elements, func(w []string) bool { return numberAfter(w, dayWords...) >= 0 })
	if dayAt >= 0 {
		w := elements[dayAt]
		date.Day = dayNumber(w[numberAfter(w, dayWords...)+1])
	} else if dayAt = slices.IndexFunc(elements, r.namesDay); dayAt >= 0 {
		date.Day, elements[dayAt] = r.numberedDay(elements[dayAt])
	}
	date.DayPath = strings.Join(strings.Split(file, "/")[:dayAt+1], "/")

	for i, w := range elements {
		if at := numberAfter(w, dayWords...); at >= 0 && dayNumber(w[at+1]) == date.Day {
			w = w[at+2:]
		}
		part := partOfThree(w)
		if part == 0 && i >= dayAt && len(w) > 0 && !strings.HasPrefix(w[len(w)-1], "0") &&
			(len(w) == 1 || len(w[len(w)-1]) == 1) {
			part = Numeral(w[len(w)-1]) // as in "3_2", "03b" or "notes2"
		}
		date.Part = cmp.Or(part, date.Part)
	}
	return date
}

// takeEvent removes what a path's elements say of the event, and returns that: its year, or else a
// small number after a word for one.
func takeEvent(c *event.Calendar, elements [][]string, year int) (number int) {
	eventWords := append([]string{c.Key}, c.EventWords...)
	for i, w := range elements {
		if at := slices.Index(w, strconv.Itoa(year)); at >= 0 {
			elements[i] = w[at+1:]
		} else if at := numberAfter(w, eventWords...); at >= 0 && year == 0 &&
			(number == 0 || number == dayNumber(w[at+1])) {
			number, elements[i] = dayNumber(w[at+1]), w[at+2:]
		} else if next := i + 1; year+number == 0 && next+1 < len(elements) && len(w) == 1 &&
			slices.Contains(eventWords, w[0]) && len(elements[next]) == 1 && dayNumber(elements[next][0]) > 0 {
			number, elements[next] = dayNumber(elements[next][0]), nil // as in "stories/1/quest2"
		}
	}
	return cmp.Or(year, number)
}

// ForAnyPart returns a path that tells its part by a digit, with a placeholder for that digit, and the
// part. Any other stays as it is.
func (r Reader) ForAnyPart(file string) (pattern string, part int) {
	date := r.Date(file)
	other := date.Part%2 + 1
	for at := len(file) - 1; at >= 0 && date.Part > 0; at-- {
		if file[at:at+1] == strconv.Itoa(date.Part) && r.Date(file[:at]+strconv.Itoa(other)+file[at+1:]).Part == other {
			return file[:at] + "{part}" + file[at+1:], date.Part
		}
	}
	return file, date.Part
}

// namesDay reports whether some words hold the number of a day.
func (r Reader) namesDay(words []string) bool {
	day, _ := r.numberedDay(words)
	return day > 0
}
