package search

// Many levels have a theme, and the rest have a style. Where TIDE and DIET both fit,
// OCTOPUS and SEAHORSE settle it. So a solution is rewarded for each word that is
// close in meaning to the others.
//
// The reward only orders the solutions that sweeps find, and does not steer them. That
// keeps a wrong early solution from misleading later sweeps, and their scores comparable.

import (
	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

const (
	// A word earns this times the square of its mean cosine with the solution's words.
	// The square leaves chance likeness almost unrewarded.
	themeReward = 60 * cost.Bit

	// The game never uses a word twice in a level.
	repeatCost = 10 * cost.Bit
)

// discord returns what words cost together beyond what they cost apart.
func discord(words []*entry) (sum cost.Cost) {
	var theme lexicon.Vector
	meanings := make(map[string]lexicon.Vector, len(words))
	for _, word := range words {
		if _, repeated := meanings[word.Text]; repeated {
			sum += repeatCost
			continue
		}
		meaning := word.Meaning.Vector()
		meanings[word.Text] = meaning
		theme.Add(&meaning)
	}
	const scale = lexicon.Unit * lexicon.Unit
	for _, meaning := range meanings {
		likeness := int64(max(theme.Dot(&meaning)-meaning.Dot(&meaning), 0)) / int64(len(words))
		sum -= cost.Cost(int64(themeReward) * likeness * likeness / (scale * scale))
	}
	return sum
}
