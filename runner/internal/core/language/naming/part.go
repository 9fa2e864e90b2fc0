package naming

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

const partWord = `(?:^| )(?:[a-z]*part[ei]?|teil|pt|p|star|task|puzzle|problem|solution|solve|sol|answer|question|q|` +
	`ans|result|res|step|exercise|ex|challenge|level) ?`

var (
	namedPart  = lazy.Compile(partWord + `(0?[12]|one|two|ii|i|a|b)(?: |$)`)
	namedThird = lazy.Compile(partWord + `(?:0?3|three|iii|c)(?: |$)|(?:^| )third(?: part|$)`)
	ordinal    = lazy.Compile(`(?:^| )(first|second)(?: ?(?:part|star|half|puzzle|task|problem|question|solution|` +
		`answer)|$)|^(?:silver|gold|easy|hard)$`)
)

// Numeral returns the part that a word stands for, such as "2", "two", "b" or "second".
func Numeral(word string) int {
	switch strings.ToLower(word) {
	case "1", "01", "one", "i", "a", "first", "1st", "silver", "easy":
		return 1
	case "2", "02", "two", "ii", "b", "second", "2nd", "gold", "hard":
		return 2
	case "3", "03", "three", "iii", "c", "third", "3rd":
		return 3
	}
	return 0
}

// Number is like [Numeral] for a day of two parts.
func Number(word string) int { return Numeral(word) % 3 }

// Part returns the part that a name speaks of, as "solvePart2", "partOne" and "day3b" do. It is 0 for
// none, or for both. A third part counts only where no other does, since on a day of two its number
// means something else.
func Part(name string) int {
	if day, rest := namedDay(words(name)); day > 0 && partAfter(rest) > 0 {
		return partAfter(rest)
	}
	return partOfThree(words(name))
}

func partOfThree(w []string) int {
	if name := strings.Join(w, " "); namedThird.In(name) && !namedPart.In(name) {
		return 3
	}
	return partIn(w)
}

func partIn(w []string) int {
	name := strings.Join(w, " ")
	at := namedPart().FindStringSubmatchIndex(name)
	if at == nil {
		return Number(strings.Fields(ordinal().FindString(name) + " none")[0])
	}
	part := Number(name[at[2]:at[3]])
	if slices.ContainsFunc(strings.Fields(name[at[1]:]), func(word string) bool {
		return part == 1 && (word == "2" || word == "two")
	}) {
		return 0
	}
	return part
}

// partAfter reads what follows the day in a name, as in "day3-part2", "3_2" and "03b".
func partAfter(rest []string) int {
	if len(rest) == 1 && Number(rest[0]) > 0 {
		return Number(rest[0])
	}
	return partIn(rest)
}

// partInside reads the name of something in a day's folder, which may repeat the day.
func (r Reader) partInside(w []string, day int) int {
	if named, rest := namedDay(w); named == day {
		return partAfter(rest)
	}
	// On the first two days a number alone could be either, unless it is written as days are.
	if numbered, rest := r.numberedDay(w); numbered == day &&
		(day > 2 || len(rest) > 0 || strings.HasPrefix(w[len(w)-1], "0") || slices.Contains(dayOnly, w[0])) {
		return partAfter(rest)
	}
	if part := partIn(w); part > 0 || len(w) == 0 || len(w) > 1 && len(w[len(w)-1]) > 1 {
		return part
	}
	return Number(w[len(w)-1]) // as in "b" or "main2"
}

// dayOnly are the words before a number that never mean a part.
var dayOnly = []string{"d", "advent", "aoc", "dec", "december", "dia", "jour", "tag", "dag", "level"}
