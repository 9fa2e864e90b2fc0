package language

import (
	"fmt"
	"regexp"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// A scriptCaller calls the functions of a script from its interpreter's command line.
type scriptCaller struct {
	functions lazy.Regexp // its groups are a function's name and its one parameter, if it has one
	// The arguments that give a function the input's file, its text or its lines.
	file, text, lines string
	// program starts the interpreter on code that prints what a function returns. The script and the input
	// are its next arguments.
	program func(repo Repository, file, function, argument string, part int) config.Entry
}

var namesLines = lazy.Compile(`(?i)lines|rows`)

// programs returns one for each function that is named for a part, if its source shows how it takes the input.
func (c scriptCaller) programs(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		code := repo.Read(file)
		for _, match := range c.functions().FindAllStringSubmatch(code, -1) {
			name, param := match[1], match[2]
			part := naming.Part(name)
			argument, known := c.argumentFor(param, code)
			if part == 0 || !known || isHelper(name) {
				continue
			}
			p := Program{Entry: c.program(repo, file, name, argument, part), Code: []string{file}, Part: part}
			p.Command = append(p.Command, "{source}")
			if param != "" {
				p.Command = append(p.Command, "{input}")
			}
			programs = append(programs, p)
		}
	}
	return programs
}

// argumentFor declines to guess, since a script that is given text for lines may give a wrong answer and no error.
func (c scriptCaller) argumentFor(param, code string) (argument string, known bool) {
	uses := func(form string) bool { return regexp.MustCompile(fmt.Sprintf(form, param)).MatchString(code) }
	switch {
	case param == "":
		return "", true
	case namesFile.In(param) || uses(`(?:open|readFileSync)\(%s\b`):
		return c.file, true
	case namesLines.In(param):
		return c.lines, true
	}
	return c.text, uses(`\b%s\s*\.(?:split|r?strip|trim|match|replace)`)
}
