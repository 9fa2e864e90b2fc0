package report

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/timing"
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

const (
	// LeagueTitle starts the title of a league's standings, by which a README's are known.
	LeagueTitle = "League standings"
	// earlierTitle heads the tables whose times are in no saved run.
	earlierTitle = "**From earlier benches**\n"
)

// Leaderboard is the Markdown between a README's markers, in its pieces. Each is kept or replaced whole.
type Leaderboard struct {
	League  string
	Times   string
	Earlier string
}

// SplitLeaderboard finds the pieces by their titles.
func SplitLeaderboard(markdown string) (l Leaderboard) {
	l.Times = strings.TrimSpace(strings.ReplaceAll(markdown, "\r\n", "\n"))
	if strings.HasPrefix(l.Times, "**"+LeagueTitle) {
		l.League, l.Times = splitBefore(l.Times, "**"+machineTitle)
	}
	l.Times, l.Earlier = splitBefore(l.Times, earlierTitle)
	return l
}

func splitBefore(markdown, title string) (before, rest string) {
	if at := strings.Index(markdown, "\n"+title); at >= 0 {
		return markdown[:at], markdown[at:]
	}
	return markdown, ""
}

// KeepUnsaved moves the times to the earlier ones if they have a row whose time none of some runs has, and reports
// whether it did. It is for a README whose times were not published beside it, which may be their only copy.
func (l *Leaderboard) KeepUnsaved(runs []*timing.Run) bool {
	saved := map[string]bool{}
	for _, run := range runs {
		for _, t := range run.Timings {
			if t.Timed() {
				saved[human.Nanoseconds(t.MedianNs())] = true
			}
			for _, c := range t.Cases {
				saved[human.Nanoseconds(c.Ns)] = true
			}
		}
	}
	aTime := regexp.MustCompile(`[\d.]+ [nµm]?s\b`)
	for row := range strings.Lines(l.Times) {
		time := aTime.FindString(row)
		isSum := strings.HasPrefix(row, "| "+totalLabel+" ")
		if strings.HasPrefix(row, "|") && time != "" && !isSum && !saved[time] {
			l.Times, l.Earlier = "", earlierTitle+"\n"+strings.TrimSpace(l.Times)+"\n"+l.Earlier
			return true
		}
	}
	return false
}

func (l Leaderboard) String() string {
	var pieces []string
	for _, piece := range []string{l.League, l.Times, l.Earlier} {
		if piece = strings.TrimSpace(piece); piece != "" {
			pieces = append(pieces, piece+"\n")
		}
	}
	return strings.Join(pieces, "\n")
}
