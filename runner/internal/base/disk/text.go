package disk

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// decoder turns bytes into UTF-8 by their byte order mark, and leaves those without one as they are.
func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decoding returns a reader of a stream as UTF-8. It waits for the first three bytes, and checks nothing.
func Decoding(r io.Reader) io.Reader { return transform.NewReader(r, decoder()) }

// Decode returns the text in a file's bytes, or says why they are not text. Plain UTF-8 is not copied.
func Decode(raw string) (text.File, error) {
	decoded, _, err := transform.String(decoder(), raw)
	if err == nil {
		err = text.Check(decoded)
	}
	if err != nil {
		return text.File{}, err
	}
	// The library puts U+FFFD for what it cannot decode, which a solver would take for the input.
	if !strings.HasSuffix(raw, decoded) && strings.Contains(decoded, "\ufffd") {
		return text.File{}, errors.New("it is damaged UTF-16; save it again as UTF-8")
	}
	return text.File{Raw: raw, Text: decoded}, nil
}

// ReadText reads and decodes all of r, up to a limit of whole MiB.
func ReadText(r io.Reader, limit int64) (text.File, error) {
	raw, err := text.ReadAtMost(r, limit)
	if err != nil {
		return text.File{}, err
	}
	return Decode(raw)
}
