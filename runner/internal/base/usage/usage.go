// Package usage marks the errors that are mistakes on the command line, and
// guesses what was meant.
package usage

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Err matches, by [errors.Is], every usage error.
var Err = errors.New("usage error")

type markedError struct{ error }

func (e markedError) Unwrap() []error { return []error{Err, e.error} }

// Errorf is [fmt.Errorf] for a usage error.
func Errorf(format string, args ...any) error { return markedError{fmt.Errorf(format, args...)} }

// Suggest asks whether the user meant the name nearest to word, or returns
// otherwise if none is near.
func Suggest(word string, names []string, otherwise string) string {
	const swap = 2 // edits in a pair of swapped letters
	word = strings.ToLower(word)
	nearest, fewest := "", min(len(word)-1, max(swap, len(word)/3))+1
	for _, name := range names {
		edits := levenshtein.ComputeDistance(word, strings.ToLower(name))
		if len(word) > swap && strings.Contains(strings.ToLower(name), word) {
			edits = min(edits, swap)
		}
		if edits < fewest {
			nearest, fewest = name, edits
		}
	}
	if nearest == "" {
		return otherwise
	}
	return fmt.Sprintf("did you mean %q?", nearest)
}
