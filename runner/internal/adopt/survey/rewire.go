package survey

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
)

// A main that takes no day calls the one that was last worked on, or else each in turn. In any language,
// it is pointed at another by swapping the number in one day's lines, and dropping the other days' calls.

var (
	// dayNumber matches as in day06, d6, DAY = 6, runDay(6) and "inputs/06.txt". Its groups are the number
	// and what stands on each side.
	dayNumber = lazy.Compile(`(?i)((?:day|puzzle|\bd)[-_ ]?|day\w*(?: *(?::[\w &]*)?= *|\()["']?|["'][a-z_./]*/)` +
		`(\d\d?)(\D|$)`)
	imports    = lazy.Compile(`\b(?:import|require|include|use)\b`)
	callsDay   = lazy.Compile(`(?i)day_?\d+\w*(?:(?:\.|::)\w+)*\(`)
	endsAsData = lazy.Compile(`^[\w/-]*\.(?:txt|in|input)\b`)
	yearIn     = lazy.Compile(`(20[1-4]\d)`)
)

// dayLines are the lines of some code that speak of one day and no other, by that day.
type dayLines map[int][]string

func dayLinesOf(live string) dayLines {
	lines := dayLines{}
	for line := range strings.Lines(live) {
		var days []int
		for _, match := range dayNumber().FindAllStringSubmatch(line, -1) {
			day, _ := strconv.Atoi(match[2]) // it is two digits
			days = append(days, day)
		}
		if day := only(days); day > 0 {
			lines[day] = append(lines[day], strings.TrimRight(line, " \t\r\n"))
		}
	}
	return lines
}

// shapes returns a day's lines without its number.
func (l dayLines) shapes(day int) (shapes []string) {
	for _, line := range l[day] {
		shapes = append(shapes, dayNumber().ReplaceAllString(strings.TrimSpace(line), "$1#$3"))
	}
	return shapes
}

// unshared returns the lines whose shape no other day has, as it has an import's. It also reports whether
// several days have one that is a call.
func (l dayLines) unshared() (own dayLines, callsEach bool) {
	own, sharing := dayLines{}, map[string]int{}
	for day := range l {
		for _, shape := range slices.Compact(slices.Sorted(slices.Values(l.shapes(day)))) {
			sharing[shape]++
		}
	}
	for day := range l {
		for i, shape := range l.shapes(day) {
			if sharing[shape] == 1 {
				own[day] = append(own[day], l[day][i])
			} else if strings.Contains(shape, "(") && !imports.In(shape) {
				callsEach = true
			}
		}
	}
	return own, callsEach
}

// toChange returns the lines to change so that one day is called, and the day whose lines are to stay, renumbered.
func (l dayLines) toChange(day int) (lines dayLines, model int) {
	if own, callsEach := l.unshared(); len(own) == 1 && !callsEach {
		return own, slices.Collect(maps.Keys(own))[0]
	}
	// The first day that is called in the same way stands for this one, so that one entry serves both.
	for _, other := range slices.Sorted(maps.Keys(l)) {
		if slices.Equal(l.shapes(other), l.shapes(day)) {
			return l, other
		}
	}
	return nil, 0
}

// namesCode reports whether a line speaks of a day's code, and not only of its input or in a banner.
func namesCode(line string) bool {
	return imports.In(line) || callsDay.In(line) || !strings.ContainsAny(line, `"'`)
}

// rewiring returns the changes that make a main call one day alone, or nil if it names no day's code.
func (s *Survey) rewiring(p Program, d *Day) (changes [][2]string) {
	live := uncommented(p.Language, p.source)
	lines, model := dayLinesOf(live).toChange(d.Day)
	year, isClear := s.yearChange(live, d)
	choosesDay := len(lines) > 1 && p.Language.Arguments.In(live)
	if choosesDay || !isClear || !slices.ContainsFunc(lines[model], namesCode) {
		return nil
	}
	var swaps [][2]string
	for _, day := range slices.Sorted(maps.Keys(lines)) {
		for _, line := range lines[day] {
			text, unique := onlyAt(live, line)
			switch {
			case !unique:
				return nil
			case day == model:
				swaps = append(swaps, [2]string{text, s.renumbered(text, d)})
			default:
				changes = append(changes, dropping(text))
			}
		}
	}
	return slices.Concat(changes, swaps, year)
}

// renumbered writes a placeholder for each day's number in a line. It has two digits if the line shows that,
// or else the year's first day does, in the names of its code or of its data.
func (s *Survey) renumbered(line string, d *Day) string {
	isSibling := func(other *Day) bool { return other.Date().Event() == d.Date().Event() && other.HasCode() }
	sample := s.Days[slices.IndexFunc(s.Days, isSibling)]
	for _, at := range slices.Backward(dayNumber().FindAllStringSubmatchIndex(line, -1)) {
		before, start, end := line[at[2]:at[3]], at[4], at[5]
		names := strings.Join(sample.code, "\n") + s.text(sample.code)
		if endsAsData.In(line[end:]) {
			names = strings.Join(sample.dataFiles(), "\n")
		}
		padded, hole := fmt.Sprintf("%s%02d", before, sample.Day), "{day}"
		if line[start] == '0' || end-start == 2 && strings.Contains(strings.ToLower(names), strings.ToLower(padded)) {
			hole = "{day02}"
		}
		line = line[:start] + hole + line[end:]
	}
	return line
}

// yearChange returns the change that points a main at a day's year, if it names another of the repository's.
// It is not clear what a main would call that names several.
func (s *Survey) yearChange(live string, d *Day) (changes [][2]string, isClear bool) {
	named := subset.Where(yearIn.Groups(live), func(year string) bool {
		return slices.ContainsFunc(s.Days, func(d *Day) bool { return d.HasCode() && fmt.Sprint(d.Year) == year })
	})
	if year := only(named); year != "" && year != fmt.Sprint(d.Year) {
		changes = [][2]string{{year, "{year}"}}
	}
	return changes, named == nil || only(named) != ""
}
