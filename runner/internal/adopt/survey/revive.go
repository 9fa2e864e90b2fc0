package survey

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// People often finish a day by making its program answer part 2 in place of part 1. They change a call or a
// constant, or comment out some code. Each of those can be undone in the copy.

// changes are pairs of a text in a program's main file, and what takes its place.
type changes = [][2]string

// changed returns the program with some changes made.
func (p Program) changed(kind Kind, more changes) Program {
	p.Kind, p.Replace = kind, slices.Concat(p.Replace, more)
	for _, pair := range more {
		p.source = strings.ReplaceAll(p.source, pair[0], pair[1])
	}
	return p
}

// withRevivals returns a program, and the changed ones that would answer a part that it has stopped answering.
func (p Program) withRevivals() []Program {
	p = p.changed(p.Kind, p.setting(forRealInput))
	if p.Likely = p.likelyPart(); p.Part > 0 {
		return []Program{p}
	}
	if one, two := p.setting(forPartOf2(1)), p.setting(forPartOf2(2)); p.Parts() == 2 && (one == nil) != (two == nil) {
		if p.Part = 1; two == nil {
			p.Part = 2
		}
		other := p.changed(Revived, slices.Concat(one, two))
		other.Part = 3 - p.Part
		return []Program{p, other}
	}
	revivals := slices.Concat(p.swapped(), p.restored())
	if slices.ContainsFunc(revivals, func(revived Program) bool { return revived.Part > 0 }) {
		p.Part = only(p.calledParts())
	}
	return append([]Program{p}, revivals...)
}

var (
	constant    = lazy.Compile(`\b(\w+)(?:: *\w+| bool| int)? *:?= *([12]|(?i:true|false))\b`)
	usesExample = lazy.Compile(`(?i)^(?:use|is)?_?(?:test(?:ing)?|example|sample|demo)_?(?:mode|input|data|run)?$`)
	choosesPart = lazy.Compile(`(?i)^(?:puzzle|current)?_?part_?(?:num|number)?$`)
)

// A choice returns the value that a constant should have, which is "" if it is of no concern.
type choice func(name string, isNumber bool) string

func forRealInput(name string, isNumber bool) string {
	if usesExample.In(name) && !isNumber {
		return "false"
	}
	return ""
}

func forPartOf2(part int) choice {
	return func(name string, isNumber bool) string {
		switch {
		case isNumber && choosesPart.In(name):
			return strconv.Itoa(part)
		case !isNumber && naming.Part(name) > 0:
			return strconv.FormatBool(naming.Part(name) == part)
		}
		return ""
	}
}

// setting returns the changes that give some constants other values. A constant is a name that is assigned once.
func (p Program) setting(choose choice) (all changes) {
	live := p.live()
	for line := range strings.Lines(live) {
		at := constant().FindStringSubmatchIndex(line)
		if at == nil || strings.Contains(line[:at[0]], "(") && definition.In(line[:at[0]]) {
			continue
		}
		name, old := line[at[2]:at[3]], line[at[4]:at[5]]
		value := choose(name, len(old) == 1)
		if value == "" || strings.EqualFold(value, old) {
			continue
		}
		if old != strings.ToLower(old) { // as in Python
			value = strings.ToUpper(value[:1]) + value[1:]
		}
		assigning := regexp.MustCompile(`\b` + name + `(?:: *\w+| bool| int)? *(?:[-+:]?=[^=]|\+\+)`)
		if len(assigning.FindAllString(live, 2)) == 1 {
			all = append(all, [2]string{line[at[0]:at[5]], line[at[0]:at[4]] + value})
		}
	}
	return all
}

// swapped returns the program changed to call each function for a part that it does not call, in another's place.
func (p Program) swapped() (revivals []Program) {
	called := p.calledParts()
	for part := 1; part <= p.Parts() && called != nil; part++ {
		if slices.Contains(called, part) {
			continue
		}
		old := p.called(called[len(called)-1])
		for _, name := range partFunctions(p.source+p.Own.Text, part) {
			var swaps changes
			for _, line := range callsOf(p.live(), old) {
				if text, ok := onlyAt(p.source, line); ok && !strings.Contains(line, name) {
					swaps = append(swaps, [2]string{text, strings.ReplaceAll(text, old, name)})
				}
			}
			if revived := p.changed(Revived, swaps); swaps != nil {
				revived.Part = part
				revivals = append(revivals, revived)
			}
		}
	}
	return revivals
}

// restored returns the program with each stretch of code brought back that was commented out, and that prints or calls
// a part.
func (p Program) restored() (revivals []Program) {
	const most = 4
	gained := func(before, after []int) int {
		return only(subset.Where(after, func(part int) bool { return !slices.Contains(before, part) }))
	}
	acts := func(c comment) bool {
		return p.Language.Prints.In(c.code) || p.partsIn(functionName.Groups(c.code)) != nil
	}
	for _, c := range slices.Backward(subset.Where(comments(p.source, p.Language.Comment), acts)) {
		revived := p.changed(Revived, changes{{c.written, c.code}})
		revived.Part = gained(p.calledParts(), revived.calledParts())
		revived.Likely = gained(p.printedParts(p.source), p.printedParts(revived.source))
		revived.IsLongShot = revived.Part+revived.Likely == 0
		if revivals = append(revivals, revived); len(revivals) == most {
			break
		}
	}
	return revivals
}

// shortened returns a day's program changed to answer only part 1, if it can be. Part 2 may be slow or unfinished, or
// lack a library, and would take part 1 down with it.
func (p Program) shortened() []Program {
	if p.Kind != Plain || p.Part > 0 {
		return nil
	}
	// A script can end where it has printed part 1, outside any loop or function.
	for _, line := range slices.Backward(p.printings(p.source)) {
		text, unique := onlyAt(p.source, line.code)
		code := strings.TrimSuffix(line.code, ";")
		isWhole := code == strings.TrimSpace(code) && strings.HasSuffix(code, ")")
		if only(line.parts) == 1 && isWhole && unique && p.Language.Exit != "" {
			p = p.changed(Shortened, changes{{text, strings.Replace(text, code, code+p.Language.Exit, 1)}})
			if p.Likely = 1; p.called(1) != "" {
				p.Part = 1
			}
			return []Program{p}
		}
	}
	one, two := p.called(1), p.called(2)
	if one == "" || two == "" {
		return nil
	}
	var drops changes
	for _, line := range callsOf(p.live(), two) {
		text, unique := onlyAt(p.source, line)
		if !unique || strings.Contains(line, one) {
			return nil
		}
		drops = append(drops, dropping(text))
	}
	p.Part = 1
	return []Program{p.changed(Shortened, drops)}
}

// dropping returns the change that leaves out a line, but not the line ends in its text.
func dropping(text string) [2]string {
	return [2]string{text, strings.Replace(text, strings.TrimSpace(text), "", 1)}
}

// onlyAt returns the least text that stands for a line, and for no other, in some source.
func onlyAt(source, line string) (text string, unique bool) {
	for _, text := range []string{strings.TrimSpace(line), "\n" + line, line + "\n", line + "\r\n"} {
		if strings.Count(source, text) == 1 {
			return text, true
		}
	}
	return "", false
}
