package text

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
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

// A File is the content of a text file, in both of its forms.
type File struct {
	Raw  string // byte for byte
	Text string // as UTF-8, with its own line ends
}
