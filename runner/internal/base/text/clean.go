// Package text gives solvers and comparisons one form of a text, however its lines were ended.
// It is linked with solvers, so decoding files is left to package disk.
package text

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Clean drops a byte order mark, turns every line end into LF and drops the newlines
// at the very end. It never trims spaces. A text with LF line ends is not copied.
func Clean(s string) string {
	s = strings.TrimPrefix(s, "\ufeff")
	if strings.Contains(s, "\r") {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	return strings.TrimRight(s, "\n")
}

// Same reports whether two texts are equal once cleaned.
func Same(a, b string) bool { return Clean(a) == Clean(b) }

// Check says why a string is not UTF-8 text, if it is not.
func Check(s string) error {
	if i := strings.IndexByte(s, 0); i >= 0 {
		return fmt.Errorf("it has a NUL byte on line %d, as a binary file or UTF-16 without a byte order mark has; "+
			"use text saved as UTF-8", lineAt(s, i))
	}
	if utf8.ValidString(s) { // which is far quicker than the search below
		return nil
	}
	for i := 0; ; {
		r, size := utf8.DecodeRuneInString(s[i:])
		if r == utf8.RuneError && size == 1 {
			return fmt.Errorf("it is not UTF-8, at byte 0x%02X on line %d; save it as UTF-8", s[i], lineAt(s, i))
		}
		i += size
	}
}

func lineAt(s string, offset int) int { return 1 + strings.Count(s[:offset], "\n") }
