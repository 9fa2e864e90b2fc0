package day3

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"example.com/puzzlerunner/runner/puzzle"
)

// A rucksack is a line that is not blank.
type rucksack struct {
	line  int
	items string // without padding
}

// rucksacks yields the input's rucksacks, each with an error if it holds
// anything but letters. An input without rucksacks yields an error too.
func rucksacks(in *puzzle.Input) iter.Seq2[rucksack, error] {
	return func(yield func(rucksack, error) bool) {
		line, empty := 0, true
		for text := range strings.SplitSeq(in.Text(), "\n") {
			line++
			items := trimPadding(text)
			if items == "" {
				continue
			}
			empty = false
			var err error
			if at := strings.IndexFunc(items, isNonLetter); at >= 0 {
				indent := strings.Index(text, items[:1])
				culprit, _ := utf8.DecodeRuneInString(items[at:])
				err = in.Errorf(line, indent+at+1, "%q is not a letter; a rucksack holds only a-z and A-Z", culprit)
			}
			if !yield(rucksack{line, items}, err) {
				return
			}
		}
		if empty {
			yield(rucksack{}, errors.New("the input has no rucksacks; write one a line, such as abcXaY"))
		}
	}
}

// trimPadding drops the spaces and tabs around a line. Unlike [strings.Trim],
// it is small enough to be inlined.
func trimPadding(line string) string {
	for line != "" && (line[0] == ' ' || line[0] == '\t') {
		line = line[1:]
	}
	for line != "" && (line[len(line)-1] == ' ' || line[len(line)-1] == '\t') {
		line = line[:len(line)-1]
	}
	return line
}

func isNonLetter(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }

func (r rucksack) halves() (left, right string) {
	return r.items[:len(r.items)/2], r.items[len(r.items)/2:]
}

func errOddLength(in *puzzle.Input, r rucksack) error {
	return in.Errorf(r.line, 0, "a rucksack of odd length (%d) has no equal halves; look for a lost or extra letter",
		len(r.items))
}

func errHalvesShareNothing(in *puzzle.Input, r rucksack) error {
	return in.Errorf(r.line, 0, "the two halves share no letter; they need at least one in common")
}

func errGroupSize(size int) error {
	return fmt.Errorf("a group cannot have %d lines; set the parameter group to 1 or more", size)
}

func errGroupSharesNothing(in *puzzle.Input, first, last int) error {
	return in.Errorf(first, 0, "the group on lines %d-%d shares no letter; "+
		"look for a lost line, or check the parameter group", first, last)
}

func errIncompleteGroup(in *puzzle.Input, first, have, size int) error {
	return in.Errorf(first, 0, "the last group has only %d of its %d lines; "+
		"add the rest, or change the parameter group", have, size)
}
