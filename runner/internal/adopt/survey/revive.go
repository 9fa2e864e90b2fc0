package survey

import (
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// People often finish a day by making its main function call part 2 in place of part 1.

var (
	functionName = lazy.Compile(`(\w+)\s*(?:\(|=\s*(?:\(|function|async|\w+\s*=>))`)
	saysPart     = lazy.Compile(`(?i)part`)
	definition   = lazy.Compile(`^\s*(?:(?:pub|export|async|static)\s+)*(?:func|def|function|fn|void|auto|` +
		`int|long|u?int64_t|size_t|(?:std::)?string)\b[^=]*$`)
)

// partFunctions returns the names of the functions in some source that are named for a part.
func partFunctions(source string, part int) (names []string) {
	for _, name := range functionName.Groups(source) {
		if naming.Part(name) == part && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// callsOf returns the lines of some code that use a function, and do not define it.
func callsOf(code, name string) (lines []string) {
	use := regexp.MustCompile(`\b` + name + `\s*[(),]`)
	for line := range strings.Lines(code) {
		if at := use.FindStringIndex(line); at != nil && !definition.In(line[:at[0]]) {
			lines = append(lines, strings.TrimRight(line, " \t\r\n"))
		}
	}
	return lines
}

// Defines reports whether some code has a function of some name.
func (c Code) Defines(function string) bool {
	for line := range strings.Lines(c.Text) {
		if before, _, found := strings.Cut(line, function+"("); found && definition.In(before) {
			return true
		}
	}
	return false
}

// called returns a function for a part that the program's main file calls, or "".
func (p Program) called(part int) string {
	live := uncommented(p.Language, p.source)
	for _, name := range partFunctions(live, part) {
		if len(callsOf(live, name)) > 0 {
			return name
		}
	}
	return ""
}

// calledParts returns the parts whose functions the program's main file calls.
func (p Program) calledParts() (parts []int) {
	for part := 1; part <= p.Parts(); part++ {
		if p.called(part) != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// likelyPart goes by the one part whose function is called, or else by the comment above the last print.
func (p Program) likelyPart() (part int) {
	if called := p.calledParts(); called != nil {
		return only(called)
	}
	heading := 0
	for line := range strings.Lines(p.source) {
		live := uncommented(p.Language, line)
		comment := strings.TrimPrefix(line, strings.TrimSuffix(live, "\n"))
		if named := naming.Part(comment); named > 0 && named <= p.Parts() && saysPart.In(comment) {
			heading = named
		}
		if p.Language.Prints.In(live) {
			part = heading
		}
	}
	return part
}

// withRevivals returns a program, and the changed ones that would answer a part that it has stopped calling.
func (p Program) withRevivals() []Program {
	p.Likely = p.likelyPart()
	live, current := uncommented(p.Language, p.source), ""
	for _, part := range p.calledParts() {
		current = p.called(part)
	}
	var revivals []Program
	for part := 1; part <= p.Parts(); part++ {
		if p.Part > 0 || p.called(part) != "" {
			continue
		}
		for _, name := range partFunctions(p.source+p.Own.Text, part) {
			swap := swapCall(p.source, live, current, name)
			uncomment := uncommentCall(p.source, p.Language.Comment, name)
			for _, changes := range [][][2]string{swap, uncomment} {
				if revived := p; len(changes) > 0 {
					revived.Kind, revived.Part, revived.Replace = Revived, part, slices.Concat(p.Replace, changes)
					revivals = append(revivals, revived)
				}
			}
		}
	}
	if len(revivals) > 0 && p.Likely > 0 && revivals[0].Part != p.Likely {
		p.Part = p.Likely
	}
	return append([]Program{p}, revivals...)
}

// shortened returns a day's program changed to answer only part 1, if it can be. Part 2 may be slow or unfinished, or
// lack a library, and would take part 1 down with it.
func (p Program) shortened() []Program {
	if p.Kind != Plain || p.Part > 0 {
		return nil
	}
	live := uncommented(p.Language, p.source)
	for _, changes := range [][][2]string{p.exitAfterPart1(live), p.dropPart2(live)} {
		if changes != nil {
			p.Kind, p.Part, p.Replace = Shortened, 1, slices.Concat(p.Replace, changes)
			return []Program{p}
		}
	}
	return nil
}

// exitAfterPart1 ends a script where it has printed part 1, outside any loop or function.
func (p Program) exitAfterPart1(live string) [][2]string {
	for line := range strings.Lines(live) {
		text := strings.TrimRight(line, "; \t\r\n")
		isWhole := text == strings.TrimSpace(text) && strings.HasSuffix(text, ")") && strings.Count(p.source, text) == 1
		if isWhole && p.Language.Exit != "" && p.Language.Prints.In(text) && naming.Part(text) == 1 {
			return [][2]string{{text, text + p.Language.Exit}}
		}
	}
	return nil
}

// dropPart2 leaves out the lines that call part 2, if others call part 1.
func (p Program) dropPart2(live string) (changes [][2]string) {
	one, two := p.called(1), p.called(2)
	if one == "" || two == "" {
		return nil
	}
	for _, line := range callsOf(live, two) {
		text, unique := onlyAt(p.source, line)
		if !unique || strings.Contains(line, one) {
			return nil
		}
		changes = append(changes, dropping(text))
	}
	return changes
}

// dropping returns the change that leaves out a line, but not the line ends in its text.
func dropping(text string) [2]string {
	return [2]string{text, strings.Replace(text, strings.TrimSpace(text), "", 1)}
}

// swapCall calls one function where another is called.
func swapCall(source, live, old, replacement string) (changes [][2]string) {
	if old == "" {
		return nil
	}
	for _, line := range callsOf(live, old) {
		if text, ok := onlyAt(source, line); ok && !strings.Contains(line, replacement) {
			changes = append(changes, [2]string{text, strings.ReplaceAll(text, old, replacement)})
		}
	}
	return changes
}

// uncommentCall brings back a call that was commented out, with the lines of code that were commented out with it.
func uncommentCall(source, comment, name string) (changes [][2]string) {
	wanted := false
	for line := range strings.Lines(source + "\n\n") {
		line = strings.TrimRight(line, " \t\r\n")
		code, isComment := strings.CutPrefix(strings.TrimSpace(line), comment)
		text, unique := onlyAt(source, line)
		switch {
		case isComment && unique && (strings.HasSuffix(code, ")") || strings.HasSuffix(code, ";")):
			restored := strings.Replace(text, strings.TrimSpace(line), strings.TrimSpace(code), 1)
			changes = append(changes, [2]string{text, restored})
			wanted = wanted || len(callsOf(code, name)) > 0
		case wanted:
			return changes
		default:
			changes = nil
		}
	}
	return nil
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
