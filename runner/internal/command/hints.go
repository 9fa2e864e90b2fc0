package command

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// withHelpHint makes kong's complaint a usage error that points to the right page of help.
func withHelpHint(err error) error {
	command := "runner run"
	parseErr, ok := errors.AsType[*kong.ParseError](err)
	if ok && parseErr.Context != nil && parseErr.Context.Selected() != nil {
		command = "runner " + parseErr.Context.Selected().Name
	}
	return usage.Errorf("%w\n`%s --help` shows what it takes.", err, command)
}

// guessMeaning looks at a word that names no part for what else it could be.
func guessMeaning(unknown *catalog.UnknownError, commandImplied bool) {
	word := unknown.Selector
	part, name, _ := strings.Cut(word, "/")
	if info, err := os.Stat(word); err == nil && !info.IsDir() {
		unknown.Hint = "to solve that file, write " + human.Flag("input", human.Path(word))
	} else if slices.Contains(unknown.Names, part) {
		unknown.Hint = "write " + part + " " + human.Flag("case", name)
	} else if date, _ := event.Parse(word); date.Day > 0 && unknown.Hint == "" {
		unknown.Hint = "`runner new " + word + "` starts it"
	} else if catalog.IsExample(word) {
		unknown.Hint = "for a case, write " + human.Flag("case", word)
	}
	for _, command := range commands() {
		if command.name == word {
			unknown.Hint = "a command comes first, as in `runner " + word + " …`"
		} else if commandImplied {
			unknown.Names = append(unknown.Names, command.name)
		}
	}
}
