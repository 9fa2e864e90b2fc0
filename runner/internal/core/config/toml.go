package config

import (
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// MaxTOMLSize is the size in bytes of the largest TOML file.
const MaxTOMLSize = 1 << 20

const (
	maxDepth   = 8    // of a dotted key, and of brackets; no setting needs more than 3
	maxKey     = 256  // bytes; the parser copies a table's name for every key in it
	maxEntries = 4096 // keys, tables and arrays
)

// DecodeTOML reads a file's text into v. The parser's memory grows with the
// square of a key's depth, and its stack with every bracket, so a file is measured before it is parsed.
func DecodeTOML(stored string, v any) (toml.MetaData, error) {
	if len(stored) > MaxTOMLSize {
		return toml.MetaData{}, text.TooLarge(MaxTOMLSize)
	}
	source := text.Clean(stored)
	if err := measure(source); err != nil {
		return toml.MetaData{}, err
	}
	return toml.Decode(source, v)
}

// measure says which limit a document passes, if any. It leaves syntax to the parser.
func measure(source string) error {
	var (
		depth, entries int
		dots, length   int  // of the key or value so far
		assigned       bool // whether this statement has had its '=', and so is no table header
	)
	for at := 0; at < len(source); {
		size, key := 1, 0
		switch source[at] {
		case ' ', '\t':
		case '#':
			comment, _, _ := strings.Cut(source[at:], "\n")
			size = len(comment)
		case '"', '\'':
			size = stringSize(source[at:])
			length += size
		case '.':
			dots, entries = dots+1, entries+1
		case '=':
			key, assigned = length, true
			dots, length, entries = 0, 0, entries+1
		case '[', '{':
			dots, length, depth, entries = 0, 0, depth+1, entries+1
		case ']', '}':
			if !assigned {
				key = length
			}
			dots, length, depth = 0, 0, max(depth-1, 0)
		case ',', '\n':
			dots, length, assigned = 0, 0, assigned && depth > 0
		default:
			length++
		}

		var fault string
		switch {
		case depth > maxDepth || dots >= maxDepth:
			fault = fmt.Sprintf("keys or brackets nest deeper than the limit of %d; "+
				"flatten them, or put text in quotes", maxDepth)
		case key > maxKey:
			fault = fmt.Sprintf("a key is longer than the limit of %d bytes; shorten it", maxKey)
		case entries > maxEntries:
			fault = fmt.Sprintf("there are more keys, tables and arrays than the limit of %d; remove some", maxEntries)
		}
		if fault != "" {
			return fmt.Errorf("line %d: %s", 1+strings.Count(source[:at], "\n"), fault)
		}
		at += size
	}
	return nil
}

// stringSize returns the length, with its quotes, of the string that s starts with.
func stringSize(s string) int {
	quote := s[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(s, triple) {
		quote = triple
	}
	for i := len(quote); i < len(s); i++ {
		switch {
		case s[i] == '\\' && quote[0] == '"':
			i++
		case len(quote) == 1 && (s[i] == quote[0] || s[i] == '\n'):
			return i + 1
		case strings.HasPrefix(s[i:], quote): // the text itself may end in quotes
			return len(s) - len(strings.TrimLeft(s[i:], quote))
		}
	}
	return len(s)
}
