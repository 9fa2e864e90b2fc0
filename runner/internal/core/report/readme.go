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

const (
	// LeagueTitle starts the title of a league's standings, by which a README's are known.
	LeagueTitle = "League standings"
	// earlierTitle heads the tables whose times are in no saved run.
	earlierTitle = "**From earlier benches**\n"
)

// A readme is a README in pieces. Those between its markers are each kept or replaced whole.
type readme struct {
	before, after          string // the markers and all outside them, byte for byte
	league, times, earlier string
}

// splitReadme finds the pieces by the markers and their titles. Markers in a code block are only quoted.
func splitReadme(text string) (r readme, _ error) {
	var starts, ends []int // the offsets after each start marker, and of each end marker
	offset, quoted := 0, false
	for line := range strings.Lines(text) {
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
		return r, fmt.Errorf(needs, StartMarker, EndMarker)
	}
	r.before, r.after = text[:starts[0]], text[ends[0]:]
	r.times = strings.TrimSpace(strings.ReplaceAll(text[starts[0]:ends[0]], "\r\n", "\n"))
	if strings.HasPrefix(r.times, "**"+LeagueTitle) {
		r.league, r.times = splitBefore(r.times, "**"+machineTitle)
	}
	r.times, r.earlier = splitBefore(r.times, earlierTitle)
	return r, nil
}

func splitBefore(markdown, title string) (before, rest string) {
	if at := strings.Index(markdown, "\n"+title); at >= 0 {
		return markdown[:at], markdown[at:]
	}
	return markdown, ""
}

// keepUnsaved moves the times to the earlier ones if they have a row whose time none of some runs has, and reports
// whether it did. It is for a README whose times were not published beside it, which may be their only copy.
func (r *readme) keepUnsaved(runs []*timing.Run) bool {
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
	for row := range strings.Lines(r.times) {
		time := aTime.FindString(row)
		isSum := strings.HasPrefix(row, "| "+totalLabel+" ")
		if strings.HasPrefix(row, "|") && time != "" && !isSum && !saved[time] {
			r.times, r.earlier = "", earlierTitle+"\n"+strings.TrimSpace(r.times)+"\n"+r.earlier
			return true
		}
	}
	return false
}

func (r *readme) String() string {
	var kept []string
	for _, piece := range []string{r.league, r.times, r.earlier} {
		if piece = strings.TrimSpace(piece); piece != "" {
			kept = append(kept, piece)
		}
	}
	between := "\n" + strings.Join(kept, "\n\n") + "\n\n"
	if strings.HasSuffix(r.before, "\r\n") {
		between = strings.ReplaceAll(between, "\n", "\r\n")
	}
	return r.before + between + r.after
}
