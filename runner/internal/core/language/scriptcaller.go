package language

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// A scriptCaller is a script, added to the copy, that calls the functions or methods of a day's script.
// Its arguments are that script, a label and the functions' names, and then any form for the input, and its file.
type scriptCaller struct {
	tool, file, source string
	isProgram          func(code string) bool
	// The groups of functions are the indent, which a method has, the name, and the first parameter that it needs.
	functions lazy.Regexp
}

var namesLines = lazy.Compile(`(?i)lines|rows`)

// programs returns one for each way to call each function that is named for a part. One that is named for the day
// counts only in a file that is no program, since in a program it may well be a helper.
func (c scriptCaller) programs(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		code := repo.Read(file)
		functions := c.functions().FindAllStringSubmatch(code, -1)
		parser := slices.IndexFunc(functions, func(f []string) bool { return parses.In(f[2]) })
		for _, f := range functions {
			name, part := f[2], naming.Part(f[2])
			isForDay := (solvesDay.In(name) || name == "exports") && !c.isProgram(code)
			if part == 0 && !isForDay || isHelper(name) {
				continue
			}
			calls := callsOf(name, f, code)
			if parser >= 0 && f[1]+f[3] != "" {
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
