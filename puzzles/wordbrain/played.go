package wordbrain

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/runner/puzzle"
)

// refusal returns the action for when the game refuses a scene's word. The words
// before it have been played, so it keeps them. There is none where the settings
// would give away hidden letters, or where the game has taken the same word already.
func (a *Answer) refusal(scenes []scene, index int) string {
	var before []string
	if !a.isList {
		for _, s := range scenes[:index] {
			before = append(before, s.word)
		}
	}
	word, kept := scenes[index].word, strings.Join(before, ", ")
	if strings.ContainsRune(kept+word, blank) || slices.Contains(before, word) {
		return ""
	}
	if a.refused != "" {
		word += ", " + a.refused
	}
	return puzzle.Action("The game refused this", not.Suggest(word), played.Suggest(kept))
}

// caution returns a note for the first scene that is still to be played. The right word on the
// wrong tiles is one cause of a refusal, so the played words are kept but may be traced anew.
func (a *Answer) caution(index int) string {
	if index == 0 || index != a.played || a.reveal > 0 {
		return ""
	}
	return "If your grid differs from this, restart the level and trace the words as drawn. "
}

func playedWords(in *puzzle.Input) []string {
	return strings.FieldsFunc(lexicon.Canonical(played.Get(in)), isSeparator)
}

// withPlayed returns a level's hints, with each word that has been played in the place of one.
func withPlayed(in *puzzle.Input, lvl level) ([]hint, error) {
	hints := slices.Clone(lvl.hints)
	open := slices.Clone(lvl.hints) // "" once it has its word
	for i, word := range playedWords(in) {
		slot := -1
		if anyOrder.Get(in) {
			slot = closestHint(open, word)
		} else if i < len(open) && open[i].takes(word) {
			slot = i
		}
		if slot < 0 || lvl.asksForList() {
			return nil, fmt.Errorf("%.40q, word %d of %s, has no place in this level: correct it, or %s",
				word, i+1, played.Mention(), puzzle.Action("start afresh", not.Suggest(""), played.Suggest("")))
		}
		hints[slot], open[slot] = hint(word), ""
	}
	return hints, nil
}

// closestHint returns the index of the hint that takes a word with the fewest blanks, or -1.
func closestHint(hints []hint, word string) int {
	blanks := func(i int) int { return strings.Count(string(hints[i]), string(blank)) }
	closest := -1
	for i, h := range hints {
		if h.takes(word) && (closest < 0 || blanks(i) < blanks(closest)) {
			closest = i
		}
	}
	return closest
}

// takes reports whether a word that a player wrote agrees with the hint, accents aside.
func (h hint) takes(word string) bool {
	bare := hint(strings.Map(lexicon.Bare, string(h)))
	return lexicon.IsWord(word) && hint(word).length() == h.length() && bare.fits(strings.Map(lexicon.Bare, word))
}
