package evidence

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// A Record is what one of a repository's files says of a day's answers.
type Record struct {
	File       string
	claims     map[string][]claim // by the text that could be an answer
	isAnswers  bool               // the file is there to hold them
	isComments bool               // it is what a program's comments say
	isPrinted  bool               // it is what a program once printed, and only the order of its lines tells their parts
}

type claim struct {
	part    int
	isPlain bool // its line says just that, where others only stand somewhere below the part's name
}

var (
	answersName = lazy.Compile(`(?i)^[^.]*(?:answer|solution|result|output|expected)[^.]*` +
		`(?:\.(?:txt|md|json|toml|ya?ml|[ct]sv))?$|` +
		`\.(?:out|ans|output|answers?)$`)
	savedOutput = lazy.Compile(`(?i)(?:^|[^a-z])(?:out|output|results?)(?:[^a-z]|$)`)
	vouched     = lazy.Compile(`(?i)answer|solution|expected|correct`)
	notReal     = lazy.Compile(`(?i)exa?m?ple|sample|too (?:high|low)|wrong|incorrect|\bnot\b`)
	partTag     = lazy.Compile(`(?i)(?:part|star|\bp)[ _-]?(1|2|3|one|two|three)(?:\b|_|(?-i:[A-Z]))`)
	word        = lazy.Compile(`-?[\pL\d]+(?:[,=-][\pL\d]+)*`)
	stating     = lazy.Compile(`(?i)^\W*(?:(?:answer|result|solution|is|was)\W+)*?(-?[\pL\d][\pL\d,=-]*)\W*$`)
	praise      = lazy.Compile(`(?i)your puzzle answer was`)
	saysSo      = lazy.Compile(`(?i)^\W*(?:answer|result|solution)\b`)
	comment     = lazy.Compile(`(?m)(?:^|(.*?)[ \t])(?://|#|--|/\*)(.*)`)
	cell        = lazy.Compile(`^[ \x60]*(\d{4,})[ \x60]*$`)
)

// ReadComments reads the comments in a program's source. One beside code that names a part is about that part.
func ReadComments(file, source string) Record {
	var lines []string
	for _, match := range comment().FindAllStringSubmatch(source, -1) {
		code, text := match[1], match[2]
		if tags := partTag.Groups(code); len(tags) == 1 && !notReal.In(code) && !strings.Contains(code, "test") {
			text = "part " + tags[0] + " " + text
		}
		lines = append(lines, text)
	}
	r := ReadRecord(file, strings.Join(lines, "\n"))
	r.isComments = true
	return r
}

// ReadRecord reads an answers or output file, a README or a test.
func ReadRecord(file, text string) Record {
	name := path.Base(file)
	r := Record{File: file, claims: map[string][]claim{}, isAnswers: answersName.In(name) && !notReal.In(file)}
	lines := subset.Where(strings.Split(text, "\n"), word.In)
	if r.isAnswers && len(lines) == 1 && !strings.ContainsFunc(text, unicode.IsLower) { // they stand side by side
		lines = word().FindAllString(text, -1)
	}
	const mostBare = 3 // a file with more lines than a day has parts is not just its answers
	isList := r.isAnswers && len(lines) <= mostBare && !partTag.In(text)
	if cells := subset.Where(strings.Split(text, "|"), cell.In); len(lines) == 1 && len(cells) == 2 { // a table's row
		lines, isList = cells, true
	}
	heading, turn := naming.Part(strings.TrimSuffix(name, path.Ext(name))), 0
	named := heading
	r.isPrinted = isList && named == 0 && savedOutput.In(name) && !vouched.In(name)
	for _, line := range lines {
		switch at := praise().FindStringIndex(line); {
		case notReal.In(line):
		case at != nil:
			turn++
			r.note(line[at[1]:], turn, true)
		case isList && (len(lines) > 1 || named > 0):
			turn++
			r.note(line, cmp.Or(named, turn), len(lines) == 1 || named == 0)
		default:
			heading = r.noteTagged(line, heading)
		}
	}
	return r
}

