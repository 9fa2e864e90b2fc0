package verdict

import (
	"strings"
	"unicode"
)

// Lengths in bytes, by which a quotation is told from chance.
const (
	shortAnswer   = 32  // a hash in hexadecimal; an honest answer may be a name or a number from the input
	longestList   = 256 // of names or numbers without a space, which may stand side by side in the input too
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
	if len(answer) <= longestList && !strings.ContainsFunc(answer, unicode.IsSpace) {
		return shareRun(answer, without(input, unicode.IsSpace), shortAnswer)
	}
	inInput := map[rune]bool{}
	for _, r := range input {
		inInput[r] = true
	}
	isAdded := func(r rune) bool { return !inInput[r] || unicode.IsSpace(r) } // as the quotes in a printed grid are
	for _, ignored := range []func(rune) bool{isAdded, isLayout} {
		if shareRun(without(answer, ignored), without(input, ignored), quotedRun) {
			return true
		}
	}
	return holdsWords(answer, input) || !oneLine && holdsLine(answer, input)
}

func isLayout(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// holdsWords reports whether an answer has most of an input's words and numbers, or very many of them, in any order.
func holdsWords(answer, input string) bool {
	const few, many = 12, 50
	isShared, shared := map[string]bool{}, 0
	for word := range strings.FieldsFuncSeq(input, isLayout) {
		isShared[word] = false
	}
	for word := range strings.FieldsFuncSeq(answer, isLayout) {
		if was, inInput := isShared[word]; inInput && !was {
			isShared[word], shared = true, shared+1
		}
	}
	return shared >= many || shared >= few && 2*shared > len(isShared)
}

func without(s string, ignored func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if ignored(r) {
			return -1
		}
		return r
	}, s)
}

// shareRun reports whether an answer holds a run of some length of the input, or all of a shorter one.
func shareRun(answer, input string, length int) bool {
	if len(input) < length {
		return len(input) >= shortestInput && strings.Contains(answer, input)
	}
	const mostRuns = 1 << 18 // a longer answer is sampled, to bound the memory
	runs := map[string]bool{}
	for at := 0; at+length <= len(answer); at += 1 + len(answer)/mostRuns {
		runs[answer[at:at+length]] = true
	}
	for at := 0; at+length <= len(input); at++ {
		if runs[input[at:at+length]] {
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
