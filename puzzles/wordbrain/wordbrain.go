// Package wordbrain solves levels of the game WordBrain. Words of given lengths
// are traced, in order, through touching tiles; each word's tiles vanish and those
// above fall, until the grid is empty.
//
// Listing every solution is hopeless, and would be no help: a small level can have
// tens of thousands, and the game accepts one. So the solver asks which words and
// paths the game's makers most likely used, and searches for those first. This
// package reads the level and presents the answer; internal/search does the rest.
package wordbrain

import (
	"errors"
	"fmt"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/search"
	"example.com/puzzlerunner/runner/puzzle"
)

const name = "wordbrain"

var (
	not = puzzle.Param(name, "not", "", "words that the game refused, with commas between").
		Label("Refused words")
	played = puzzle.Param(name, "played", "", "words that the game has taken, in order, with commas between").
		Label("Played words")
	reveal = puzzle.Param(name, "reveal", 0, "show only this many letters of each word; 0 shows all").
		Label("Letters to show")
	anyOrder = puzzle.Param(name, "any-order", false, "let the words be played in any order").
			Label("Any order")
	top = puzzle.Param(name, "top", 10, "solutions to list; 0 searches exhaustively and lists all").
		Label("Solutions to list").Preference()
	effort = puzzle.Param(name, "effort", 1, "how hard to search: 2 takes up to twice as long").
		Label("Search effort")
	dictionary = puzzle.Param(name, "dictionary", puzzle.File{},
		"words to use in place of the English ones, a word a line").Label("Your dictionary").Preference()
	favour = puzzle.Param(name, "favour", puzzle.File{}, "words from solved levels, to try first").
		Label("Favoured words").Preference()
)

var english = puzzle.Setup(name, "inflate", lexicon.English)

// format tells a player how to write a level.
var format = "Write the rows from the top down, then one line with the length of each word:\n\n" +
	"\trfp\n\toni\n\tata\n\t5 4\n\n" +
	"The whole level may also go on one line, as in `rfp/oni/ata 5 4`. Give one level at a time.\n\n" +
	"If the game has shown you letters, write a hint in place of the length, " +
	"with `*` for each unknown letter: `p**** 4`.\n\n" +
	"Part way through a level, write `.`, `-` or `_` for each emptied cell, " +
	"and give only the words that are left:\n\n" +
	"\t...\n\trf.\n\tat.\n\t4\n\n" +
	puzzle.Action("A nudge", reveal.Suggest(1)) + " shows only the first letter of each word."

func init() {
	puzzle.Register(name, Solve)
	puzzle.Describe(name, puzzle.About{Title: "WordBrain", Format: format, Generate: generate, MaxSize: maxGenerated})
}

// Solve returns the likeliest solutions of a level. If the level asks for one word
// that leaves tiles over, it returns all the words that can be traced instead.
func Solve(in *puzzle.Input) (*Answer, error) {
	if err := checkParams(in); err != nil {
		return nil, err
	}
	lvl, err := parse(in)
	if err != nil {
		return nil, err
	}
	if lvl.hints, err = withPlayed(in, lvl); err != nil {
		return nil, err
	}
	in.Lap("parse")

	problem, err := pose(in, lvl)
	if err != nil {
		return nil, err
	}
	in.Lap("dictionary")

	find := search.Solve
	if lvl.asksForList() {
		find = search.Traceable
	}
	result, err := find(in.Context(), problem)
	in.Lap("search")
	switch {
	case errors.Is(err, search.ErrTooMany):
		return nil, fmt.Errorf("%w: use %s for the likeliest, or give some letters as hints", err, top.Suggest(100))
	case errors.Is(err, search.ErrTooLong):
		return nil, fmt.Errorf("%w: use %s for the likeliest, give some letters as hints, or raise %s",
			err, top.Suggest(100), effort.Mention())
	case err != nil:
		return nil, err
	case len(result.Solutions) == 0:
		return nil, nothingFound(in, lvl, result.Complete)
	case lvl.asksForList() && !result.Complete:
		in.Warnf(0, "effort ran out, so the list may lack words: raise %s", effort.Mention())
	}
	return newAnswer(in, lvl, result), nil
}

func checkParams(in *puzzle.Input) error {
	switch {
	case top.Get(in) < 0:
		return fmt.Errorf("%s is %d: give a number of solutions, or 0 for all", top.Mention(), top.Get(in))
	case effort.Get(in) < 1 || effort.Get(in) > search.MaxEffort:
		return fmt.Errorf("%s is %d: give a number from 1 to %d", effort.Mention(), effort.Get(in), search.MaxEffort)
	case reveal.Get(in) < 0:
		return fmt.Errorf("%s is %d: give a number of letters, or 0 for whole words", reveal.Mention(), reveal.Get(in))
	}
	return nil
}

// nothingFound says whether there is nothing to find, and what to try.
func nothingFound(in *puzzle.Input, lvl level, complete bool) error {
	if !complete {
		more := ""
		if n := effort.Get(in); n < search.MaxEffort {
			more = fmt.Sprintf("try %s, or ", effort.Suggest(min(4*n, search.MaxEffort)))
		}
		return fmt.Errorf("effort ran out before a solution was found, though one may exist: "+
			"check the tiles, then %sgive letters that you know as hints, like p****", more)
	}
	if lvl.asksForList() {
		return fmt.Errorf("no word that fits %s can be traced: %s", lvl.hints[0], advice(in))
	}
	if !anyOrder.Get(in) && len(lvl.hints) > 1 {
		return fmt.Errorf("no solution exists with these words in this order: try %s, %s",
			anyOrder.Suggest(true), advice(in))
	}
	return fmt.Errorf("no solution exists with these words: %s", advice(in))
}

func advice(in *puzzle.Input) string {
	suspects := "the tiles"
	if not.Get(in) != "" {
		suspects += " and the words in " + not.Mention()
	}
	if played.Get(in) != "" {
		suspects += " and those in " + played.Mention()
	}
	return "check " + suspects + ", or add missing words with " + favour.Mention()
}
