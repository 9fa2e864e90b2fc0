package survey

import (
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// What a program's source says of the parts: which it calls, and which it prints.

var (
	functionName = lazy.Compile(`(\w+)\s*(?:\(|=\s*(?:\(|function|async|lambda|\w+\s*=>))`)
	saysPart     = lazy.Compile(`(?i)part`)
	partOrName   = lazy.Compile(`(?i)(\w*part ?\w+|\w+\(|\w+\d\b)`)
	definition   = lazy.Compile(`^\s*(?:(?:pub|export|async|static)\s+)*(?:func|def|function|fn|void|auto|` +
		`int|long|u?int64_t|size_t|(?:std::)?string|use)\b[^=]*$`)
)

// partFunctions returns the names of the functions in some source that are named for a part.
func partFunctions(source string, part int) []string {
	isForPart := func(name string) bool { return naming.Part(name) == part }
	return subset.Where(subset.Distinct(functionName.Groups(source)), isForPart)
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
	live := p.live()
	for _, name := range partFunctions(live, part) {
		if len(callsOf(live, name)) > 0 {
			return name
		}
	}
	return ""
}

// calledParts returns the parts whose functions the program's main file calls.
func (p Program) calledParts() []int {
	return subset.Where([]int{1, 2, 3}[:p.Parts()], func(part int) bool { return p.called(part) != "" })
}

// partsIn returns the parts that some names are for, in order.
func (p Program) partsIn(names []string) (parts []int) {
	for _, name := range names {
		if part := naming.Part(name); part > 0 && part <= p.Parts() {
			parts = append(parts, part)
		}
	}
	return parts
}

// A printing is a line of source that prints.
type printing struct {
	code  string
	parts []int // that it names, or else that the last comment to name one does
}

func (p Program) printings(source string) (all []printing) {
	var heading []int
	for _, block := range blockComments(source) {
		source = strings.Replace(source, block.written, commented(block.code, p.Language.Comment), 1)
	}
	for line := range strings.Lines(source) {
		code := strings.TrimRight(uncommented(p.Language, line), " \t\r\n")
		if comment := strings.TrimPrefix(line, code); saysPart.In(comment) && naming.Part(comment) > 0 {
			heading = p.partsIn([]string{comment})
		}
		if !p.Language.Prints.In(code) {
			continue
		}
		parts := p.partsIn(partOrName.Groups(code))
		if parts == nil {
			parts = heading
		}
		all = append(all, printing{code, parts})
	}
	return all
}

// printedParts returns those that some source seems to print, in order.
func (p Program) printedParts(source string) (parts []int) {
	for _, line := range p.printings(source) {
		parts = append(parts, line.parts...)
	}
	return parts
}

// likelyPart goes by the one part whose function is called, or else by the last line that prints.
func (p Program) likelyPart() int {
	parts := p.calledParts()
	if all := p.printings(p.source); parts == nil && all != nil {
		parts = all[len(all)-1].parts
	}
	return only(parts)
}

// IsReversed reports whether the source has part 2 before part 1: where it prints, or else where it calls them.
func (p Program) IsReversed() bool {
	var called []int
	for line := range strings.Lines(p.Own.Text) {
		before, _, _ := strings.Cut(line, "(")
		if !definition.In(before) && !strings.Contains(line, "=>") {
			called = append(called, p.partsIn(functionName.Groups(line))...)
		}
	}
	for _, order := range [][]int{p.printedParts(p.Own.Text), p.printedParts(p.source), called} {
		if first := slices.Index(order, 1); first >= 0 && slices.Contains(order, 2) {
			return !slices.Contains(order[first:], 2)
		}
	}
	return false
}
