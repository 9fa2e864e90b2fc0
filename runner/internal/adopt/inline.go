package adopt

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// Inline stands in for the input of a program that has it in its source, where no file has it too.
const Inline = "This program has its input in its source.\n"

var (
	opensFiles = lazy.Compile(`(?i)\bf?(?:re)?open\w*\(|\.read_?(?:file|to_string|text)|fstream|fileinput`)
	readsSelf  = lazy.Compile(`[\w.]+\(\s*(?:__file__|__FILE__|__filename|sys\.argv\[0\]|process\.argv\[1\])` +
		`\s*(?:,[^()\n]*)?\)(?:\.read\w*\()?`)
	readers = lazy.Compile(`(?i)\b(\w*(?:get|load|fetch|read)\w*(?:input|data|file|lines?|text)\w*)\(`)
	modules = lazy.Compile(`\b(?:require\(|from )["']([./\w-]*\b(?:input|data))["']`)
	numeric = lazy.Compile(`\pL*\d[\pL\d]*`)
)

// readsInput reports whether a program may take an input from outside itself.
func readsInput(p survey.Program) bool {
	return p.Shared.Text != "" || p.Language.Stdin.In(p.Own.Text) || readsFiles(p)
}

// readsFiles reports whether a program's own code opens or names another file, or leaves that to other code.
func readsFiles(p survey.Program) bool {
	code := readsSelf().ReplaceAllString(p.Own.Text, "")
	isForeign := func(function string) bool { return !p.Own.Defines(function) }
	isData := func(name string) bool { return fileName.In(name) && !slices.Contains(modules.Groups(code), name) }
	return opensFiles.In(code) || p.Language.Arguments.In(code) || p.Own.Embedded != nil ||
		slices.ContainsFunc(p.Own.Literals, isData) || slices.ContainsFunc(readers.Groups(code), isForeign)
}

// inputInside returns the input that a program seems to have in its source: the day's, or else [Inline].
func (t *trial) inputInside(p survey.Program) (survey.Data, bool) {
	input, hasInput := t.inputFor(feed{})
	if !hasInput || input.Example || t.lent || input.Text == Inline {
		return survey.Data{Text: Inline}, !readsFiles(p) && p.Kind < survey.Dispatcher
	}
	const enough = 50
	signs := numeric().FindAllString(input.Text, enough)
	if signs == nil {
		first, _, _ := strings.Cut(input.Text, "\n")
		signs = []string{strings.TrimSpace(first)}
	}
	source := p.Own.Text
	if readsSelf.In(source) { // the input may then be in comments
		source = t.survey.Read(p.Main())
	}
	isAbsent := func(sign string) bool { return !strings.Contains(source, sign) }
	return input, !slices.ContainsFunc(signs, isAbsent) && !takesInput(p)
}

// tryInline tries a candidate as one that has its input in its source, and reports whether it is one.
func (t *trial) tryInline(c candidate) (experiment, bool) {
	input, isInside := t.inputInside(c.Program)
	if !isInside {
		return experiment{}, false
	}
	c.entry = t.entryFor(c, feed{dir: c.Folder()}, input)
	c.entry.InputInSource = program.Fingerprint(input.Text)
	x := t.try(c, input)
	if !c.Language.Stdin.In(c.Own.Text) || x.isFinal() {
		return x, true
	}
	const other = "3\n14\n15\n"
	return x, x.isFed() && printout.Same(x.output(), t.run(c.entry, c.part, other, otherTimeout(x.Time)).output())
}
