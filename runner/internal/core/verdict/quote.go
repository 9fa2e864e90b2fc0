package verdict

import (
	"strings"
	"unicode"
)

// Lengths in bytes, by which a quotation is told from chance.
const (
	shortAnswer   = 32 // a hash in hexadecimal; an honest answer may be a name or a number from the input
	quotedRun     = 12
	quotedLine    = 6
	shortestInput = 4
)

// Quotes reports whether an answer gives away some of an input, as one with a debugging print in it does.
// The input may have been printed in another layout, such as a list of its numbers.
func Quotes(answer, input string) bool {
	answer = strings.TrimSpace(Spelled(answer))
	oneLine := !strings.Contains(answer, "\n")
	if oneLine && len(answer) <= shortAnswer {
		whole := strings.TrimSpace(input)
		return len(whole) >= quotedRun && strings.Contains(answer, whole)
	}
	isLayout := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, ignored := range []func(rune) bool{unicode.IsSpace, isLayout} {
		if shareRun(without(answer, ignored), without(input, ignored)) {
			return true
		}
	}
	return !oneLine && holdsLine(answer, input)
}

func without(s string, ignored func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if ignored(r) {
			return -1
		}
		return r
	}, s)
}

// shareRun reports whether an answer holds a run of the input, or all of a shorter one.
func shareRun(answer, input string) bool {
	if len(input) < quotedRun {
		return len(input) >= shortestInput && strings.Contains(answer, input)
	}
	const mostRuns = 1 << 18 // a longer answer is sampled, to bound the memory
	runs := map[string]bool{}
	for at := 0; at+quotedRun <= len(answer); at += 1 + len(answer)/mostRuns {
		runs[answer[at:at+quotedRun]] = true
	}
	for at := 0; at+quotedRun <= len(input); at++ {
		if runs[input[at:at+quotedRun]] {
			return true
		}
	}
	return false
}

// holdsLine reports whether a line of an answer is a whole line of the input, perhaps after a label.
func holdsLine(answer, input string) bool {
	const mostRead = 1 << 16 // bytes of the answer, to bound the memory
	endings := map[string]bool{}
	for line := range strings.Lines(answer[:min(len(answer), mostRead)]) {
		line = strings.TrimSpace(line)
		for length := quotedLine; length <= min(len(line), 2*quotedRun); length++ { // a longer one shares a run
			endings[line[len(line)-length:]] = true
		}
	}
	for line := range strings.Lines(input) {
		if endings[strings.TrimSpace(line)] {
			return true
		}
	}
	return false
}
