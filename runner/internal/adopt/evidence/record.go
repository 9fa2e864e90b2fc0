package evidence

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// A Record is what one of a repository's files says of a day's answers.
type Record struct {
	File      string
	claims    map[string][]claim // by the text that could be an answer
	isAnswers bool               // the file is there to hold them
}

type claim struct {
	part    int
	isPlain bool // its line says just that, where others only stand somewhere below the part's name
}

var (
	answersName = lazy.Compile(`(?i)^[^.]*(?:answer|solution|result|output|expected)[^.]*(?:\.(?:txt|md))?$|` +
		`\.(?:out|ans|output|answers?)$`)
	notReal = lazy.Compile(`(?i)exa?m?ple|sample|too (?:high|low)|wrong|incorrect|\bnot\b`)
	partTag = lazy.Compile(`(?i)(?:part|star|\bp)[ _-]?(1|2|3|one|two|three)(?:\b|_|(?-i:[A-Z]))`)
	word    = lazy.Compile(`-?[\pL\d]+(?:[,=-][\pL\d]+)*`)
	stating = lazy.Compile(`(?i)^\W*(?:(?:answer|result|solution|is|was)\W+)*?(-?[\pL\d][\pL\d,=-]*)\W*$`)
	praise  = lazy.Compile(`(?i)your puzzle answer was`)
	dayTag  = lazy.Compile(`(?i)\b(?:day|quest)[ _-]?(\d\d?)|^\W*(\d\d?)\s*[|:.)]`)
)

// ReadRecord reads an answers or output file, a README, a test, or a program's comments.
func ReadRecord(file, text string) Record {
	name := path.Base(file)
	r := Record{File: file, claims: map[string][]claim{}, isAnswers: answersName.In(name) && !notReal.In(file)}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if r.isAnswers && len(lines) == 1 && !strings.ContainsFunc(text, unicode.IsLetter) { // they stand side by side
		lines = word().FindAllString(text, -1)
	}
	const mostBare = 3 // a file with more lines than a day has parts is not just its answers
	isList := r.isAnswers && len(lines) <= mostBare && !partTag.In(text)
	heading, turn := naming.Part(strings.TrimSuffix(name, path.Ext(name))), 0
	named := heading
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
	r.note(line[done:], part, isTagged)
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

// Section returns what a text about many days says of one.
func Section(text string, day int) string {
	var section strings.Builder
	current := 0
	for line := range strings.Lines(text) {
		if tag := dayTag().FindStringSubmatch(line); tag != nil {
			current, _ = strconv.Atoi(cmp.Or(tag[1:]...)) // it is digits
			line = strings.Replace(line, tag[0], "", 1)
		}
		if current == day {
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

// states returns the one answer that the record plainly gives a part, or "". It must be about the input that gave
// some values: it is an answers file, or it has one of them.
func (r Record) states(part int, values []value) string {
	var stated []string
	for text, claims := range r.claims {
		if slices.Contains(claims, claim{part, true}) && (r.isAnswers || strings.ContainsAny(text, "0123456789")) {
			stated = append(stated, text)
		}
	}
	isShared := func(v value) bool { return v.IsLive() && isTelling(v.Text) && r.claims[v.Text] != nil }
	if len(stated) != 1 || !r.isAnswers && !slices.ContainsFunc(values, isShared) {
		return ""
	}
	return stated[0]
}
