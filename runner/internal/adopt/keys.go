package adopt

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// A key is one of an entry's that adopting writes.
type key struct {
	name   string
	part   int  // the only one that it bears on, or 0
	isPath bool // a number in it is likely to be the day
	isOwn  bool // it holds for one day, so no other may inherit it
	site   *event.Calendar
}

// keys returns those that adopting writes for a site.
func keys(site *event.Calendar) []key {
	all := []key{
		{name: "source", isPath: true}, {name: "build"}, {name: "command"}, {name: "dir", isPath: true}, {name: "env"},
		{name: "input", isPath: true}, {name: "compiled-in"}, {name: "final-newline"}, {name: "final-blank-line"},
		{name: "crlf"}, {name: "stream"},
		{name: "answer1", part: 1}, {name: "answer2", part: 2}, {name: "answer3", part: 3},
		{name: "input-in-source", isOwn: true}, {name: "replace"}, {name: "add"}, {name: "pending"},
	}
	for i := range all {
		all[i].site = site
	}
	return all
}

// line writes the key's line of runner.toml. Entries that mean the same by the key give the same line.
func (k key) line(p config.Entry) string {
	p = p.Over(config.Defaults())
	p.Dir = path.Clean(p.Dir)
	p.FinalNewline = cmp.Or(p.FinalNewline, &k.site.FinalNewline)
	p.Pending = new(config.IsOn(p.Pending))
	pick := config.Pick(p.Pick(k.part))
	if pick.Stream == p.Stream {
		pick.Stream = ""
	}
	p.Answer1, p.Answer2, p.Answer3 = &pick, &pick, &pick
	return cmp.Or(p.Line(k.name), k.name+` = ""`) // a source has no default
}

// filled returns a key's line for one part, without the placeholders of its date.
func (k key) filled(p config.Entry, part *catalog.Part) string {
	return program.Placeholders(part).Replace(k.line(p))
}

// number matches one in a line, or what looks like one and is no day or part.
var number = lazy.Compile(`nth = -?\d+|\{day02\}|\d+`)

// forms returns some ways to write a part's line with placeholders, the likeliest to fit days to come first.
// They need not be all, since a line that is clear on one day is tried on the others too.
func (k key) forms(e config.Entry, part *catalog.Part) []string {
	line, day := k.line(e), part.Puzzle.Day
	if k.isOwn {
		return []string{line}
	}
	with := func(dayHole string, partHole bool) string {
		hasDay := dayHole == ""
		return k.name + number().ReplaceAllStringFunc(line[len(k.name):], func(digits string) string {
			switch {
			case partHole && digits == strconv.Itoa(part.Number) && (hasDay || day != part.Number):
				return "{part}"
			case dayHole == "" || strings.TrimPrefix(digits, "0") != strconv.Itoa(day):
				return digits
			}
			if hasDay = true; day < 10 { // its number shows how many digits a day has
				return []string{"{day}", "{day02}"}[len(digits)-1]
			}
			return dayHole
		})
	}
	dayHoles := []string{"", "{day02}", "{day}"}
	if k.isPath {
		dayHoles = []string{"{day02}", "{day}", ""}
	}
	var forms []string
	for _, partHole := range []bool{false, k.part == 0} {
		for _, dayHole := range dayHoles {
			forms = append(forms, with(dayHole, partHole))
		}
	}
	return subset.Distinct(forms)
}

// misfit returns a function that tells how far down a part's ways to pick its answer a line stands, or -1 if the line
// does not serve the part.
func (k key) misfit(part *Part) func(line string) int {
	var serving []string
	for _, e := range part.programs() {
		serving = append(serving, k.filled(e, part.Part))
	}
	fill := program.Placeholders(part.Part).Replace
	hasInputPerPart := k.name == "input" && strings.Contains(part.entry.Input, "{part}")
	return func(line string) int {
		if hasInputPerPart && !strings.Contains(line, "{part}") { // it would lose the other parts' inputs
			return -1
		}
		return slices.Index(serving, fill(line))
	}
}
