package command

import (
	"os"
	"path/filepath"
	"strings"
)

// shellWord returns text as one word of a command that the user may paste. A
// path below the current folder is shortened.
func shellWord(text string) string {
	if dir, err := os.Getwd(); err == nil && filepath.IsAbs(text) {
		if short, err := filepath.Rel(dir, text); err == nil && filepath.IsLocal(short) {
			text = short
		}
	}
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=:,"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
