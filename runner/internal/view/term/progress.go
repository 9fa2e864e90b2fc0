package term

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const clearLine = "\r" + ansi.EraseEntireLine

// Progress redraws the current line as a bar and a label, on a terminal only.
func (s Screen) Progress(done float64, label string) {
	const width = 20
	filled := int(min(max(done, 0), 1) * width)
	s.Status(strings.Repeat("█", filled) + strings.Repeat("░", width-filled) + " " + label)
}

// Status redraws the current line, on a terminal only. An empty one clears it.
func (s Screen) Status(line string) {
	if s.Interactive {
		fmt.Fprint(s, clearLine+s.Paint(Faint, Truncate(line, Width-1)))
	}
}

// Clear empties the screen, on a terminal only.
func (s Screen) Clear() {
	if s.Interactive {
		fmt.Fprint(s, ansi.CursorHomePosition+ansi.EraseEntireScreen)
	}
}

// Truncate makes a line safe and cuts it to a width, ending in "…" if it was longer.
func Truncate(line string, width int) string {
	const widestRune = 16 // bytes for each column; spares measuring a huge line
	return ansi.Truncate(Safe(line[:min(len(line), widestRune*(width+1))]), width, "…")
}
