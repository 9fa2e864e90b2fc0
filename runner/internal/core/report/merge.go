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

// A block is a bold title in a README's leaderboard, with all that follows up to the next.
type block struct {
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

// replaces reports whether there is a newer time for a row in a table of many parts.
func (c coverage) replaces(row string) bool {
	parts := c.replacing(row)
	if total := regexp.MustCompile(`\| \d+ of (\d+) +\|`).FindStringSubmatch(row); total != nil {
		count, _ := strconv.Atoi(total[1]) // a total names no part, but counts them
		return count <= len(parts)
	}
	part := unescape(strings.TrimSpace(strings.Split(row, "|")[1]))
	return part == totalLabel || slices.Contains(parts, part)
}

const (
	earlierTitle = "From earlier benches"
	// LeagueTitle starts the title of a league's standings, by which a README's are known.
	LeagueTitle = "League standings"
)

// Merge returns the Markdown of some boards' sections, together with the rows of
// an older leaderboard for the machines and parts that the boards do not have.
// A league's standings stand first, and only newer ones replace them.
func Merge(old, fresh string, boards []timing.Board) string {
	oldLeague, old := splitLeague(old)
	league, fresh := splitLeague(fresh)
	covered := map[string]coverage{}
	for _, board := range boards {
		c := coverage{all: board.Parts()}
		for _, race := range board.Races {
			if slices.Contains(race.Owners, "") {
				c.own = append(c.own, race.Part)
			}
		}
		covered[boardTitle(board)] = c
	}
	all := blocks(fresh)
	for _, p := range blocks(old) {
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
	slices.SortStableFunc(all, func(a, b block) int {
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

// blocks splits Markdown at its titles. What comes before the first machine's is no leaderboard.
func blocks(markdown string) []block {
	var all []block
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
				all = append(all, block{machine: machine, part: part})
			}
		}
		if len(all) > 0 {
			all[len(all)-1].text += line
		}
	}
	return all
}

// without returns what is left of a block once some parts have newer times.
func (p block) without(c coverage) string {
	const headings = 2 // lines
	var table []string
	for line := range strings.Lines(p.text) {
		if strings.HasPrefix(line, "|") {
			table = append(table, line)
		}
	}
	if len(table) <= headings {
		if p.part != "" && !slices.Contains(c.all, p.part) {
			return p.text
		}
		return ""
	}
	if p.part != "" {
		stands := func(row string) bool { return !slices.Contains(c.replacing(row), p.part) }
		if slices.ContainsFunc(table[headings:], stands) {
			return p.text
		}
		return ""
	}
	var rows []string
	for _, row := range table[headings:] {
		if !c.replaces(row) {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return ""
	}
	return "**" + earlierTitle + "**\n\n" + strings.Join(append(table[:headings], rows...), "") + legendOf(rows)
}

// legendOf explains the marks in some rows of Markdown.
func legendOf(rows []string) string {
	var legend Section
	marks := []timing.Mark{timing.MarkRemembers, timing.MarkWithString, timing.MarkSetUp, timing.MarkSuspect}
	for _, mark := range marks {
		if slices.ContainsFunc(rows, regexp.MustCompile(` `+mark.Word+`(, [^|]*)? \|\s*$`).MatchString) {
			legend.Notes = append(legend.Notes, explain(mark))
		}
	}
	return "\n" + Markdown(legend)
}

func unescape(markdown string) string {
	return regexp.MustCompile(`\\(.)`).ReplaceAllString(markdown, "$1")
}

// splitLeague parts a README's leaderboard into a league's standings, which stand first, and the rest.
func splitLeague(markdown string) (league, rest string) {
	if !strings.HasPrefix(strings.TrimSpace(markdown), "**"+LeagueTitle) {
		return "", markdown
	}
	if at := strings.Index(markdown, "\n**On "); at >= 0 {
		return strings.TrimSpace(markdown[:at]) + "\n", markdown[at+1:]
	}
	return strings.TrimSpace(markdown) + "\n", ""
}
