package language

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/config"
)

var (
	// rustFunction's groups are a name, any one parameter, an & if that is borrowed, its type, and any result's type.
	rustFunction = lazy.Compile(`(?m)^pub fn (\w+)\((?:(\w+): *(&?)([^:\n]+?))?\)(?: *-> *([^{]+))? *\{`)
	rustTest     = lazy.Compile(`#\[test\]\s*fn (\w+)[^#]*?(?:println|dbg)!`)
	rustModule   = lazy.Compile(`(?m)^(?:pub )?mod ([a-z_]+);`)
	rustWrapped  = lazy.Compile(`^(?:\w+::)*(?:Option|Result)<`)
	rustNothing  = lazy.Compile(`^$|<\(\)[,>]`)
)

// A rustFunc is a public function of at most one parameter.
type rustFunc struct{ name, param, borrow, paramType, result string }

func (f rustFunc) takesText() bool {
	return f.param == "" || f.paramType == "str" || f.paramType == "String"
}

// call writes the expression that calls the function: with the input's name or text, or else with some other value.
func (f rustFunc) call(argument string) string {
	const name = "std::env::args().nth(1).unwrap()"
	switch {
	case f.param == "":
		argument = ""
	case argument == "" && namesFile.In(f.param):
		argument = name
	case argument == "":
		argument = "std::fs::read_to_string(" + name + ").unwrap()"
	}
	call := "adopted::" + f.name + "(" + f.borrow + argument + ")"
	if rustWrapped.In(f.result) {
		call += ".unwrap()"
	}
	return call
}

// solving writes the statement that calls the function, after any parser that it needs, and prints what it returns.
func (f rustFunc) solving(part int, beside []rustFunc) (statement string, ok bool) {
	call := f.call("")
	if !f.takesText() {
		at := slices.IndexFunc(beside, func(g rustFunc) bool { return parses.In(g.name) && g.takesText() })
		if at < 0 {
			return "", false
		}
		call = f.call(beside[at].call(""))
	}
	switch {
	case rustNothing.In(f.result):
		return call + ";", true
	case part == 0:
		return "let (a, b) = " + call + `; println!("Part 1: {a}\nPart 2: {b}");`, strings.Contains(f.result, "(")
	}
	return fmt.Sprintf(`println!("Part %d: {}", %s);`, part, call), true
}

// rustCallers adds a binary to a crate for each function or printing test of a day's module that is named for a part.
// It holds that module and those that are no day's, so that another day cannot stop its build.
func rustCallers(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		crate, found := repo.nearest(path.Dir(file), "Cargo.toml")
		module, isInside := strings.CutPrefix(file, path.Join(crate, "src")+"/")
		if !found || !isInside {
			continue
		}
		binary := path.Join(crate, cargoBinariesDir, callerDir+".rs")
		add := func(e config.Entry, part int, main string) {
			const source = "%s#[path = \"../%s\"] mod adopted;\nfn main() {\n\t%s\n}\n"
			e.Add = map[string]string{binary: fmt.Sprintf(source, sharedModules(repo, crate), module, main)}
			programs = append(programs, Program{Entry: e, Code: []string{file}, Part: part})
		}
		var functions []rustFunc
		for _, m := range rustFunction().FindAllStringSubmatch(repo.Read(file), -1) {
			functions = append(functions, rustFunc{m[1], m[2], m[3], m[4], strings.TrimSpace(m[5])})
		}
		for _, f := range functions {
			part, isSolver := solves(f.name)
			if main, ok := f.solving(part, functions); ok && isSolver {
				e := cargoEntry(file, crate, callerDir)
				if f.param != "" {
					e.Command = append(e.Command, "{input}")
				}
				add(e, part, main)
			}
		}
		for _, test := range rustTest.Groups(repo.Read(file)) {
			if part, ok := solves(strings.TrimPrefix(test, "test_")); ok {
				e := config.Entry{Source: file, Command: []string{"{exe}", "--nocapture", "--quiet", "::" + test}}
				e.Build = []string{"rustc", "-O", "--edition=2021", "--test", "-o", "{exe}", fromTop(binary)}
				add(e, part, "")
			}
		}
	}
	return programs
}

// sharedModules declares the modules at the root of a crate that have no number in their names.
func sharedModules(repo Repository, crate string) (declarations string) {
	root := cmp.Or(repo.Read(path.Join(crate, "src/lib.rs")), repo.Read(path.Join(crate, "src/main.rs")))
	for _, name := range rustModule.Groups(root) {
		for _, file := range []string{name + ".rs", name + "/mod.rs"} {
			if repo.Has(path.Join(crate, "src", file)) {
				declarations += fmt.Sprintf("#[path = \"../%s\"] mod %s;\n", file, name)
			}
		}
	}
	return declarations
}
