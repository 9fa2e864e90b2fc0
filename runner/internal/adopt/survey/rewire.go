package survey

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// A main that takes no day calls the one that was last worked on, or else each in turn. In any language,
// it is pointed at another by swapping the number in one day's lines, and dropping the other days' calls.

var (
	// dayNumber matches as in day06, d6, DAY = 6, runDay(6) and "inputs/06.txt". Its groups are the number
	// and what stands on each side.
	dayNumber = lazy.Compile(`(?i)((?:day|puzzle|\bd)[-_ ]?|day\w*(?: *(?::[\w &]*)?= *|\()["']?|/)(\d\d?)(\D|$)`)
	imports   = lazy.Compile(`\b(?:import|require|include|use)\b`)
	namesData = lazy.Compile(`(?i)\.(?:txt|in)\b|input.*["']`)
	callsDay  = lazy.Compile(`(?i)day_?\d+\w*(?:(?:\.|::)\w+)*\(`)
	divides   = lazy.Compile(`[\w)]/\d+\s*[-+*);,]`)
	yearIn    = lazy.Compile(`(20[1-4]\d)`)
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
		if day := only(days); day > 0 && !divides.In(line) {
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

// rewiring returns the changes that make a main call one day alone, or nil if it names no day's code.
func (s *Survey) rewiring(p Program, d *Day) (changes [][2]string) {
	live := uncommented(p.Language, p.source)
	lines := dayLinesOf(live)
	days := slices.Sorted(maps.Keys(lines))
	sharing := map[string]int{} // how many lines have each shape
	for _, day := range days {
		for _, shape := range slices.Compact(slices.Sorted(slices.Values(lines.shapes(day)))) {
			sharing[shape]++
		}
	}
	// A line that several days have, such as an import, is left as it is, unless the days are called in turn.
	own, callsEach := dayLines{}, false
	for _, day := range days {
		for i, shape := range lines.shapes(day) {
			if sharing[shape] == 1 {
				own[day] = append(own[day], lines[day][i])
			} else if strings.Contains(shape, "(") && !imports.In(shape) {
				callsEach = true
			}
		}
	}
	model := only(slices.Collect(maps.Keys(own)))
	if callsEach || len(own) > 1 {
		if lines[d.Day] == nil || p.Language.Arguments.In(live) {
			return nil
		}
		// The first day that is called in the same way stands for this one, so that one entry serves both.
		isAlike := func(day int) bool { return slices.Equal(lines.shapes(day), lines.shapes(d.Day)) }
		model, own = days[slices.IndexFunc(days, isAlike)], lines
	}
	namesCode := func(line string) bool { return !namesData.In(line) || imports.In(line) || callsDay.In(line) }
	year, isClear := s.yearChange(live, d)
	if !isClear || !slices.ContainsFunc(own[model], namesCode) {
		return nil
	}
	var swaps [][2]string
	for _, day := range days {
		for _, line := range own[day] {
			text, unique := onlyAt(live, line)
			switch {
			case !unique:
				return nil
			case day == model:
				swaps = append(swaps, [2]string{text, s.renumbered(text, d)})
			default:
				changes = append(changes, [2]string{text, strings.Replace(text, strings.TrimSpace(text), "", 1)})
			}
		}
	}
	return slices.Concat(changes, swaps, year)
}

// renumbered writes a placeholder for each day's number in a line. It has two digits if the line shows that,
// or else the names that the day has.
func (s *Survey) renumbered(line string, d *Day) string {
	names := strings.ToLower(strings.Join(slices.Concat(d.code, d.dataFiles()), "\n") + s.text(d.code))
	return dayNumber().ReplaceAllStringFunc(line, func(found string) string {
		match := dayNumber().FindStringSubmatch(found)
		before, number, after := match[1], match[2], match[3]
		isPadded := len(number) == 2 && strings.Contains(names, fmt.Sprintf("%s%02d", strings.ToLower(before), d.Day))
		if number[0] == '0' || isPadded {
			return before + "{day02}" + after
		}
		return before + "{day}" + after
	})
}

// yearChange returns the change that points a main at a day's year, if it names another of the repository's.
// It is not clear what a main would call that names several.
func (s *Survey) yearChange(live string, d *Day) (changes [][2]string, isClear bool) {
	named := where(yearIn.Groups(live), func(year string) bool {
		return slices.ContainsFunc(s.Days, func(d *Day) bool { return d.HasCode() && fmt.Sprint(d.Year) == year })
	})
	if year := only(named); year != "" && year != fmt.Sprint(d.Year) {
		changes = [][2]string{{year, "{year}"}}
	}
	return changes, named == nil || only(named) != ""
}
