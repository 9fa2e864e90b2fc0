package language

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

var (
	// rustFunction's groups are a name, any one parameter that is text, and any result's type.
	rustFunction = lazy.Compile(`(?m)^pub fn (\w+)\((?:(\w+): *(?:&str|&?String))?\)(?: *-> *([^{]+))?`)
	rustModule   = lazy.Compile(`(?m)^(?:pub )?mod ([a-z_]+);`)
	rustWrapped  = lazy.Compile(`^(?:\w+::)*(?:Option|Result)<`)
	rustNothing  = lazy.Compile(`^$|<\(\)[,>]`)
)

// rustCallers adds a binary to a crate for each public function of a day's module that is named for a part.
// It holds that module and those that are no day's, so that another day cannot stop its build.
func rustCallers(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		crate, found := repo.nearest(path.Dir(file), "Cargo.toml")
		module, isInside := strings.CutPrefix(file, path.Join(crate, "src")+"/")
		if !found || !isInside {
			continue
		}
		for _, match := range rustFunction().FindAllStringSubmatch(repo.Read(file), -1) {
			name, param, result := match[1], match[2], strings.TrimSpace(match[3])
			part := naming.Part(name)
			printsDay := solvesDay.In(name) && rustNothing.In(result)
			if part == 0 && !printsDay || isHelper(name) {
				continue
			}
			p := Program{Entry: cargoEntry(file, crate, callerDir), Code: []string{file}, Part: part}
			if param != "" {
				p.Command = append(p.Command, "{input}")
			}
			source := fmt.Sprintf("%s#[path = \"../%s\"] mod adopted;\nfn main() {\n\t%s\n}\n",
				sharedModules(repo, crate), module, rustCall(name, param, result))
			p.Add = map[string]string{path.Join(crate, cargoBinariesDir, callerDir+".rs"): source}
			programs = append(programs, p)
		}
	}
	return programs
}

// rustCall writes the statement that calls a function, and prints what it returns.
func rustCall(name, param, result string) string {
	argument := "std::env::args().nth(1).unwrap().as_str().into()"
	if param == "" {
		argument = ""
	} else if !namesFile.In(param) {
		argument = "std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap().as_str().into()"
	}
	call := "adopted::" + name + "(" + argument + ")"
	if rustWrapped.In(result) {
		call += ".unwrap()"
	}
	if rustNothing.In(result) {
		return call + ";"
	}
	return fmt.Sprintf(`println!("Part %d: {}", %s);`, naming.Part(name), call)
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
