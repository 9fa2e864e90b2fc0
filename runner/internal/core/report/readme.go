package report

import (
	"fmt"
	"strings"
)

// The lines between which a README holds the leaderboard.
const (
	StartMarker = "<!-- leaderboard:start -->"
	EndMarker   = "<!-- leaderboard:end -->"
)

// Splice returns a README with the Markdown between its markers rewritten, and every
// byte outside them as it was. Markers in a code block are only quoted.
func Splice(readme string, rewrite func(old string) string) (string, error) {
	var starts, ends []int // the offsets after each start marker, and of each end marker
	offset, quoted := 0, false
	for line := range strings.Lines(readme) {
		switch trimmed := strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); {
		case strings.HasPrefix(trimmed, "```") || strings.HasPrefix(trimmed, "~~~"):
			quoted = !quoted
		case quoted:
		case trimmed == StartMarker:
			starts = append(starts, offset+len(line))
		case trimmed == EndMarker:
			ends = append(ends, offset)
		}
		offset += len(line)
	}
	if len(starts) != 1 || len(ends) != 1 || starts[0] > ends[0] {
		const needs = "it needs these two lines, once each and in this order, where the table is to go:\n%s\n%s"
		return "", fmt.Errorf(needs, StartMarker, EndMarker)
	}
	before, after := readme[:starts[0]], readme[ends[0]:]
	markdown := "\n" + rewrite(readme[starts[0]:ends[0]]) + "\n"
	if strings.HasSuffix(before, "\r\n") {
		markdown = strings.ReplaceAll(markdown, "\n", "\r\n")
	}
	return before + markdown + after, nil
}
