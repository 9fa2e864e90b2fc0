// Package naming reads years, days and parts from the names that people give
// to their folders, files and functions.
package naming

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// A Date is what a path says of the puzzle that it belongs to. What it does not say is 0.
type Date struct {
	Site            string // as in [event.Day]
	Year, Day, Part int
	DayPath         string // the start of the path, up to the element that names the day
}

// FirstYear is that of the first Advent of Code.
const FirstYear = 2015

const lastDay = 25

var (
	word      = lazy.Compile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\d+`)
	shortYear = lazy.Compile(`(?i)(?:^|[^a-z])(?:aoc|y|year|adventofcode|advent-of-code)[-_ ]?(\d\d)(?:\D|$)`)
	longYear  = lazy.Compile(`(?:^|\D)(20[1-4]\d)(?:\d\d)?(?:\D|$)`)
)

// words splits a name at punctuation, capitals and digits, and lowers it.
func words(name string) []string {
	found := word().FindAllString(name, -1)
	for i := range found {
		found[i] = strings.ToLower(found[i])
	}
	return found
}

// Year returns the first year in a name, such as "aoc-2022" or "y22".
func Year(name string) int {
	for _, digits := range slices.Concat(longYear.Groups(name), shortYear.Groups(name)) {
		if year, _ := strconv.Atoi(digits); 2000+year%100 >= FirstYear && year%100 < 50 {
			return 2000 + year%100
		}
	}
	return 0
}

// A Reader dates the paths of one repository.
type Reader struct {
	dayWords map[string]bool // which stand before a day's number
	site     *event.Calendar // of the paths that name none; nil for the bare one
}

// NewReader learns a repository's word for a day: any that its paths put before several numbers.
func NewReader(paths []string) Reader {
	const several = 3
	r := Reader{dayWords: map[string]bool{}}
	for _, known := range append([]string{"puzzle", "problem", "input", "in"}, dayOnly...) {
		r.dayWords[known] = true
	}
	numbers := map[string]map[int]bool{}
	for _, file := range paths {
		for element := range strings.SplitSeq(file, "/") {
			if w := undated(element); len(w) > 1 && dayNumber(w[1]) > 0 {
				if numbers[w[0]] == nil {
					numbers[w[0]] = map[int]bool{}
				}
				numbers[w[0]][dayNumber(w[1])] = true
				r.dayWords[w[0]] = r.dayWords[w[0]] || len(numbers[w[0]]) >= several && !slices.Contains(notDays, w[0])
			}
		}
	}
	return r
}

// notDays are words that people number, and never mean a day by.
var notDays = []string{"part", "week", "v", "output", "out", "frame", "image"}

// Date reads a path. The word "day" beats any other sign of one, and otherwise the first sign counts.
func (r Reader) Date(file string) (date Date) {
	if c := cmp.Or(SiteOf(file), r.site); c != nil && !c.Bare {
		return r.dateAt(c, file)
	}
	elements := strings.Split(strings.TrimSuffix(file, path.Ext(file)), "/")
	for _, element := range elements {
		if date.Year == 0 {
			date.Year = Year(element)
		}
	}
	for _, find := range []func([]string) (int, []string){namedDay, r.numberedDay} {
		for i, element := range elements {
			day, rest := find(undated(element))
			if day == 0 {
				continue
			}
			date.Day, date.DayPath = day, strings.Join(strings.Split(file, "/")[:i+1], "/")
			date.Part = partAfter(rest)
			for _, inner := range elements[i+1:] {
				if part := r.partInside(undated(inner), day); part > 0 {
					date.Part = part
				}
			}
			return date
		}
	}
	return date
}

// undated returns the words of a name without its year. A year and day may be run together, as in 202203.
func undated(name string) []string {
	w, year := words(name), Year(name)
	for i, digits := range w {
		if rest, ok := strings.CutPrefix(digits, strconv.Itoa(year)); year > 0 &&
			(ok || digits == strconv.Itoa(year%100)) {
			if ok && rest != "" {
				return slices.Replace(w, 0, i+1, rest)
			} else if i == len(w)-1 && i > 0 && dayNumber(w[i-1]) > 0 {
				return w[:i]
			}
			return w[i+1:]
		}
	}
	return w
}

func dayNumber(word string) int {
	if n, err := strconv.Atoi(word); err == nil && n <= lastDay && len(word) <= 3 {
		return n
	}
	return 0
}

// namedDay finds "day 3" or "daythree", and returns the words after it.
func namedDay(w []string) (day int, rest []string) {
	for i, word := range w {
		before, after, found := strings.Cut(word, "day")
		if !found {
			continue
		}
		if after == "" && i+1 < len(w) && dayNumber(w[i+1]) > 0 {
			return dayNumber(w[i+1]), w[i+2:]
		}
		if day, rest := spelled(append([]string{after}, w[i+1:]...)); day > 0 && before == "" {
			return day, rest
		}
	}
	return 0, nil
}

// numberedDay finds a name that starts with a number, or with the repository's word for a day and a number.
func (r Reader) numberedDay(w []string) (day int, rest []string) {
	if len(w) > 1 && r.dayWords[w[0]] {
		w = w[1:]
	}
	if len(w) > 0 && dayNumber(w[0]) > 0 {
		return dayNumber(w[0]), w[1:]
	}
	if day, rest := spelled(w); len(rest) == 0 {
		return day, nil
	}
	return 0, nil
}

var numerals = strings.Fields(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
	sixteen seventeen eighteen nineteen twenty twentyone twentytwo twentythree twentyfour twentyfive`)

// spelled reads a day in words, which may be run together with what follows.
func spelled(w []string) (day int, rest []string) {
	all := strings.Join(w, "")
	for i, numeral := range slices.Backward(numerals) {
		if after, ok := strings.CutPrefix(all, numeral); ok {
			return i + 1, words(after)
		}
	}
	return 0, nil
}
