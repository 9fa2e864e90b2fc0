package printout

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// picks returns the ways of finding a sighting's answer again that should hold for other inputs too, the plainest first.
func (s *sighting) picks() (picks []wire.Pick) {
	patterns := s.patterns()
	for _, pattern := range patterns {
		picks = append(picks, s.byPlace(pattern, false)...)
	}
	for _, pattern := range patterns {
		for _, context := range []string{s.neighbour(-1) + "\n" + pattern, pattern + "\n" + s.neighbour(1)} {
			if len(picks) == 0 && context == strings.TrimSpace(context) {
				picks = s.byPlace(context, false)
			}
		}
	}
	if len(picks) == 0 {
		picks = s.byPlace(patterns[0], true)
	}
	return picks
}

// patterns returns the sighting's line as patterns, from its own words down to what other days' lines may share.
func (s *sighting) patterns() []string {
	if s.picture != "" {
		return []string{"{picture}"}
	}
	v, hole := s.values[0], "{word}"
	if s.isGrouped(v) {
		return []string{s.line.pattern(v.span, "{grouped}")}
	} else if v.number {
		hole = "{number}"
	}
	pattern := s.line.pattern(v.span, hole)
	before, after, _ := strings.Cut(pattern, hole)
	switch {
	case after != "" || before == "":
		return []string{pattern}
	case !token.In(before) || strings.HasSuffix(strings.TrimSpace(before), "*"):
		return []string{pattern, "* " + hole}
	case s.labelled:
		return []string{before + "{answer}", pattern}
	}
	return []string{before + "{answer}", pattern, "* " + hole}
}

// neighbour returns the shape of the nearest line above or below that has some words.
func (s *sighting) neighbour(step int) string {
	for at := s.at + step; at >= 0 && at < len(s.lines) && len(s.lines[at]) <= longestLine; at += step {
		if strings.TrimSpace(s.lines[at]) == "" {
			continue
		}
		if shape := parse(s.lines[at], s.own, s.labels).shape(); token.In(shape) {
			return shape
		}
		break
	}
	return ""
}

// byPlace returns the pick of the match that is the answer. A count of many matches would change with the input, so it is a last resort.
func (s *sighting) byPlace(pattern string, anyCount bool) []wire.Pick {
	pick := wire.Pick{Pattern: pattern, Stream: s.stream}
	picker, err := program.NewPicker(pick)
	if err != nil {
		return nil
	}
	matches := picker.Matches(s.plain)
	isAnswer := func(match string) bool { return verdict.Spelled(match) == s.answer() }
	at, n := slices.IndexFunc(matches, isAnswer), len(matches)
	switch {
	case at < 0:
		return nil
	case n == 1 || n > 2 && isAnswer(matches[n-1]):
	case at == 0 || n == 2 || anyCount && at < n/2:
		pick.Nth = at + 1
	case anyCount:
		pick.Nth = at - n
	default:
		return nil
	}
	if pick.Nth == 2 && n == 2 && s.repeats != 2 { // the first is some other statement's, which may not always print
		pick.Nth = 0
	}
	return []wire.Pick{pick}
}
