package web

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A span is a stretch of a sentence: plain text, or a pointer into the form.
type span struct {
	Text     string
	Typed    bool   // it is to be typed as it stands
	Line     string // of the input, that it points at
	Param    string // whose field it points at
	Suggests bool   // that the field be set to Value
	Value    string
}

var (
	// paramAdvice matches the forms of [wire.ParamFlag], less the punctuation of the sentence around them.
	paramAdvice = lazy.Compile(regexp.QuoteMeta(wire.ParamFlag) +
		` ([\w.-]*\w)(?:=("(?:[^"\\\n]|\\.)*"|[\w+.,-]*[\w+-]))?`)
	// linePrefix matches the start of [wire.Place.Prefix].
	linePrefix = lazy.Compile(`^(line (\d+))(?::|, column )`)
)

// advise splits a solver's text at its advice about the puzzle's parameters.
func advise(p *catalog.Puzzle, text string) []span {
	var spans []span
	done := 0
	for _, at := range paramAdvice().FindAllStringSubmatchIndex(text, -1) {
		param := p.Param(text[at[2]:at[3]])
		if param == nil {
			continue
		}
		pointer := span{Text: param.Name, Param: param.Name}
		if at[4] >= 0 && param.Kind != wire.File {
			pointer = suggest(*param, text[at[4]:at[5]])
		}
		spans, done = append(spans, span{Text: text[done:at[0]]}, pointer), at[1]
	}
	return append(spans, span{Text: text[done:]})
}

// suggest points at a field with a value for it. One that the field cannot take is only shown.
func suggest(param wire.Param, written string) span {
	value := written
	if unquoted, err := strconv.Unquote(written); err == nil {
		value = unquoted
	}
	_, err := param.Parse(value)
	value = canonical(param, value)
	if param.Kind == wire.Bool {
		written = cmp.Or(map[string]string{"true": "on", "false": "off"}[value], written)
	}
	return span{Text: param.Name + " = " + written, Param: param.Name, Suggests: err == nil, Value: value}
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
