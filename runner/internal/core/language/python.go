package language

import (
	"fmt"
	"path"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/config"
)

var python = Language{
	Name: "python", Extensions: []string{".py"}, Comment: "#",
	Command:   []string{"python3", "{source}"},
	Tools:     []string{"python3", "python", "pypy3", "pypy"},
	Empty:     "print(0)\n",
	Prints:    pythonPrints,
	Stdin:     lazy.Compile(`\bstdin\b|[^\w.]input\(\)|fileinput|open\(0\b`),
	Arguments: lazy.Compile(`\bargv\b|argparse|\bclick\b`),
	Flags:     quotedFlag,
	programs:  pythonPrograms,
	Callers:   pythonCaller.programs,
}

var (
	pythonPrints = lazy.Compile(`\bp?print\b|stdout\.write`)
	pythonStarts = lazy.Compile(`(?m)__main__|^[\w.]+\(`)
	// outside any function
	pythonActs     = lazy.Compile(`(?m)^(?:(?:if|for|while|with|try|print|assert)\b|[\w, ]+=.*\w\()`)
	pythonImports  = lazy.Compile(`(?m)^\s*(?:from|import)\s+(\w+)`)
	pythonRelative = lazy.Compile(`(?m)^\s*from\s+\.`)
)

func pythonPrograms(l *Language, repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		code := repo.Read(file)
		if !pythonStarts.In(code) && (!pythonPrints.In(code) || !pythonActs.In(code)) {
			continue
		}
		p := l.Entry(file)
		if pythonRelative.In(code) {
			module := strings.ReplaceAll(strings.TrimSuffix(file, ".py"), "/", ".")
			p.Command = []string{"python3", "-m", module}
			p.Env = map[string]string{"PYTHONPATH": "{top}"}
		} else if root, needed := importRoot(repo, file); needed {
			p.Env = map[string]string{"PYTHONPATH": fromTop(root)}
		}
		programs = append(programs, Program{Entry: p, Code: []string{file}})
	}
	return programs
}

var pythonCaller = scriptCaller{
	functions: lazy.Compile(`(?m)^def (\w+)\((\w*)(?::[^,()=]+)?\)`),
	file:      "sys.argv[2]", text: "open(sys.argv[2]).read().rstrip()", lines: "open(sys.argv[2]).read().splitlines()",
	program: func(repo Repository, file, function, argument string, part int) config.Entry {
		root, needed := importRoot(repo, file)
		if !needed {
			root = path.Dir(file)
		}
		code := fmt.Sprintf("import runpy, sys; print('Part %d:', runpy.run_path(sys.argv[1])['%s'](%s))",
			part, function, argument)
		return config.Entry{
			Source: file, Command: []string{"python3", "-c", code},
			Env: map[string]string{"PYTHONPATH": fromTop(root)},
		}
	},
}

// importRoot returns the folder above a script's own that holds something that it imports, as an editor would find it.
func importRoot(repo Repository, script string) (dir string, needed bool) {
	for _, name := range pythonImports.Groups(repo.Read(script)) {
		for i, dir := range Upward(path.Dir(script)) {
			if repo.Has(path.Join(dir, name+".py")) || repo.HasFolder(path.Join(dir, name)) {
				if i > 0 {
					return dir, true
				}
				break
			}
		}
	}
	return "", false
}
