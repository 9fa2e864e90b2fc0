package serve

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/puzzle"
)

// Limits on what a solver hands back.
const (
	MaxAnswer      = 64 << 20
	maxExplanation = 8 << 20
)

// ErrLongAnswer reports an answer of more than [MaxAnswer] bytes.
var ErrLongAnswer = fmt.Errorf("the answer is longer than the limit of %d MiB", MaxAnswer>>20)

// render fills in an answer's text, and the extras that it offers.
func render(o *wire.Outcome, answer any, extras wire.Extras) (err error) {
	start := clock.Now()
	if o.Answer, err = AnswerText(answer); err != nil {
		return err
	}
	if _, ok := answer.(fmt.Stringer); ok {
		o.Rendering = max(clock.Since(start), 1)
	}
	if explainer, ok := answer.(puzzle.Explainer); ok && extras.Explanation {
		o.Explanation = explain(explainer, extras.Columns)
	}
	if headliner, ok := answer.(puzzle.Headliner); ok && extras.Headline {
		o.Headline = wire.Headline(headliner.Headline())
	}
	if marshaler, ok := answer.(json.Marshaler); ok && extras.Detail {
		if o.Detail, err = json.Marshal(marshaler); err != nil {
			o.Warnings = append(o.Warnings, "the answer has no detail: "+err.Error())
		}
	}
	if drawer, ok := answer.(puzzle.Drawer); ok && extras.Pictures {
		for _, picture := range drawer.Draw() {
			o.Pictures = append(o.Pictures, wire.Picture(picture))
		}
	}
	return nil
}

// explanation is a writer that unwinds its caller once it is full. Explain has
// no error to return, and would go on for minutes on a huge input.
type explanation struct{ strings.Builder }

func (e *explanation) Write(p []byte) (int, error) {
	if room := maxExplanation - e.Len(); len(p) > room {
		e.Builder.Write(p[:room])
		panic(e)
	}
	return e.Builder.Write(p)
}

func explain(answer puzzle.Explainer, columns int) (written string) {
	var e explanation
	defer func() {
		if e.Len() == maxExplanation && recover() != nil {
			written = strings.ToValidUTF8(e.String(), "") +
				fmt.Sprintf("\n… the rest, past %d MiB, is left out\n", maxExplanation>>20)
		}
	}()
	answer.Explain(registry.Page{Writer: &e, Columns: columns}) // without the Builder's other ways in
	return e.String()
}

// AnswerText returns what a golden holds for an answer.
func AnswerText(answer any) (string, error) {
	var s string
	value := reflect.ValueOf(answer)
	stringer, isStringer := answer.(fmt.Stringer)
	switch {
	case answer == nil || value.Kind() == reflect.Pointer && value.IsNil():
		return "", errors.New("the answer is nil; return a value or an error")
	case isStringer:
		s = stringer.String()
	case value.CanFloat():
		s = strconv.FormatFloat(value.Float(), 'f', -1, value.Type().Bits()) // 1000000, not 1e+06
	case value.CanInt() || value.CanUint() || value.CanComplex() || value.Kind() == reflect.String:
		s = fmt.Sprint(answer)
	default:
		return "", fmt.Errorf("the answer is a %T; return a number, a string or a fmt.Stringer", answer)
	}
	if len(s) > MaxAnswer {
		return "", ErrLongAnswer
	}
	if text.Check(s) != nil {
		return "", fmt.Errorf("the answer %.40q is not text: it holds a NUL or bytes that are not UTF-8", s)
	}
	return text.Clean(s), nil
}
