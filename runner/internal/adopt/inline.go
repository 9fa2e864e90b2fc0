package adopt

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// Some programs read nothing, and have their input in their source.

var (
	opensFiles = lazy.Compile(`(?i)\bf?(?:re)?open\w*\(|\.read_?(?:file|to_string|text)|fstream|fileinput`)
	readers    = lazy.Compile(`(?i)\b(\w*(?:get|load|fetch|read)\w*(?:input|data|file|lines?|text)\w*)\(`)
	modules    = lazy.Compile(`\b(?:require\(|from )["']([./\w-]*\b(?:input|data))["']`)
	token      = lazy.Compile(`[\pL\d]+`)
)

// readsInput reports whether a program may take an input from outside itself.
func readsInput(p survey.Program) bool {
	return p.Shared.Text != "" || p.Language.Stdin.In(p.Own.Text) || readsFiles(p)
}

// readsFiles reports whether a program's own code opens or names a file, or leaves that to other code.
func readsFiles(p survey.Program) bool {
	isForeign := func(function string) bool { return !p.Own.Defines(function) }
	isData := func(name string) bool {
		return fileName.In(name) && !slices.Contains(modules.Groups(p.Own.Text), name)
	}
	return opensFiles.In(p.Own.Text) || p.Language.Arguments.In(p.Own.Text) || p.Own.Embedded != nil ||
		slices.ContainsFunc(p.Own.Literals, isData) || slices.ContainsFunc(readers.Groups(p.Own.Text), isForeign)
}

// hasInputInside reports whether a program seems to have the day's input in its source.
func (t *trial) hasInputInside(p survey.Program) bool {
	input, hasInput := t.inputFor(feed{})
	if !hasInput || input.Example || t.lent {
		return !readsFiles(p) && p.Kind <= survey.Revived
	}
	const enough = 50
	words := token().FindAllString(input.Text, enough)
	absent := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return strings.Contains(p.Own.Text, word) || !strings.ContainsAny(word, "0123456789") && len(words) > 1
	})
	return len(absent) == 0 && (strings.ContainsAny(input.Text, "0123456789") || strings.Contains(p.Own.Text, strings.TrimSpace(strings.SplitN(input.Text, "\n", 2)[0]))) && !slices.Contains(p.Command, "{input}")
}
