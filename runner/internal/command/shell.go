package command

import (
	"strings"

	"example.com/puzzlerunner/runner/internal/term"
)

// shellWord returns text as one word of a command that the user may paste. A
// path below the current folder is shortened.
func shellWord(text string) string {
	text = term.ShortPath(text)
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=:,"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
