package adopt

import (
	"cmp"
	"fmt"
	"path"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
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
	p.Pending = new(isOn(p.Pending))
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

// A form is a line with placeholders in place of some of its numbers.
type form struct {
	line  string
	merit int // decides between forms that fit as many parts
}

// forms returns every way of writing a part's line with placeholders.
func (k key) forms(line string, part *catalog.Part) []form {
	const most = 256
	forms, done := []form{{line: k.name}}, len(k.name)
	for _, at := range digits().FindAllStringIndex(line, -1) {
		isCount := strings.HasSuffix(strings.TrimSuffix(line[:at[0]], "-"), "nth = ")
		if k.isOwn || at[0] < done || isCount {
			continue
		}
		options := k.numberForms(line[at[0]:at[1]], part)
		if len(forms)*len(options) > most {
			options = options[:1]
		}
		var longer []form
		for _, f := range forms {
			for _, option := range options {
				longer = append(longer, form{f.line + line[done:at[0]] + option.line, f.merit + option.merit})
			}
		}
		forms, done = longer, at[1]
	}
	for i := range forms {
		forms[i].line += line[done:]
	}
	return forms
}

var digits = lazy.Compile(`\d+`)

func (k key) numberForms(number string, part *catalog.Part) []form {
	merit := -2
	if k.isPath {
		merit = 2
	}
	forms := []form{{line: number}}
	if number == fmt.Sprintf("%02d", part.Puzzle.Day) {
		forms = append(forms, form{"{day02}", merit + 1})
	}
	if number == strconv.Itoa(part.Puzzle.Day) {
		forms = append(forms, form{"{day}", merit})
	}
	if number == strconv.Itoa(part.Number) && k.part == 0 {
		forms = append(forms, form{"{part}", -1})
	}
	return forms
}
