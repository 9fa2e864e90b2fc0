// Package term writes to a terminal, or to a pipe in its place: colour where
// it is wanted, tables that fit, and users' text kept as text.
package term

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"charm.land/lipgloss/v2"
	xterm "golang.org/x/term"
)

const (
	// Width is the number of columns that prose fits, and tables too unless a terminal has more.
	Width = 80
	// maxTableWidth keeps a row readable on a very wide terminal.
	maxTableWidth = 120
)

// Screen is a stream that knows whether a person is watching it.
type Screen struct {
	*stream
	Interactive bool
	colour      bool
}

// A stream remembers its first failed write, so that code which prints need not
// check each one, and can finish its work.
type stream struct {
	to     io.Writer
	failed atomic.Pointer[error]
}

func (s *stream) Write(p []byte) (int, error) {
	n, err := s.to.Write(p)
	if err != nil {
		s.failed.CompareAndSwap(nil, &err)
	}
	return n, err
}

// Err returns the error of the first write that failed, if one has.
func (s *stream) Err() error {
	if err := s.failed.Load(); err != nil {
		return *err
	}
	return nil
}

// NewScreen returns a screen on w, with colour if it is a terminal and NO_COLOR is not set.
func NewScreen(w io.Writer) Screen {
	file, ok := w.(*os.File)
	interactive := ok && IsTerminal(file) && os.Getenv("TERM") != "dumb"
	if interactive {
		lipgloss.EnableLegacyWindowsANSI(file)
	}
	return Screen{stream: &stream{to: w}, Interactive: interactive, colour: interactive && os.Getenv("NO_COLOR") == ""}
}

// tableWidth returns how many columns a table may take.
func (s Screen) tableWidth() int {
	var columns int
	if file, ok := s.to.(*os.File); ok && s.Interactive {
		columns, _, _ = xterm.GetSize(int(file.Fd())) // one that does not tell has the usual width
	}
	return min(max(columns, Width), maxTableWidth)
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return xterm.IsTerminal(int(file.Fd())) }

// Tone is the mood of a piece of text. It only ever repeats what the words say.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Strong
	Faint
	Good
	Bad
	Caution
)

// Paint returns one line of safe text in a tone.
func (s Screen) Paint(tone Tone, line string) string {
	if !s.colour || tone == Plain || line == "" {
		return line
	}
	style := lipgloss.NewStyle()
	return [...]lipgloss.Style{
		Strong:  style.Bold(true),
		Faint:   style.Faint(true),
		Good:    style.Foreground(lipgloss.Green),
		Bad:     style.Foreground(lipgloss.Red).Bold(true),
		Caution: style.Foreground(lipgloss.Yellow),
	}[tone].Render(line)
}

// Say writes a message, of one line or several, in a tone.
func (s Screen) Say(tone Tone, format string, args ...any) {
	s.Block(tone, "", fmt.Sprintf(format, args...))
}

// Warn writes a warning.
func (s Screen) Warn(format string, args ...any) {
	fmt.Fprintln(s, s.Paint(Caution, "warning:"), Safe(fmt.Sprintf(format, args...)))
}

// Block writes text with each line indented.
func (s Screen) Block(tone Tone, indent, text string) {
	var out strings.Builder
	for line := range strings.SplitSeq(strings.TrimSuffix(Safe(text), "\n"), "\n") {
		if line != "" {
			out.WriteString(indent + s.Paint(tone, line))
		}
		out.WriteByte('\n')
	}
	fmt.Fprint(s, out.String())
}

// Note writes prose, indented and wrapped to the width.
func (s Screen) Note(tone Tone, indent, text string) {
	s.Block(tone, indent, wrap(Safe(text), Width-len(indent)))
}

// Safe spells out control characters other than newline and tab, so that no
// text can move the cursor or reverse the line.
func Safe(s string) string {
	return Escape(strings.ToValidUTF8(s, "\uFFFD"), func(r rune) bool {
		return unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r)
	})
}

// Escape writes each character that is unsafe to show as its escape in Go.
func Escape(s string, unsafe func(rune) bool) string {
	if !strings.ContainsFunc(s, unsafe) {
		return s
	}
	var safe strings.Builder
	for _, r := range s {
		if unsafe(r) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
