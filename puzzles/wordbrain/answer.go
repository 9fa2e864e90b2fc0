package wordbrain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/search"
	"example.com/puzzlerunner/runner/puzzle"
)

// An Answer is the solutions of a level, the likeliest first.
type Answer struct {
	grid      grid.Grid
	solutions []search.Solution
	complete  bool   // the search was exhaustive
	isList    bool   // each solution is one word that can be traced now
	reveal    int    // letters shown of each word; 0 for all
	refused   string // the setting of not
	played    int    // how many words the game has taken
}

func newAnswer(in *puzzle.Input, lvl level, result search.Result) *Answer {
	return &Answer{
		grid: lvl.grid, solutions: result.Solutions, complete: result.Complete, isList: lvl.asksForList(),
		reveal: reveal.Get(in), refused: not.Get(in), played: len(playedWords(in)),
	}
}

// A move is a word as the player may see it.
type move struct {
	word string    // with blanks for the letters that are not revealed
	path grid.Path // of the others
}

// moves spells out a solution.
func (a *Answer) moves(solution search.Solution) []move {
	moves := make([]move, len(solution.Paths))
	g := a.grid
	for i, path := range solution.Paths {
		shown := path
		if a.reveal > 0 {
			shown = path[:min(a.reveal, len(path))]
		}
		moves[i] = move{
			accented(g.Spell(shown), solution.Words[i].Written) + strings.Repeat(string(blank), len(path)-len(shown)),
			shown,
		}
		g = g.Without(path)
	}
	return moves
}

// accented returns the letters of tiles, each plain one with the accent that it has
// in the word as its dictionary writes it.
func accented(tiles, written string) string {
	letters := []rune(tiles)
	for i, letter := range []rune(written) {
		if i < len(letters) && letters[i] == lexicon.Bare(letter) {
			letters[i] = letter
		}
	}
	return string(letters)
}

func sentence(moves []move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.word
	}
	return strings.Join(words, " ")
}

// listed returns the solutions' moves. Of those that look alike once masked, it
// keeps the first.
func (a *Answer) listed() [][]move {
	var listed [][]move
	seen := map[string]bool{}
	for _, solution := range a.solutions {
		moves := a.moves(solution)
		if text := sentence(moves); !seen[text] {
			seen[text] = true
			listed = append(listed, moves)
		}
	}
	return listed
}

// String returns a solution a line, its words in playing order.
func (a *Answer) String() string {
	var lines []string
	for _, moves := range a.listed() {
		lines = append(lines, sentence(moves))
	}
	return strings.Join(lines, "\n")
}

// Headline returns the likeliest solution, and how it stands among the others.
func (a *Answer) Headline() puzzle.Headline {
	listed := a.listed()
	headline := puzzle.Headline{Text: sentence(listed[0])}
	switch {
	case a.isList && len(listed) == 1:
		headline.Meaning = "the one word found that can be traced now"
	case a.isList:
		headline.Meaning = fmt.Sprintf("the likeliest of %d words that can be traced now", len(listed))
	case a.reveal > 0:
		headline.Meaning = "how the likeliest solution starts"
	default:
		headline.Meaning = "the likeliest solution"
	}
	if strings.ContainsRune(headline.Text, blank) {
		headline.Meaning += " " + puzzle.Action("One more letter", reveal.Suggest(a.reveal+1)) +
			" " + puzzle.Action("Whole words", reveal.Suggest(0))
	}
	return headline
}

// MarshalJSON gives each solution's words with their cells, and whether the search
// was exhaustive.
func (a *Answer) MarshalJSON() ([]byte, error) {
	type word struct {
		Word  string   `json:"word"`
		Cells [][2]int `json:"cells"`
	}
	type solution struct {
		Words []word `json:"words"`
	}
	var solutions []solution
	for _, moves := range a.listed() {
		words := make([]word, len(moves))
		for i, m := range moves {
			words[i].Word = m.word
			for _, cell := range m.path {
				words[i].Cells = append(words[i].Cells, [2]int{cell.Row, cell.Column})
			}
		}
		solutions = append(solutions, solution{words})
	}
	return json.Marshal(struct {
		Solutions []solution `json:"solutions"`
		Complete  bool       `json:"complete"`
	}{solutions, a.complete})
}

// A scene is a move on a grid, to be drawn.
type scene struct {
	move
	grid grid.Grid
}

// maxListScenes is how many words of a list are drawn: there can be thousands.
const maxListScenes = 12

// scenes returns the steps of the likeliest solution, or the first words of a list.
//
// With letters hidden, every step is shown on the grid as it stands now, since a
// later grid would give away which tiles the earlier words took.
func (a *Answer) scenes() []scene {
	var scenes []scene
	if a.isList {
		listed := a.listed()
		for _, moves := range listed[:min(len(listed), maxListScenes)] {
			scenes = append(scenes, scene{moves[0], a.grid})
		}
		return scenes
	}

	g, paths := a.grid, a.solutions[0].Paths
	for i, m := range a.moves(a.solutions[0]) {
		if a.reveal > 0 {
			for _, earlier := range slices.Backward(paths[:i]) {
				m.path = m.path.Before(earlier)
			}
		}
		scenes = append(scenes, scene{m, g})
		if a.reveal == 0 {
			g = g.Without(paths[i])
		}
	}
	return scenes
}
