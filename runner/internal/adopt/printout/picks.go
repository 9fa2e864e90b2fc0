package printout

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Picked returns the answer that a pick finds in some output, or "". A picture gives its letters.
func Picked(pick wire.Pick, output Output) string {
	picker, err := program.NewPicker(pick)
	if err != nil {
		return ""
	}
	answer, _ := picker.Answer(output.of(pick.Stream))
	return verdict.Spelled(text.Clean(answer))
}

// picks returns the ways of finding an answer again that should hold for other inputs too, the plainest first.
func (p *page) picks(row int, answer string, patterns []string) (picks []wire.Pick) {
	for _, pattern := range patterns {
		picks = append(picks, p.byPlace(pattern, answer, false)...)
	}
	for _, pattern := range patterns {
		for _, context := range []string{p.neighbour(row, -1) + "\n" + pattern, pattern + "\n" + p.neighbour(row, 1)} {
			if len(picks) == 0 && context == strings.TrimSpace(context) {
				picks = p.byPlace(context, answer, false)
			}
		}
	}
	if len(picks) == 0 {
		picks = p.byPlace(patterns[0], answer, true)
	}
	again := Output{Stdout: p.again, Stderr: p.again}
	return subset.Where(picks, func(pick wire.Pick) bool { return Picked(pick, again) == answer })
}

// patterns returns a value's line as patterns, from its own words down to what other days' lines may share.
func (p *page) patterns(l line, v value) []string {
	hole := "{word}"
	if p.isGrouped(l.textOf(v)) {
		return []string{l.pattern(v.span, "{grouped}")}
	} else if v.number {
		hole = "{number}"
	}
	pattern := l.pattern(v.span, hole)
	before, after, _ := strings.Cut(pattern, hole)
	switch {
	case after != "" || before == "":
		return []string{pattern}
	case !token.In(before) || strings.HasSuffix(strings.TrimSpace(before), "*"):
		return []string{pattern, "* " + hole}
	case l.labels != nil:
		return []string{before + "{answer}", pattern}
	}
	return []string{before + "{answer}", pattern, "* " + hole}
}

// neighbour returns the shape of the nearest line above or below a row, if that has some words.
func (p *page) neighbour(row, step int) string {
	for row += step; row >= 0 && row < len(p.lines) && len(p.lines[row]) <= longestLine; row += step {
		if strings.TrimSpace(p.lines[row]) == "" {
			continue
		}
		if shape := p.parse(p.lines[row]).shape; token.In(shape) {
			return shape
		}
		break
	}
	return ""
}

// byPlace returns the pick of the match that is the answer.
// A count of many matches would change with the input, so it is a last resort.
func (p *page) byPlace(pattern, answer string, anyCount bool) []wire.Pick {
	pick := wire.Pick{Pattern: pattern, Stream: p.stream}
	picker, err := program.NewPicker(pick)
	if err != nil {
		return nil
	}
	matches := picker.Matches(p.plain)
	isAnswer := func(match string) bool { return verdict.Spelled(match) == answer }
	at, n := slices.IndexFunc(matches, isAnswer), len(matches)
	switch {
	case at < 0:
		return nil
	case isAnswer(matches[n-1]): // the last stays the last, however much is printed before it
	case at == 0 || anyCount && at < n/2:
		pick.Nth = at + 1
	case anyCount:
		pick.Nth = at - n
	default:
		return nil
	}
	if n == 2 && at == 1 && pattern[0] == '{' { // without its second line, the first would be taken for it
		pick.Nth = 2
	}
	return []wire.Pick{pick}
}
