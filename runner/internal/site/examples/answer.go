package examples

import (
	"slices"
	"strings"
)

// A conclusion is a value that a sentence gives as the answer to its example.
type conclusion struct {
	*sentence
	answer string
	style  style
}

// conclusions returns at most one answer for each example of a statement that
// has been read, best first. Earlier holds those of the parts before it.
func conclusions(s statement, earlier []conclusion) []conclusion {
	body, question := s.split()
	all := stressedAnswers(body, question)
	if len(all) == 0 {
		all = plainAnswer(body, question, earlier)
	}
	all = slices.DeleteFunc(all, func(c conclusion) bool { // those that only recall an earlier part
		return slices.ContainsFunc(earlier, func(e conclusion) bool {
			return e.about == c.about && e.answer == c.answer
		})
	})
	var best []conclusion
	for _, c := range slices.Backward(all) {
		answered := slices.ContainsFunc(best, func(other conclusion) bool { return other.about == c.about })
		if !answered && (len(best) == 0 || question.echoes(c.sentence) > 0) {
			best = append(best, c)
		}
	}
	if len(best) > 0 && question.combines && givesTwoFigures(best[0]) {
		return nil
	}
	return best
}

// split parts a statement into the sentences that may answer an example, and the closing question.
func (s statement) split() (body statement, q question) {
	var asked []string
	for _, sentence := range s {
		// The last paragraph asks about the reader's input, but may add what the example would give.
		recalls := phrases().earlier.MatchString(sentence.text) && !strings.HasSuffix(sentence.text, "?")
		switch {
		case sentence.paragraph == s[len(s)-1].paragraph && !recalls:
			asked = append(asked, sentence.text)
		case sentence.about != nil && !sentence.listed && !phrases().aside.MatchString(sentence.text):
			body = append(body, sentence)
		}
	}
	return body, newQuestion(strings.Join(asked, " "))
}

// stressedAnswers returns the last stressed code of each sentence that has some, in order.
func stressedAnswers(body statement, q question) []conclusion {
	var found []conclusion
	for _, s := range body {
		for _, v := range slices.Backward(s.values) {
			if v.style == stressedCode && q.admits(v.text) {
				found = append(found, conclusion{s, v.text, v.style})
				break
			}
		}
	}
	return found
}

// plainAnswer returns the answer of a statement that stresses no code, if it has
// one. Such a value does not stand out, so the words around it must say what it is.
func plainAnswer(body statement, q question, earlier []conclusion) []conclusion {
	const nearby = 32 // bytes before a value, enough for any phrase that leads to it

	enough := 3 // signs
	if slices.ContainsFunc(earlier, func(c conclusion) bool { return c.style == stressedCode }) {
		enough++ // this author stresses answers, so a part with none likely has none
	}
	for _, s := range slices.Backward(body) {
		if len(s.values) == 0 {
			continue
		}
		atEnd := s.paragraph == body[len(body)-1].paragraph
		closes, echoes := phrases().closes.MatchString(s.text), q.echoes(s)
		context := count(atEnd, closes, echoes > 0, echoes > 2)
		for i, v := range slices.Backward(s.values) {
			answer := strings.TrimSpace(v.text[strings.LastIndex(v.text, "=")+1:])
			ends := i == len(s.values)-1 || closes && strings.HasPrefix(s.text[v.end:], ")")
			result := ends && phrases().result.MatchString(s.text[max(v.start-nearby, 0):v.start])
			own := count(v.style == stressed, result, q.counts(s.text[v.end:]))
			if own > 0 && (atEnd || v.style == stressed) && own+context >= enough && q.admits(answer) {
				return []conclusion{{s, answer, v.style}}
			}
		}
	}
	return nil
}

func count(signs ...bool) (n int) {
	for _, sign := range signs {
		if sign {
			n++
		}
	}
	return n
}

// givesTwoFigures reports whether a sentence stresses two values side by side, and so stops short of combining them.
func givesTwoFigures(c conclusion) bool {
	n := len(c.values)
	if n < 2 || c.values[n-2].style != stressedCode {
		return false
	}
	return strings.HasSuffix(c.text[:c.values[n-1].start], " and ")
}
