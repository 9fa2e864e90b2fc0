package naming

import "example.com/puzzlerunner/runner/internal/core/event"

// Registered reads the name that a puzzle is registered under, such as "day3", "aoc22_d03" or "2022-3b", as that of
// a day at the site that it names, or else at the given one. Other puzzles stand beside the days, so it
// takes less than a path's reader does: "8-queens" and "problem8" are no days.
func Registered(puzzle string, site *event.Calendar) Date {
	date := Reader{dayWords: map[string]bool{"d": true}, site: site}.Date(puzzle + ".go")
	if w := words(puzzle); date.Day == 0 || date.Year+date.Part == 0 && len(w) > 1 && dayNumber(w[0]) > 0 {
		return Date{}
	}
	return date
}
