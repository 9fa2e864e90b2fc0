package site

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// longestAnswer is in bytes. An answer is something that a person could type into a form.
const longestAnswer = 1 << 10

// Guess is an answer to a part, and the verdict on it.
type Guess struct {
	event.Day
	Part    int       `json:"part"`
	Answer  string    `json:"answer"`
	Solved  string    `json:"solved,omitempty"` // as a solver gave it: with any spaces around it, or as a picture
	Verdict Verdict   `json:"verdict,omitempty"`
	Hints   Hints     `json:"hints,omitzero"`
	Time    time.Time `json:"time,omitzero"` // when it was sent; zero if it was only read from a page
}

func (g Guess) isFor(d event.Day, part int) bool { return g.Day == d && g.Part == part }

// SetTyped takes an answer from the user, unless it cannot be right for any puzzle.
// Of a picture it takes the letters.
func (g *Guess) SetTyped(answer string) error {
	answer = verdict.Spelled(answer)
	if err := checkAnswer(answer); err != nil {
		return notSent(err)
	}
	g.Answer = bare(answer)
	return nil
}

// SetSolved is like [Guess.SetTyped] for a solver's answer, which must also look like one. A whole float goes
// as a whole number. Spaces around the answer, or its picture, are kept for the golden.
func (g *Guess) SetSolved(answer string) error {
	if err := g.SetTyped(answer); err != nil {
		return err
	}
	g.Answer, g.Solved = verdict.Whole(g.Answer), verdict.Whole(text.Clean(answer))
	if !looksLikeAnswer(g.Answer) {
		return notSent(errors.New("that does not look like an answer, which is a whole number, a code or " +
			"a name, or several with commas between; look at what the solver gives, or send it with --answer"))
	}
	return nil
}

// item is a number, a hexadecimal code or a name, such as -5, 5DB3, ab-cd or a path that ends in @.
// So a number with its type after it, such as 6L or 6n, is none.
const item = `(-?\d+(-\d+)*|\d[[:xdigit:]]*|\pL[\pL\d]*(-[\pL\d]+)*@?)`

var (
	// The second form is a number in balanced base five.
	answerForm  = lazy.Compile(`^(` + item + `(,` + item + `)*|[12][012=-]*)$`)
	wholeNumber = lazy.Compile(`^-?\d+$`)
	// These have the form of a name, but are how languages and stubs print no value or a truth.
	languageWord = lazy.Compile(`(?i)(^|,)(na|nan|inf|nonetype|none|nothing|missing|null|nullptr|nil|undef|undefined|` +
		`void|unit|true|false|todo|tbd|wip|unknown|error|(not-?|un)(implemented|solved|found))(,|$)`)
	// This has the form of a hexadecimal code, but is how Rust prints a large float.
	powerOfTen = lazy.Compile(`^\de\d\d$`)
)

func looksLikeAnswer(answer string) bool {
	return answerForm.In(answer) && !languageWord.In(answer) && !powerOfTen.In(answer)
}

// Golden returns the golden for an accepted guess, given the current one or nil.
// The site sees no spaces around an answer but a golden does, so one that
// differs only in those stays, and a new one has the solver's.
func (g Guess) Golden(current *string) string {
	if current != nil && bare(*current) == g.Answer {
		return *current
	}
	return cmp.Or(g.Solved, g.Answer)
}

// bare returns an answer as it is sent.
func bare(answer string) string { return strings.TrimSpace(text.Clean(answer)) }

// checkAnswer says why some text could be no answer. That may quote an input, so the error does not repeat it.
func checkAnswer(given string) error {
	// Any spelling on its own, or the usual ones among other values, as in "3,NaN".
	notFinite := regexp.MustCompile(`^[+-]?(?i:nan|inf|infinity|∞)$|\b(NaN|Inf|Infinity)i?\b`)
	misprinted := regexp.MustCompile(`<nil>|%!\w?\(`)
	switch answer := bare(given); {
	case answer == "":
		return errors.New("the answer is empty")
	case strings.Contains(answer, "\n"):
		return errors.New("the answer has several lines, which are no picture of whole, known letters; " +
			"if you can read them, send the letters with --answer")
	case len(given) > longestAnswer:
		return fmt.Errorf("the answer has %d bytes, and the limit is %d", len(given), longestAnswer)
	case strings.ContainsFunc(answer, untypable):
		return errors.New("the answer holds a control character, or something else that cannot be typed")
	case notFinite.MatchString(answer):
		return fmt.Errorf("%s is not a finite number; look for a division by zero or an overflow",
			notFinite.FindString(answer))
	case misprinted.MatchString(answer):
		return fmt.Errorf("%s is how Go prints a nil or a faulty format; look at what the solver returns",
			misprinted.FindString(answer))
	}
	return nil
}

// untypable reports whether a character does not show, or stands for bytes that were not text.
func untypable(r rune) bool {
	return !unicode.IsGraphic(r) || r == utf8.RuneError ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func (g Guess) rulesOut(answer string) error {
	if g.Verdict.IsWrong() && g.Answer == answer {
		return fmt.Errorf("%s was tried already, and is %s", answer, g.Verdict)
	}
	bound, boundOK := new(big.Int).SetString(g.Answer, 10)
	number, numberOK := new(big.Int).SetString(answer, 10)
	if boundOK && numberOK {
		if order := number.Cmp(bound); g.Verdict == TooHigh && order >= 0 || g.Verdict == TooLow && order <= 0 {
			return fmt.Errorf("%s is %s, since %s was", answer, g.Verdict, g.Answer)
		}
	}
	if g.Verdict.IsWrong() {
		return g.hintsRuleOut(answer)
	}
	return nil
}

func (g Guess) hintsRuleOut(answer string) error {
	length := utf8.RuneCountInString(g.Answer)
	if right := g.Hints.Length; right != nil && *right != (utf8.RuneCountInString(answer) == length) {
		return fmt.Errorf("%s cannot be right: the site said of %s that the answer %s %s",
			answer, g.Answer, either(*right, "has", "does not have"), human.Count(length, "character"))
	}
	first, _ := utf8.DecodeRuneInString(g.Answer)
	if right := g.Hints.First; right != nil && *right != strings.HasPrefix(answer, string(first)) {
		return fmt.Errorf("%s cannot be right: the site said of %s that the answer %s with %c",
			answer, g.Answer, either(*right, "starts", "does not start"), first)
	}
	return nil
}

// HintText says what the site has told of a wrong guess, or returns "" if it told nothing.
func (g Guess) HintText() string {
	var told []string
	if right := g.Hints.Length; right != nil {
		told = append(told, "length is "+either(*right, "right", "wrong"))
	}
	if right := g.Hints.First; right != nil {
		told = append(told, "first character is "+either(*right, "right", "wrong"))
	}
	if told == nil {
		return ""
	}
	return "Its " + strings.Join(told, ", and its ") + "."
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
