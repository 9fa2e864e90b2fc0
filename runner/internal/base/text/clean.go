// Package text turns files, as people save them, into the text that solvers
// and golden comparisons see.
package text

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

const (
	bomUTF8    = "\xef\xbb\xbf"
	bomUTF16LE = "\xff\xfe"
	bomUTF16BE = "\xfe\xff"
)

// Clean drops a byte order mark, decodes UTF-16 that has one, turns every line
// end into LF and drops the newlines at the very end. It never trims spaces.
// Plain UTF-8 with LF line ends is not copied.
func Clean(stored string) string {
	s := decode(stored)
	if strings.Contains(s, "\r") {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	return strings.TrimRight(s, "\n")
}

// Same reports whether two texts are equal once cleaned.
func Same(a, b string) bool { return Clean(a) == Clean(b) }

func decode(stored string) string {
	if units, ok := utf16Units(stored); ok {
		return string(utf16.Decode(units))
	}
	return strings.TrimPrefix(stored, bomUTF8)
}

// utf16Units returns the code units after a UTF-16 byte order mark, if there is one.
func utf16Units(stored string) ([]uint16, bool) {
	var order binary.ByteOrder
	switch {
	case strings.HasPrefix(stored, bomUTF16LE):
		order = binary.LittleEndian
	case strings.HasPrefix(stored, bomUTF16BE):
		order = binary.BigEndian
	default:
		return nil, false
	}
	units := make([]uint16, len(stored)/2-1)
	for i := range units {
		units[i] = order.Uint16([]byte(stored[2*i+2 : 2*i+4]))
	}
	return units, true
}
