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

// TooLarge reports a file of more than so many bytes.
type TooLarge int64

func (limit TooLarge) Error() string {
	return fmt.Sprintf("it is larger than the limit of %d MiB; use a smaller file", limit>>20)
}

// ErrTooLarge reports a file of more than [MaxSize] bytes.
var ErrTooLarge error = TooLarge(MaxSize)

// Read reads all of r, byte for byte, up to [MaxSize].
func Read(r io.Reader) (string, error) { return ReadAtMost(r, MaxSize) }

// ReadAtMost is like [Read], with a limit of whole MiB. A file that knows its
// size is refused unread, and a stream before it takes more memory than the limit.
func ReadAtMost(r io.Reader, limit int64) (string, error) {
	const smallest, largest = 512, 1 << 20
	size := int64(smallest)
	if file, ok := r.(fs.File); ok {
		info, err := file.Stat()
		switch {
		case err != nil:
			return "", err
		case info.IsDir():
			return "", errors.New("it is a folder; name a file in it")
		case info.Size() > limit:
			return "", TooLarge(limit)
		}
		size = max(size, info.Size()+1) // one more, to meet the end
	}
	var pieces []string // one buffer that grew would leave several times its size as garbage
	for left := limit + 1; left > 0; size = min(2*size, largest) {
		var piece strings.Builder
		size = min(size, left)
		piece.Grow(int(size))
		_, err := io.CopyN(&piece, r, size)
		pieces, left = append(pieces, piece.String()), left-size
		if err == io.EOF { //nolint:errorlint // a reader's own error may wrap it
			return strings.Join(pieces, ""), nil
		} else if err != nil {
			return "", err
		}
	}
	return "", TooLarge(limit)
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
