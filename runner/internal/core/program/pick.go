package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const (
	blanks = `[ \t]*`
	// pictureRow has no letter or digit, but for those that people draw with.
	pictureRow = `(?:[^\pL\pN\n]|[XxOo018])+`
)

// holes are what a pattern can have in place of the answer.
var holes = map[string]string{
	"{answer}":  `(\S.*?)`,
	"{word}":    `(\S+)`,
	"{number}":  `(-?\d+)`,
	"{grouped}": `(-?\d{1,3}(?:,\d{3})*)`,
	"{picture}": `(` + pictureRow + `(?:\n` + pictureRow + `){4,})`,
}

var patternToken = lazy.Compile(`\{(?:answer|word|number|grouped|picture)\}|\*|[ \t]*\n[ \t]*|[ \t]+|.`)

// A Picker finds an answer in a program's output.
type Picker struct {
	pick  wire.Pick
	lines *regexp.Regexp // nil for the whole output
}

// NewPicker checks a pick, and readies it for use.
func NewPicker(pick wire.Pick) (Picker, error) {
	if !slices.Contains([]wire.Stream{wire.Stdout, wire.Stderr, wire.Both}, pick.Stream) {
		return Picker{}, fmt.Errorf("there is no stream %q; write stdout, stderr or both", pick.Stream)
	}
	if pick.Pattern == "" {
		return Picker{pick: pick}, nil
	}
	tokens := patternToken().FindAllString("\n"+strings.Trim(Plain(pick.Pattern), " \t\n"), -1)
	var source strings.Builder
	for i, token := range tokens {
		// A picture's first row keeps its margin.
		indent := blanks
		if i+1 < len(tokens) && tokens[i+1] == "{picture}" {
			indent = ""
		}
		switch {
		case i == 0:
			source.WriteString(`(?m)^` + indent)
		case holes[token] != "":
			source.WriteString(holes[token])
		case token == "*":
			source.WriteString(`.*?`)
		case strings.Contains(token, "\n"):
			source.WriteString(blanks + `\n+` + indent)
		case strings.Trim(token, " \t") == "":
			source.WriteString(`[ \t]+`)
		default:
			source.WriteString(regexp.QuoteMeta(token))
		}
	}
	lines, err := regexp.Compile(source.String() + blanks + `$`)
	if err != nil || lines.NumSubexp() != 1 {
		return Picker{}, fmt.Errorf("the pattern %.200q must have one of {answer}, {word}, {number}, "+
			"{grouped} and {picture}, once", pick.Pattern)
	}
	return Picker{pick, lines}, nil
}

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "", "\u00a0", " ")

// Plain returns what a program printed as a terminal would list it, without colours.
func Plain(output string) string {
	return plainSpacing.Replace(ansi.Strip(strings.ToValidUTF8(output, "\uFFFD")))
}

// Matches returns what stands in the pattern's hole, at each place where it matches some [Plain] output.
func (p Picker) Matches(plain string) []string {
	if p.lines == nil {
		return []string{plain}
	}
	var found []string
	for _, match := range p.lines.FindAllStringSubmatch(plain, -1) {
		if strings.Contains(p.pick.Pattern, "{grouped}") {
			match[1] = strings.ReplaceAll(match[1], ",", "")
		}
		found = append(found, match[1])
	}
	return found
}

// Answer returns the answer in the output of the pick's stream.
func (p Picker) Answer(output string) (string, error) {
	if p.lines == nil {
		return output, nil
	}
	found, at := p.Matches(Plain(output)), p.pick.Nth-1
	if p.pick.Nth <= 0 {
		at = len(found) + min(p.pick.Nth, -1)
	}
	if at < 0 || at >= len(found) {
		lack := "no line"
		if len(found) > 0 {
			lack = "too few lines"
		}
		return "", fmt.Errorf("it printed %s like %q on %s; "+
			"if the answer is there, correct `answer` or `stream` in runner.toml", lack, p.pick.Pattern, p.pick.Stream)
	}
	return found[at], nil
}
