package legocheats

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/puzzles/legocheats/internal/tsp"
	"example.com/puzzlerunner/runner/puzzle"
)

const (
	gutter = "  "

	// A description gets at least leastDescription columns, beside its step or
	// else below it, and at most descriptionLines lines.
	leastDescription = 16
	descriptionLines = 4

	// dialsPerLine is as many as fit beside a code of that length. More go on
	// further lines, each beside its part of the code.
	dialsPerLine = 8
)

// Explain prints the steps as a table to follow with a controller in hand.
func (r *route) Explain(w io.Writer) {
	paragraph(w, fmt.Sprintf("Start at %s. ↑ is forwards (%s), ↓ is backwards.", r.start(), r.firstClick()))
	fmt.Fprintln(w)

	steps := r.steps()
	t := newTable(steps, r.path.Length, puzzle.Columns(w))
	t.heading(w)
	total := 0
	for i, s := range steps {
		total += s.Clicks
		t.row(w, i+1, s, total)
	}

	fmt.Fprintln(w)
	paragraph(w, r.verdict())
	r.compareAll(w)
}

// compareAll prints what the route saves against the other methods.
func (r *route) compareAll(w io.Writer) {
	t := r.task
	if t.method != listed {
		paragraph(w, r.compare("the listed order", tsp.InOrder(len(t.stops), t.clicks)))
	}
	if t.method != greedy {
		// Only its context can make it fail, and the solve's is over by now.
		nearest, _ := tsp.Nearest(context.Background(), len(t.stops), t.clicks)
		paragraph(w, r.compare("the greedy order", nearest))
	}
}

// firstClick shows the way up, as in "A to B".
func (r *route) firstClick() string {
	symbols := []rune(r.task.alphabet.String())
	return fmt.Sprintf("%c to %c", symbols[0], symbols[1])
}

// verdict says the total, and what is known of it.
func (r *route) verdict() string {
	total := spellClicks(r.path.Length)
	if r.proven() {
		return total + ", proven the fewest."
	}
	if r.task.method != best {
		total += " in the " + r.task.method + " order"
	}
	return fmt.Sprintf("%s, not proven the fewest: no order takes under %d.", total, r.path.Bound)
}

func (r *route) compare(name string, other tsp.Path) string {
	saved := other.Length - r.path.Length
	if saved < 0 {
		return fmt.Sprintf("Takes %s more than %s (%d).", spellClicks(-saved), name, other.Length)
	}
	return fmt.Sprintf("Saves %s against %s (%d).", spellClicks(saved), name, other.Length)
}

func spellClicks(n int) string {
	if n == 1 {
		return "1 click"
	}
	return strconv.Itoa(n) + " clicks"
}

func paragraph(w io.Writer, text string) {
	for _, line := range wrap(text, puzzle.Columns(w), len(text)) {
		fmt.Fprintln(w, line)
	}
}

// A table is the widths of the explanation's columns.
type table struct {
	number, code, description, move, clicks, total int

	width int // of the page
	dials int
	below bool // descriptions do not fit beside the steps
	bare  bool // nor do the clicks and their total
}

func newTable(steps []step, total, width int) table {
	t := table{
		number: len(strconv.Itoa(len(steps))), code: len("Code"), move: columns("↓18"),
		clicks: len("Clicks"), total: max(len("Total"), len(strconv.Itoa(total))),
		dials: min(len(steps[0].Moves), dialsPerLine), width: width,
	}
	for _, s := range steps {
		for part := range slices.Chunk([]rune(s.Code), dialsPerLine) {
			t.code = max(t.code, columns(string(part)))
		}
		if s.Description != "" {
			t.description = max(t.description, columns(s.Description), len("Description"))
		}
	}
	spare := func() int { return width - columns(t.line("", "", "", "", "", "")) + t.description }
	t.bare = spare() < 0
	room := spare()
	if t.below = room < min(t.description, leastDescription); t.below {
		room = 0
	}
	t.description = min(t.description, room)
	return t
}

// line lays out one line of cells.
func (t table) line(number, code, description, moves, clicks, total string) string {
	cells := []string{padLeft(number, t.number), padRight(code, t.code)}
	if t.description > 0 {
		cells = append(cells, padRight(description, t.description))
	}
	cells = append(cells, padRight(moves, t.dials*(t.move+1)-1))
	if !t.bare {
		cells = append(cells, padLeft(clicks, t.clicks), padLeft(total, t.total))
	}
	return strings.Join(cells, gutter)
}

func (t table) heading(w io.Writer) {
	var dials []string
	for dial := range t.dials {
		dials = append(dials, padLeft("D"+strconv.Itoa(dial+1), t.move))
	}
	fmt.Fprintln(w, t.line("#", "Code", "Description", strings.Join(dials, " "), "Clicks", "Total"))
}

// row prints a step, on as many lines as its dials and description need.
func (t table) row(w io.Writer, number int, s step, total int) {
	var codes, moves, beside, under []string
	for part := range slices.Chunk([]rune(s.Code), dialsPerLine) {
		codes = append(codes, string(part))
	}
	for part := range slices.Chunk(s.Moves, dialsPerLine) {
		cells := make([]string, len(part))
		for i, move := range part {
			cells[i] = padLeft(spellMove(move), t.move)
		}
		moves = append(moves, strings.Join(cells, " "))
	}
	indent := padLeft("", t.number) + gutter
	if !t.below {
		beside = wrap(s.Description, t.description, descriptionLines)
	} else if s.Description != "" {
		under = wrap(s.Description, t.width-len(indent), descriptionLines)
	}

	figures := []string{strconv.Itoa(number), strconv.Itoa(s.Clicks), strconv.Itoa(total)}
	for i := range max(len(codes), len(beside)) {
		line := t.line(at(figures, 0), at(codes, i), at(beside, i), at(moves, i), at(figures, 1), at(figures, 2))
		fmt.Fprintln(w, strings.TrimRight(line, " "))
		figures = nil
	}
	for _, line := range under {
		fmt.Fprintln(w, indent+line)
	}
}

// at returns a cell, or a blank past the last.
func at(cells []string, i int) string {
	if i < len(cells) {
		return cells[i]
	}
	return ""
}

func spellMove(move int) string {
	switch {
	case move > 0:
		return "↑" + strconv.Itoa(move)
	case move < 0:
		return "↓" + strconv.Itoa(-move)
	}
	return "·"
}