// noteTagged notes each stretch of a line for the part that is named before it, and returns the last such part.
func (r Record) noteTagged(line string, part int) int {
	done, isTagged := 0, false
	for _, at := range partTag().FindAllStringSubmatchIndex(line, -1) {
		r.note(line[done:at[0]], part, isTagged)
		done, isTagged, part = at[3], true, naming.Numeral(line[at[2]:at[3]])
	}
	r.note(line[done:], part, isTagged || part > 0 && saysSo.In(line))
	return part
}

func (r Record) note(text string, part int, mayState bool) {
	if stated := stating.Groups(text); mayState && stated != nil {
		answer := strings.TrimRight(stated[0], ",")
		r.claims[answer] = append(r.claims[answer], claim{part, true})
		return
	}
	for _, w := range word().FindAllString(text, -1) {
		if c := (claim{part: part}); !slices.Contains(r.claims[w], c) {
			r.claims[w] = append(r.claims[w], c)
		}
	}
}

var (
	namedDay    = lazy.Compile(`(?i)(?:day|quest)[ _-]?(\d\d?)(?:\D|$)`)
	numberedDay = lazy.Compile(`^\W*(?:20\d\d\W+)?(\d\d?)(?:\s*[|:.)"=,;]|[ \t]+\w)`)
	leadingYear = lazy.Compile(`(?i)^\W*(?:(?:advent of code|aoc|year|y)\W*)?(20[1-4]\d)\b`)
)

// Section returns what a text about many days says of one. Its days are named, or else numbered at the start of
// a line. A line that starts with a year says which the days from there on are in.
func Section(text string, year, day int) string {
	tag := numberedDay
	if namedDay.In(text) {
		tag = namedDay
	}
	var section strings.Builder
	inYear, inDay := year, 0
	for line := range strings.Lines(text) {
		// A number that stands alone under a day may be its answer.
		if named := leadingYear.Groups(line); named != nil && strings.Trim(line, " \t\r\n,") != named[0] {
			inYear, inDay = naming.Year(named[0]), 0
		}
		if at := tag().FindStringSubmatchIndex(line); at != nil {
			inDay, _ = strconv.Atoi(line[at[2]:at[3]]) // it is digits
			line = line[at[3]:]
		}
		if inYear == year && inDay == day {
			section.WriteString(line)
		}
	}
	return section.String()
}

// isTelling reports whether a text is too long to be in a record by chance.
func isTelling(text string) bool { return len(text) > 3 }

// supports reports whether the record has a text for a part. A mere mention counts only if the program agrees.
func (r Record) supports(part int, text string, agrees bool) bool {
	claims := r.claims[text]
	if slices.Contains(claims, claim{part, true}) {
		return r.isAnswers || isTelling(text) || agrees
	}
	isOthers := func(c claim) bool { return c.part != part }
	return agrees && isTelling(text) && claims != nil && !slices.ContainsFunc(claims, isOthers)
}

// states returns the one answer that the record plainly gives a part, or "". It must be about the input that gave some
// values, and not about an example. So it is an answers file, or it has one of those values, or it is a comment with a
// number as long as the program's answer.
func (r Record) states(part int, answer string, values []value) string {
	var stated []string
	for text, claims := range r.claims {
		if slices.Contains(claims, claim{part, true}) && (r.isAnswers || strings.ContainsAny(text, "0123456789")) {
			stated = append(stated, text)
		}
	}
	if len(stated) != 1 {
		return ""
	}
	isShared := func(v value) bool { return v.IsLive() && isTelling(v.Text) && r.claims[v.Text] != nil }
	isAsLong := r.isComments && len(stated[0]) == len(answer) && !strings.ContainsFunc(stated[0], unicode.IsLetter)
	if r.isAnswers || isAsLong || slices.ContainsFunc(values, isShared) {
		return stated[0]
	}
	return ""
}
