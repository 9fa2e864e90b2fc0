package examples

import (
	"slices"
	"strings"
	"unicode"
)

// A conclusion is a value that a sentence gives as the answer to its example.
type conclusion struct {
	*sentence
	answer string
}

// conclusions returns at most one answer for each example of a statement that
// has been read, best first. Earlier holds the proposals for the parts before it.
func conclusions(s statement, earlier []Proposal) []conclusion {
	body, question := s.split()
	all := stressedAnswers(body, question)
	if len(all) == 0 {
		all = plainAnswer(body, question)
	}
	all = slices.DeleteFunc(all, func(c conclusion) bool { // those that only recall an earlier part
		return slices.ContainsFunc(earlier, func(p Proposal) bool { return p.Block == c.about.number && p.Answer == c.answer })
	})
	var best []conclusion
	for _, c := range slices.Backward(all) {
		answered := slices.ContainsFunc(best, func(other conclusion) bool { return other.about == c.about })
		if !answered && (len(best) == 0 || question.isEchoedBy(c.sentence)) {
			best = append(best, c)
		}
	}
	if len(best) > 0 && question.combines() && givesTwoFigures(best[0]) {
		return nil
	}
	return best
}

// split parts a statement into the sentences that may answer an example, and the closing question.
func (s statement) split() (body statement, q question) {
	q = question{}
	for _, sentence := range s {
		// The last paragraph asks about the reader's input, but may add what the example would give.
		recalls := phrases().earlier.MatchString(sentence.text) && !strings.HasSuffix(sentence.text, "?")
		switch {
		case sentence.paragraph == s[len(s)-1].paragraph && !recalls:
			for _, word := range words(sentence.text) {
				q[word] = true
			}
		case sentence.about != nil && !sentence.listed && !phrases().aside.MatchString(sentence.text):
			body = append(body, sentence)
		}
	}
	return body, q
}

// stressedAnswers returns the last stressed code of each sentence that has some, in order.
func stressedAnswers(body statement, q question) []conclusion {
	var found []conclusion
	for _, s := range body {
		for _, v := range slices.Backward(s.values) {
			if v.style == stressedCode && q.admits(v.text) {
				found = append(found, conclusion{s, v.text})
				break
			}
		}
	}
	return found
}

// plainAnswer returns the answer of a statement that stresses no code, if it has
// one. Such a value does not stand out, so the words around it must say what it is.
func plainAnswer(body statement, q question) []conclusion {
	const enough = 3 // of the five signs
	say := phrases()
	for _, s := range slices.Backward(body) {
		if len(s.values) == 0 {
			continue
		}
		v := s.values[len(s.values)-1]
		answer := strings.TrimSpace(v.text[strings.LastIndex(v.text, "=")+1:])
		closes, isResult := say.closes.MatchString(s.text), say.result.MatchString(s.text[:v.at])
		last := s.paragraph == body[len(body)-1].paragraph
		signs := 0
		for _, sign := range []bool{v.style == stressed, closes, isResult, last, q.isEchoedBy(s)} {
			if sign {
				signs++
			}
		}
		if signs >= enough && (isResult && last || v.style == stressed) && q.admits(answer) {
			return []conclusion{{s, answer}}
		}
	}
	return nil
}

// givesTwoFigures reports whether a sentence stresses two values side by side, and so stops short of combining them.
func givesTwoFigures(c conclusion) bool {
	n := len(c.values)
	if n < 2 || c.values[n-2].style != stressedCode {
		return false
	}
	last := c.values[n-1]
	return strings.HasSuffix(c.text[:last.at], " and ")
}

// A question is the words of a statement's last paragraph.
type question map[string]bool

// admits reports whether a value could answer the question: it is one word, and no setting that the question gives.
func (q question) admits(value string) bool {
	const shortest = 3 // a shorter number is in the question by chance as often as not
	setting := len(value) >= shortest && q[strings.ToLower(value)]
	return !setting && !strings.ContainsFunc(value, unicode.IsSpace) && strings.ContainsFunc(value, isWordly)
}

// combines reports whether the question asks for arithmetic on several figures.
func (q question) combines() bool { return q["multiply"] || q["multiplied"] || q["product"] || q["sum"] }

// isEchoedBy reports whether a sentence uses one of the question's own terms.
func (q question) isEchoedBy(s *sentence) bool {
	const shortest = 5 // shorter words are mostly grammar
	return slices.ContainsFunc(words(s.text), func(word string) bool { return len(word) >= shortest && q[word] })
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !isWordly(r) })
}

func isWordly(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
