package language

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
)

var python = Language{
	Name: "python", Extensions: []string{".py"}, Comment: "#", Exit: "; raise SystemExit",
	Command:   []string{"python3", "{source}"},
	Tools:     []string{"python3", "python", "python2", "pypy3", "pypy"},
	Empty:     "print(0)\n",
	Prints:    pythonPrints,
	Stdin:     lazy.Compile(`\bstdin\b|[^\w.]input\((?:\)|f?["'])|fileinput|open\(0\b`),
	Arguments: lazy.Compile(`\bargv\b|argparse|\b(?:click|typer|fire|docopt)\b`),
	Flags:     quotedFlag,
	Missing:   lazy.Compile(`ModuleNotFoundError: No module named '([\w.]+)'`),
	Supply:    supplyPython,
	programs:  pythonPrograms,
	Callers: scriptCaller{
		tool: "python3", file: "adopted.py", source: pythonCaller, isProgram: isPythonProgram,
		functions: lazy.Compile(`(?m)^([ \t]*)def (\w+)\(\s*(?:self,? *)?(?:(\w+)(?::[^=()]+?)?[,)])?`),
	}.programs,
}

//go:embed callers/adopted.py
var pythonCaller string

var (
	pythonPrints = lazy.Compile(`\bp?print\b|stdout\.write`)
	pythonStarts = lazy.Compile(`(?m)__main__|^[\w.]+\(`)
	// pythonActs matches a statement that stands outside any function.
	pythonActs     = lazy.Compile(`(?m)^(?:(?:if|for|while|with|try|print|assert)\b|[\w, ]+=.*\w\()`)
	pythonTwo      = lazy.Compile(`\A#!.*python2|(?m)^\s*print +(?:["']|\w+(?:[(\[.,]|\s*$))`)
	pythonRelative = lazy.Compile(`(?m)^\s*from\s+\.`)
)

func isPythonProgram(code string) bool {
	return pythonStarts.In(code) || pythonPrints.In(code) && pythonActs.In(code)
}

func pythonPrograms(l *Language, repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		code, startsPackage := repo.Read(file), path.Base(file) == "__main__.py"
		p := Program{Entry: l.Entry(file), Code: []string{file}}
		if pythonRelative.In(code) || startsPackage {
			p.Command = []string{"python3", "-m", strings.ReplaceAll(strings.TrimSuffix(file, ".py"), "/", ".")}
			p.Env = map[string]string{"PYTHONPATH": "{top}"}
		}
		if pythonTwo.In(code) {
			p.Command[0] = "python2"
		}
		if isPythonProgram(code) || startsPackage {
			programs = append(programs, p)
		}
	}
	return programs
}

// pythonStandIn can be imported, and so can any name from it, but nothing in it can be used.
const pythonStandIn = "__all__ = []\ndef __getattr__(name): return ...\n"

// supplyPython finds a module in another of the repository's folders, as an editor would. One that is in none gets
// a stand-in, since the code that days share often imports what only a few of them use.
func supplyPython(repo Repository, p Program, module string) Program {
	library, _, _ := strings.Cut(module, ".")
	folders := Upward(path.Dir(p.Code[0]))
	for _, file := range repo.Files {
		if path.Base(file) == library+".py" {
			folders = append(folders, path.Dir(file))
		}
	}
	root := cmp.Or(subset.Where(folders, func(dir string) bool {
		return repo.Has(path.Join(dir, library+".py")) || repo.HasFolder(path.Join(dir, library))
	})...)
	if root == "" {
		root, p.Lacks = callerDir, append(slices.Clip(p.Lacks), library)
		p.Add = With(p.Add, path.Join(root, strings.ReplaceAll(module, ".", "/"), "__init__.py"), pythonStandIn)
	}
	isColon := func(r rune) bool { return r == ':' }
	roots := subset.Distinct(append(strings.FieldsFunc(p.Env["PYTHONPATH"], isColon), fromTop(root)))
	p.Env = With(p.Env, "PYTHONPATH", strings.Join(roots, ":"))
	return p
}
