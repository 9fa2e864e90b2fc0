package term

import (
	"fmt"
	"math"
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

// Bar draws a share, from 0 to 1, of a width. The least share still shows.
func Bar(share float64, width int) string {
	eighths := max(1, int(math.Round(min(share, 1)*float64(width)*8)))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
