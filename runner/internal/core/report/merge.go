package report

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// A README may show times that only another clone has saved. It is then their
// last copy, so rewriting it keeps what the saved runs here do not replace.

// A passage is a bold title in a README's leaderboard, with all that follows up to the next.
type passage struct {
	machine string // the title that it stands under, or its own if it is a machine's
	part    string // that it ranks; empty for a table of many parts
	text    string
}

// coverage is the parts that have newer times on a machine.
type coverage struct{ own, all []string }

// replacing returns the parts whose times may replace a row: a friend's never replace one's own.
func (c coverage) replacing(row string) []string {
	if regexp.MustCompile(`\| \S+ \(`).MatchString(row) { // as in "| main (ana) |"
		return c.all
	}
	return c.own
}

const earlierTitle = "From earlier benches"

// Merge returns the Markdown of some boards' sections, together with the rows of
// an older leaderboard for the machines and parts that the boards do not have.
// A league's standings stand first, and only newer ones replace them.
func Merge(old, fresh string, boards []Board) string {
	oldLeague, old := splitLeague(old)
	league, fresh := splitLeague(fresh)
	covered := map[string]coverage{}
	for _, board := range boards {
		c := coverage{all: board.parts()}
		for _, race := range board.Races {
			if slices.Contains(race.currentFor, "") {
				c.own = append(c.own, race.Part)
			}
		}
		covered[board.title()] = c
	}
	all := passages(fresh)
	for _, p := range passages(old) {
		if c, ok := covered[p.machine]; ok {
			p.text = p.without(c)
		}
		if p.text != "" {
			all = append(all, p)
		}
	}

	var machines, texts []string
	if league = cmp.Or(league, oldLeague); league != "" {
		texts = []string{league}
	}
	for _, p := range all {
		machines = append(machines, p.machine)
	}
	slices.SortStableFunc(all, func(a, b passage) int {
		if a.machine != b.machine {
			return slices.Index(machines, a.machine) - slices.Index(machines, b.machine)
		}
		return catalog.Compare(a.part, b.part)
	})
	for _, p := range all {
		texts = append(texts, strings.TrimSpace(p.text)+"\n")
	}
	return strings.Join(texts, "\n")
}

// passages splits Markdown at its titles. What comes before the first machine's is no leaderboard.
func passages(markdown string) []passage {
	var all []passage
	var machine string
	machineTitle := regexp.MustCompile(`^On .*, \d+ cores?, `)
	for line := range strings.Lines(strings.ReplaceAll(markdown, "\r\n", "\n")) {
		if bare := strings.TrimSpace(line); strings.HasPrefix(bare, "**") && strings.HasSuffix(bare, "**") {
			title := unescape(strings.Trim(bare, "*"))
			part, _, _ := strings.Cut(title, " ")
			if machineTitle.MatchString(title) {
				machine, part = title, ""
			} else if title == earlierTitle {
				part = ""
			}
			if machine != "" {
				all = append(all, passage{machine: machine, part: part})
			}
		}
		if len(all) > 0 {
			all[len(all)-1].text += line
		}
	}
	return all
}

// without returns what is left of a passage once some parts have newer times.
func (p passage) without(c coverage) string {
	const headings = 2 // lines
	table := slices.DeleteFunc(slices.Collect(strings.Lines(p.text)), func(line string) bool { return !strings.HasPrefix(line, "|") })
	if len(table) <= headings {
		if p.part != "" && !slices.Contains(c.all, p.part) {
			return p.text
		}
		return ""
	}
	if p.part != "" {
		if slices.ContainsFunc(table[headings:], func(row string) bool { return !slices.Contains(c.replacing(row), p.part) }) {
			return p.text
		}
		return ""
	}
	partsCovered := regexp.MustCompile(`\| \d+ of (\d+) +\|`)
	rows := slices.DeleteFunc(slices.Clone(table[headings:]), func(row string) bool {
		parts := c.replacing(row)
		if total := partsCovered.FindStringSubmatch(row); total != nil { // it names no part, but counts them
			count, _ := strconv.Atoi(total[1])
			return count <= len(parts)
		}
		part := unescape(strings.TrimSpace(strings.Split(row, "|")[1]))
		return part == totalLabel || slices.Contains(parts, part)
	})
	if len(rows) == 0 {
		return ""
	}
	return "**" + earlierTitle + "**\n\n" + strings.Join(append(table[:headings], rows...), "") + legendOf(rows)
}

// legendOf explains the marks in some rows of Markdown.
func legendOf(rows []string) string {
	var legend Section
	for _, mark := range []timing.Mark{timing.MarkRemembers, timing.MarkWithString, timing.MarkSetUp, timing.MarkSuspect} {
		if slices.ContainsFunc(rows, regexp.MustCompile(` `+mark.Word+`(, [^|]*)? \|\s*$`).MatchString) {
			legend.Notes = append(legend.Notes, explain(mark))
		}
	}
	return "\n" + legend.Markdown()
}

func unescape(markdown string) string {
	return regexp.MustCompile(`\\(.)`).ReplaceAllString(markdown, "$1")
}
