package language

import (
	_ "embed"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

var javascript = Language{
	Name: "javascript", Extensions: []string{".js", ".mjs", ".cjs"}, Comment: "//", Exit: "; process.exit()",
	Command:   []string{"node", "{source}"},
	Tools:     []string{"node"},
	Empty:     "console.log(0)\n",
	Prints:    javascriptPrints,
	Stdin:     lazy.Compile(`\bstdin\b|readFileSync\(0\b`),
	Arguments: lazy.Compile(`\bargv\b`),
	Flags:     quotedFlag,
	Missing:   lazy.Compile(`Cannot find (?:module|package) '([\w@][\w./-]*)'`),
	programs:  javascriptPrograms,
	Callers: scriptCaller{
		tool: "node", file: "adopted.mjs", source: javascriptCaller, isProgram: isJavascriptProgram,
		functions: lazy.Compile(`(?m)^([ \t]*)(?:(?:export|function|const|let|async|static) |module\.|exports\.)*` +
			`(\w+) ?[=: (] ?(?:async )?(?:function ?\w*)?\(?(\w*)(?:,[^()\n]*)?(?:\) ?(?:\{|=>)| ?=>)`),
	}.programs,
}

//go:embed callers/adopted.mjs
var javascriptCaller string

var (
	javascriptPrints = lazy.Compile(`console\.\w+|stdout\.write`)
	javascriptStarts = lazy.Compile(`(?m)^(?:await )?[\w.]+\(`)
)

func isJavascriptProgram(code string) bool {
	return javascriptPrints.In(code) || javascriptStarts.In(code)
}

func javascriptPrograms(l *Language, repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		if isJavascriptProgram(repo.Read(file)) {
			programs = append(programs, Program{Entry: l.Entry(file), Code: []string{file}})
		}
	}
	return programs
}
