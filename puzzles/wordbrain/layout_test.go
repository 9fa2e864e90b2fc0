package wordbrain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/puzzle"
)

// A written level is a random one, laid out in a random way.
type written struct {
	text    string
	rows    []string
	lengths []int
}

func drawWritten(t *rapid.T) written {
	pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }

	// Blank rows and margins are not part of a grid, so the outer columns have
	// tiles, and one of them is full.
	height, width := rapid.IntRange(2, 8).Draw(t, "rows"), rapid.IntRange(2, 8).Draw(t, "columns")
	full := rapid.SampledFrom([]int{0, width - 1}).Draw(t, "full column")
	w := written{rows: make([]string, height)}
	for column := range width {
		tiles := rapid.IntRange(0, height).Draw(t, "tiles")
		switch column {
		case full:
			tiles = height
		case 0, width - 1:
			tiles = max(tiles, 1)
		}
		for row := range w.rows {
			if row < height-tiles {
				w.rows[row] += "."
			} else {
				w.rows[row] += pick("letter", "a", "t", "s", "z")
			}
		}
	}
	var hints []string
	unknown := pick("unknown letter", "", "", "*", "_", "?")
	for left := table(w.rows).tiles(); left > 0; {
		length := min(rapid.IntRange(2, 12).Draw(t, "length"), left)
		w.lengths, left = append(w.lengths, length), left-length
		if unknown == "" {
			hints = append(hints, strconv.Itoa(length))
		} else {
			hints = append(hints, strings.Repeat(unknown, length))
		}
	}

	empty, cell, rowEnd, gridEnd := pick("emptied", ".", "-", "_", "–"),
		pick("cell", "", " ", ",", "\t", " | "), "\n", "\n"
	side := ""
	switch pick("layout", "rows", "blank cells", "one line") {
	case "blank cells":
		empty, cell = pick("blank", "", " "), pick("delimiter", "\t", ",", ";", "|")
		if rapid.Bool().Draw(t, "border") {
			side = cell
		}
	case "one line":
		rowEnd, gridEnd = pick("row end", "/", " / "), pick("grid end", " ", ": ", "\t", "\n")
	}
	var lines []string
	for _, row := range w.rows {
		lines = append(lines, side+strings.ReplaceAll(strings.Join(strings.Split(row, ""), cell), ".", empty)+side)
	}
	brackets := pick("brackets", "%s", "(%s)", "[%s]", "{ %s }")
	w.text = strings.Join(lines, rowEnd) + gridEnd +
		fmt.Sprintf(brackets, strings.Join(hints, pick("between", " ", ",", ", ", "+")))
	if rapid.Bool().Draw(t, "capitals") {
		w.text = strings.ToUpper(w.text)
	}
	return w
}

func TestAnyLayoutGivesTheSameLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWritten(t)
		lvl, err := parse(puzzle.NewInput(w.text))
		if err != nil || lvl.grid.String() != strings.Join(w.rows, "\n") ||
			!slices.EqualFunc(lvl.hints, w.lengths, func(h hint, length int) bool { return h.length() == length }) {
			t.Fatalf("%q: got %q %v, %v", w.text, lvl.grid, lvl.hints, err)
		}
	})
}

func TestAnyTwoLevelsAreRefusedAsSuch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := drawWritten(t).text +
			rapid.SampledFrom([]string{"\n", "\n\n", "\n---\n", "\nLevel 2\n"}).Draw(t, "between") + drawWritten(t).text
		if _, err := parse(puzzle.NewInput(text)); err == nil ||
			!strings.Contains(err.Error(), "a file holds one level") {
			t.Fatalf("%q: got %v", text, err)
		}
	})
}

// FuzzParse checks that whatever is accepted reads the same
// when it is written out plainly.
func FuzzParse(f *testing.F) {
	for _, text := range waysToWritePiano {
		f.Add(text)
	}
	for _, tc := range badLevels {
		f.Add(tc.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lvl, err := parse(puzzle.NewInput(text))
		if err != nil || len(lvl.grid) == 1 {
			return
		}
		plain, hints := lvl.grid.String()+"\n", ""
		for _, h := range lvl.hints {
			hints += string(h) + " "
		}
		if strings.ContainsFunc(text, func(r rune) bool { return r > 'z' && r != '|' }) {
			return // marks that were apart may join when they are written together
		}
		again, err := parse(puzzle.NewInput(plain + hints))
		if err != nil || again.grid.String() != lvl.grid.String() || !slices.Equal(again.hints, lvl.hints) {
			t.Errorf("%q was read as %q, and that as %q %v, %v", text, plain+hints, again.grid, again.hints, err)
		}
	})
}
