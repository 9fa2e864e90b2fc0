package language

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// callerDir names what is added to the copy, and must have a folder or a binary of its own.
const callerDir = "adopted"

var (
	solvesDay  = lazy.Compile(`(?i)^(?:run|solve|solution|main|execute|exports|default|(?:run|solve)?_?day_?\d*)$`)
	parses     = lazy.Compile(`(?i)parse|read|load|input|prepare|generator|^(?:init\w*|setup)$`)
	ofExample  = lazy.Compile(`(?i)test|example|sample`)
	namesFile  = lazy.Compile(`(?i)file|path`)
	namesLines = lazy.Compile(`(?i)lines|rows`)
)

// solves reports whether a function's name says that it solves a part, or for part 0 the day.
func solves(name string) (part int, ok bool) {
	part = naming.Part(name)
	if len(name) == len("one") {
		part = cmp.Or(part, naming.Numeral(name))
	}
	return part, (part > 0 || solvesDay.In(name)) && !parses.In(name) && !ofExample.In(name)
}

// A scriptCaller is a script, added to the copy, that calls the functions or methods of a day's script.
// Its arguments are that script, a label and the functions' names, and then any form for the input, and its file.
type scriptCaller struct {
	tool, file, source string
	isProgram          func(code string) bool
	// The groups of functions are the indent, which a method has, the name, and the first parameter that it needs.
	functions lazy.Regexp
}

// programs returns one for each way to call each function that is named for a part. One that is named for the day
// counts only in a file that is no program, since in a program it may well be a helper.
func (c scriptCaller) programs(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		code := repo.Read(file)
		functions := c.functions().FindAllStringSubmatch(code, -1)
		parser := slices.IndexFunc(functions, func(f []string) bool { return parses.In(f[2]) })
		for _, f := range functions {
			name := f[2]
			subject, isTest := strings.CutPrefix(name, "test_")
			part, ok := solves(subject)
			if !ok || part == 0 && c.isProgram(code) || isTest && !strings.Contains(code, "print") {
				continue
			}
			calls := callsOf(name, f, code)
			if parser >= 0 && f[1]+f[3] != "" && !isTest {
				calls = append(calls, callsOf(functions[parser][2]+","+name, functions[parser], code)...)
			}
			for _, call := range calls {
				programs = append(programs, c.program(file, part, call, len(calls) > 1))
			}
		}
	}
	return programs
}

func (c scriptCaller) program(file string, part int, call []string, guessed bool) Program {
	label := "Answer:"
	if part > 0 {
		label = fmt.Sprintf("Part %d:", part)
	}
	p := Program{Code: []string{file}, Part: part, Guessed: guessed}
	p.Source, p.Add = file, map[string]string{c.file: c.source}
	p.Command = append([]string{c.tool, fromTop(c.file), "{source}", label}, call...)
	return p
}

// callsOf returns the arguments for calling some functions, once for each form in which the first may take the input.
func callsOf(names string, first []string, code string) (calls [][]string) {
	isMethod, param := first[1] != "", first[3]
	uses := func(form string) bool { return regexp.MustCompile(fmt.Sprintf(form, param)).MatchString(code) }
	forms := []string{"text", "lines", "numbers", "file"}
	switch {
	case param == "" && isMethod: // its class may take the input
		calls = [][]string{{names}}
	case param == "":
		return [][]string{{names}}
	case namesFile.In(param) || uses(`(?:open|readFileSync)\(%s\b`):
		forms = []string{"file"}
	case uses(`\b%s\.read`):
		forms = []string{"stream"}
	case namesLines.In(param):
		forms = []string{"lines"}
	case uses(`\b%s\s*\.(?:split|r?strip|trim|match|replace)`):
		forms = []string{"text"}
	}
	for _, form := range forms {
		calls = append(calls, []string{names, form, "{input}"})
	}
	return calls
}
