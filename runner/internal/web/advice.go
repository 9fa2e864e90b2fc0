package web

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A span is a stretch of a sentence: plain text, or a pointer into the form.
type span struct {
	Text  string
	Typed bool   // it is to be typed as it stands
	Line  string // of the input, that it points at
	Param string // whose field it points at
	Sets  string // the values that it gives to fields before it solves again, as a query string
}

// paramPattern matches the forms of [wire.ParamFlag], less the punctuation of the sentence around them.
const paramPattern = wire.ParamFlag + ` ([\w.-]*\w)(?:=("(?:[^"\\\n]|\\.)*"|[\w+.,-]*[\w+-]))?`

var (
	paramAdvice = lazy.Compile(paramPattern)
	// anyAdvice matches an action, whose label is its first group, or advice about one parameter.
	anyAdvice = lazy.Compile(`\[([^\[\]\n]+?):(?: ` + paramPattern + `)+\]|` + paramPattern)
	// linePrefix matches the start of [wire.Place.Prefix].
	linePrefix = lazy.Compile(`^(line (\d+))(?::|, column )`)
)

// advise splits a solver's text at its advice about the puzzle's parameters.
func advise(p *catalog.Puzzle, text string) []span {
	var spans []span
	done := 0
	for _, at := range anyAdvice().FindAllStringSubmatchIndex(text, -1) {
		pointer, ok := point(p, text[max(at[0], at[3]):at[1]])
		if !ok {
			continue
		}
		if at[2] >= 0 {
			pointer.Text = text[at[2]:at[3]]
		}
		spans, done = append(spans, span{Text: text[done:at[0]]}, pointer), at[1]
	}
	if done < len(text) {
		spans = append(spans, span{Text: text[done:]})
	}
	return spans
}

// point returns the pointer for some flags, if all are the puzzle's. A value that its field cannot take is only shown.
func point(p *catalog.Puzzle, flags string) (pointer span, ok bool) {
	sets := url.Values{}
	all := paramAdvice().FindAllStringSubmatch(flags, -1)
	for _, flag := range all {
		param, written := p.Param(flag[1]), flag[2]
		if param == nil {
			return span{}, false
		}
		pointer = span{Text: labelOf(*param), Param: param.Name}
		if written == "" || param.Kind == wire.File {
			continue
		}
		value := written
		if unquoted, err := strconv.Unquote(written); err == nil {
			value = unquoted
		}
		if _, err := param.Parse(value); err == nil {
			sets.Set(param.Name, canonical(*param, value))
		}
		pointer.Text += " = " + spoken(*param, written)
	}
	if len(sets) == len(all) {
		pointer.Sets = sets.Encode()
	}
	return pointer, true
}

func labelOf(param wire.Param) string { return cmp.Or(param.Label, param.Name) }

// spoken returns a setting as a page words it.
func spoken(param wire.Param, value string) string {
	switch parsed, _ := param.Parse(value); parsed { // one that is wrong is shown as it stands
	case true:
		return "on"
	case false:
		return "off"
	}
	return value
}

// adviseAtLine is like advise, for a message that may start with its line of the input.
func adviseAtLine(p *catalog.Puzzle, message string) []span {
	found := linePrefix().FindStringSubmatch(message)
	if found == nil {
		return advise(p, message)
	}
	return append([]span{{Text: found[1], Line: found[2]}}, advise(p, message[len(found[1]):])...)
}

// adviseTyped is like advise, for a sentence in which backquotes mark what is to be typed.
func adviseTyped(p *catalog.Puzzle, sentence string) []span {
	var spans []span
	for _, s := range typed(sentence) {
		if s.Typed {
			spans = append(spans, s)
		} else {
			spans = append(spans, advise(p, s.Text)...)
		}
	}
	return spans
}

// typed splits a sentence at the backquotes that mark what is to be typed.
func typed(sentence string) []span {
	var spans []span
	for {
		before, rest, _ := strings.Cut(sentence, "`")
		quoted, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(spans, span{Text: sentence})
		}
		spans, sentence = append(spans, span{Text: before}, span{Text: quoted, Typed: true}), after
	}
}
