package text

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxSize is the size in bytes of the largest file that the runner reads.
const MaxSize = 256 << 20

// ErrTooLarge reports a file of more than [MaxSize] bytes.
var ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MiB; use a smaller file", MaxSize>>20)

// Read reads all of r, byte for byte. A file that knows its size is refused
// without being read when it is too large.
func Read(r io.Reader) (string, error) {
	var stored strings.Builder
	if file, ok := r.(fs.File); ok {
		info, err := file.Stat()
		switch {
		case err != nil:
			return "", err
		case info.IsDir():
			return "", errors.New("it is a folder; name a file in it")
		case info.Size() > MaxSize:
			return "", ErrTooLarge
		}
		stored.Grow(int(info.Size()))
	}
	if _, err := io.Copy(&stored, io.LimitReader(r, MaxSize+1)); err != nil {
		return "", err
	}
	if stored.Len() > MaxSize {
		return "", ErrTooLarge
	}
	return stored.String(), nil
}

// Check says why a file is not text that [Clean] can read without loss, if it is not.
func Check(stored string) error {
	s := decode(stored)
	if i := strings.IndexByte(s, 0); i >= 0 {
		if looksWide(s) {
			return errors.New("it looks like UTF-16 without a byte order mark, or UTF-32; save it as UTF-8")
		}
		return fmt.Errorf("it is a binary file, with a NUL byte on line %d; use a text file", lineAt(s, i))
	}
	if units, ok := utf16Units(stored); ok && (len(stored)%2 != 0 || !wellFormed(units)) {
		return errors.New("it is damaged UTF-16; save it again as UTF-8")
	}
	if utf8.ValidString(s) {
		return nil
	}
	i := 0
	for {
		r, size := utf8.DecodeRuneInString(s[i:])
		if r == utf8.RuneError && size == 1 {
			return fmt.Errorf("it is not UTF-8, at byte 0x%02X on line %d; save it as UTF-8", s[i], lineAt(s, i))
		}
		i += size
	}
}

// looksWide reports whether s starts like Latin text in a wide encoding: every
// character beside a NUL, and none of them a control character.
func looksWide(s string) bool {
	head := s[:min(len(s), 64)]
	letters := strings.ReplaceAll(head, "\x00", "")
	isControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\r\n", r) }
	return len(letters) > 1 && 2*len(letters) <= len(head)+1 && !strings.ContainsFunc(letters, isControl)
}

func wellFormed(units []uint16) bool {
	for i := 0; i < len(units); i++ {
		if !utf16.IsSurrogate(rune(units[i])) {
			continue
		}
		if i++; i == len(units) || utf16.DecodeRune(rune(units[i-1]), rune(units[i])) == utf8.RuneError {
			return false
		}
	}
	return true
}

func lineAt(s string, offset int) int { return 1 + strings.Count(s[:offset], "\n") }
