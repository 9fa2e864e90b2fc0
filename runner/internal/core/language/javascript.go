package language

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/config"
)

var javascript = Language{
	Name: "javascript", Extensions: []string{".js", ".mjs", ".cjs"}, Comment: "//",
	Command:   []string{"node", "{source}"},
	Tools:     []string{"node"},
	Empty:     "console.log(0)\n",
	Prints:    javascriptPrints,
	Stdin:     lazy.Compile(`\bstdin\b|readFileSync\(0\b`),
	Arguments: lazy.Compile(`\bargv\b`),
	Flags:     quotedFlag,
	programs:  javascriptPrograms,
	Callers:   javascriptCaller.programs,
}

var (
	javascriptPrints = lazy.Compile(`console\.\w+|stdout\.write`)
	javascriptStarts = lazy.Compile(`(?m)^(?:await )?[\w.]+\(`)
)

func javascriptPrograms(l *Language, repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		if code := repo.Read(file); javascriptPrints.In(code) || javascriptStarts.In(code) {
			programs = append(programs, Program{Entry: l.Entry(file), Code: []string{file}})
		}
	}
	return programs
}

var javascriptCaller = scriptCaller{
	functions: lazy.Compile(`(?m)^(?:export )?(?:function |const |exports\.)(\w+)(?: ?= ?(?:function ?)?\(?|` +
		` ?\()(\w*)(?:\) ?(?:\{|=>)| ?=>)`),
	file: "process.argv[2]", text: javascriptText, lines: javascriptText + ".split('\\n')",
	program: func(_ Repository, file, function, argument string, part int) config.Entry {
		code := fmt.Sprintf("import(url.pathToFileURL(process.argv[1])).then(m => console.log('Part %d:', "+
			"{ ...m.default, ...m }.%s(%s)))", part, function, argument)
		return config.Entry{Source: file, Command: []string{"node", "-e", code}}
	},
}

const javascriptText = "fs.readFileSync(process.argv[2], 'utf8').trimEnd()"
