package language

import (
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/store/settings"
)

var javascript = Language{
	Name: "javascript", Extensions: []string{".js", ".mjs", ".cjs"}, Comment: "//",
	Empty:     "console.log(0)\n",
	Prints:    javascriptPrints,
	Stdin:     lazy.Compile(`\bstdin\b|readFileSync\(0\b`),
	Arguments: lazy.Compile(`\bargv\b`),
	Flags:     quotedFlag,
	Programs:  javascriptPrograms,
}

var (
	javascriptPrints = lazy.Compile(`console\.\w+|stdout\.write`)
	javascriptStarts = lazy.Compile(`(?m)^(?:await )?[\w.]+\(`)
)

func javascriptPrograms(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		if code := repo.Read(file); javascriptPrints.In(code) || javascriptStarts.In(code) {
			programs = append(programs, Program{Program: settings.Program{Source: file, Command: []string{"node", "{source}"}}, Code: []string{file}})
		}
	}
	return programs
}
