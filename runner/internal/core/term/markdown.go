package term

import "strings"

// Markdown writes simple Markdown for reading: prose wrapped, code indented and left as it is.
func (s Screen) Markdown(markdown string) {
	var fence string // that opened the code block, while in one
	for line := range strings.SplitSeq(markdown, "\n") {
		ticks := line[:len(line)-len(strings.TrimLeft(line, "`"))]
		switch {
		case fence != "" && line == fence:
			fence = ""
		case fence != "":
			s.Block(Plain, "    ", line)
		case len(ticks) >= len("```"):
			fence = ticks
		case strings.HasPrefix(line, "#"):
			s.Note(Strong, "", strings.TrimLeft(line, "# "))
		default:
			s.Note(Plain, "", line)
		}
	}
}
