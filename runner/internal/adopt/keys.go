package adopt

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A key is one of an entry's, and writes its line of runner.toml.
type key struct {
	name   string
	part   int  // the only one that it bears on, or 0
	isPath bool // a number in it is likely to be the day
	line   func(config.Entry) string
}

// keys returns those that adopting writes for a site, in their order.
func keys(site *event.Calendar) []key {
	plain := func(name string, isPath bool, value func(config.Entry) any) key {
		return key{name: name, isPath: isPath, line: func(p config.Entry) string { return name + " = " + literal(value(p)) }}
	}
	list := func(words []string) []string { return append([]string{}, words...) }
	return []key{
		plain("source", true, func(p config.Entry) any { return p.Source }),
		plain("build", false, func(p config.Entry) any { return list(p.Build) }),
		plain("command", false, func(p config.Entry) any { return list(p.Command) }),
		plain("dir", true, func(p config.Entry) any { return path.Clean(p.Dir) }),
		{name: "env", line: func(p config.Entry) string { return table("env", p.Env) }},
		plain("input", true, func(p config.Entry) any { return cmp.Or(p.Input, config.Stdin) }),
		plain("compiled-in", false, func(p config.Entry) any { return isOn(p.CompiledIn) }),
		plain("final-newline", false, func(p config.Entry) any { return *cmp.Or(p.FinalNewline, &site.FinalNewline) }),
		plain("crlf", false, func(p config.Entry) any { return isOn(p.CRLF) }),
		plain("stream", false, func(p config.Entry) any { return cmp.Or(p.Stream, wire.Stdout) }),
		{name: "answer1", part: 1, line: func(p config.Entry) string { return pickLine(p, 1) }},
		{name: "answer2", part: 2, line: func(p config.Entry) string { return pickLine(p, 2) }},
		{name: "answer3", part: 3, line: func(p config.Entry) string { return pickLine(p, 3) }},
		plain("replace", false, func(p config.Entry) any { return append([][2]string{}, p.Replace...) }),
		{name: "add", line: func(p config.Entry) string { return table("add", p.Add) }},
		plain("pending", false, func(p config.Entry) any { return isOn(p.Pending) }),
	}
}

// literal writes a TOML value.
func literal(value any) string {
	line, _ := toml.Marshal(map[string]any{"v": value}) // strings, numbers and lists of them cannot fail
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

func table(name string, values map[string]string) string {
	if len(values) == 0 {
		return name + " = {}"
	}
	var lines []string
	for _, field := range slices.Sorted(maps.Keys(values)) {
		value := literal(values[field])
		if strings.Count(values[field], "\n") > 2 && !strings.Contains(values[field], "'''") {
			value = "'''\n" + values[field] + "'''"
		}
		if !bareKey.In(field) {
			field = literal(field)
		}
		lines = append(lines, name+"."+field+" = "+value)
	}
	return strings.Join(lines, "\n")
}

var bareKey = lazy.Compile(`^\w+$`)

func pickLine(p config.Entry, part int) string {
	pick := p.Pick(part)
	fields := []string{"match = " + literal(pick.Pattern)}
	if pick.Nth != 0 {
		fields = append(fields, fmt.Sprint("nth = ", pick.Nth))
	}
	if pick.Stream != cmp.Or(p.Stream, wire.Stdout) {
		fields = append(fields, "stream = "+literal(pick.Stream))
	}
	if len(fields) == 1 {
		return fmt.Sprintf("answer%d = %s", part, literal(pick.Pattern))
	}
	return fmt.Sprintf("answer%d = { %s }", part, strings.Join(fields, ", "))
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
		if at[0] < done || strings.HasSuffix(line[:at[0]], "nth = ") || strings.HasSuffix(line[:at[0]], "nth = -") {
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
