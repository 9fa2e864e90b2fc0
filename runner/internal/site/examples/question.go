package examples

import (
	"slices"
	"strings"
	"unicode"
)

// A question is a statement's last paragraph, which asks about the reader's own input.
type question struct {
	words    map[string]bool
	unit     string // the things that it asks for a number of, if it does
	combines bool   // it asks for arithmetic on several figures
}

func newQuestion(text string) question {
	q := question{words: map[string]bool{}, combines: phrases().combined.MatchString(text)}
	for _, word := range words(text) {
		q.words[word] = true
	}
	if all := phrases().counted.FindAllStringSubmatch(text, -1); all != nil {
		q.unit = all[len(all)-1][1]
	}
	return q
}

// admits reports whether a value could answer the question: it is one word
// of the right kind, and no setting that the question gives.
func (q question) admits(value string) bool {
	const shortest = 3 // a shorter number is in the question by chance as often as not
	switch {
	case len(value) >= shortest && q.words[strings.ToLower(value)]:
		return false
	case isNumber(value):
		return true
	default: // a single letter is a symbol of the input
		isWord := !strings.ContainsFunc(value, unicode.IsSpace) && strings.ContainsFunc(value, inWord)
		return q.unit == "" && len(value) > 1 && isWord
	}
}

// counts reports whether the text after a value names the things that the question counts.
func (q question) counts(after string) bool {
	return q.unit != "" && strings.HasPrefix(after, " "+q.unit)
}

// echoes returns how many of a sentence's words are the question's own terms.
func (q question) echoes(s *sentence) int {
	const shortest = 5 // shorter words are mostly grammar
	return len(slices.DeleteFunc(words(s.text), func(word string) bool {
		return len(word) < shortest || !q.words[word]
	}))
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !inWord(r) })
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
