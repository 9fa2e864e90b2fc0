package language

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// A caller is a file added to a day's package. Its name comes last, so that its init runs after the others.
const callerFile = "zz_adopted.go"

var (
	opens      = lazy.Compile(`(?i)open|file|^(?:read|load)(?:input|lines|data)`)
	identifier = lazy.Compile(`(\w+)`)
	namesPart  = lazy.Compile(`(?i)^(?:is)?(?:part|p)`)
)

// A function is a declaration's signature, as source.
type function struct {
	name            string
	params, results []string
	paramNames      []string
	receiver        string // its type, if it is a method
	fails           bool   // it returns an error after its results
	writes          bool   // its last parameter, which is left out of the others, is an io.Writer
	takesFile       bool   // its first parameter seems to name one
}

func functionsIn(files []goFile) (functions []function) {
	for _, file := range files {
		for _, decl := range file.Decls {
			decl, ok := decl.(*ast.FuncDecl)
			if !ok || decl.Name.Name == "main" || decl.Name.Name == "init" && decl.Recv == nil ||
				decl.Type.TypeParams != nil {
				continue
			}
			f := function{name: decl.Name.Name}
			if receiver, _ := fields(decl.Recv); len(receiver) > 0 {
				f.receiver = strings.TrimPrefix(receiver[0], "*")
			}
			f.params, f.paramNames = fields(decl.Type.Params)
			if last := len(f.params) - 1; last >= 0 && f.params[last] == "io.Writer" {
				f.params, f.paramNames, f.writes = f.params[:last], f.paramNames[:last], true
			}
			f.takesFile = len(f.params) > 0 && (namesFile.In(f.paramNames[0]) || isOpened(f.paramNames[0], decl))
			f.results, _ = fields(decl.Type.Results)
			if n := len(f.results); n > 0 && f.results[n-1] == "error" {
				f.results, f.fails = f.results[:n-1], true
			}
			functions = append(functions, f)
		}
	}
	return functions
}

func fields(list *ast.FieldList) (typeNames, names []string) {
	for _, field := range cmp.Or(list, &ast.FieldList{}).List {
		for i := range max(1, len(field.Names)) {
			typeNames, names = append(typeNames, types.ExprString(field.Type)), append(names, "")
			if field.Names != nil {
				names[len(names)-1] = field.Names[i].Name
			}
		}
	}
	return typeNames, names
}

// isOpened reports whether a function hands a parameter to another that seems to open files.
func isOpened(param string, decl *ast.FuncDecl) bool {
	for node := range ast.Preorder(decl) {
		if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 && types.ExprString(call.Args[0]) == param {
			if called := types.ExprString(call.Fun); opens.In(called[strings.LastIndex(called, ".")+1:]) {
				return true
			}
		}
	}
	return false
}

// takesPart reports whether the last parameter says which part to solve.
func (f function) takesPart() bool {
	n := len(f.params)
	return n > 0 && namesPart.In(f.paramNames[n-1]) && (f.params[n-1] == "int" || f.params[n-1] == "bool")
}

// inputs returns the types of the parameters but that.
func (f function) inputs() []string {
	if f.takesPart() {
		return f.params[:len(f.params)-1]
	}
	return f.params
}

// call writes the statements that call the function and keep its results under some names.
func (f function) call(args []string, part int, results []string) string {
	if last := len(f.params) - 1; f.takesPart() && f.params[last] == "int" {
		args = append(args, fmt.Sprint(part))
	} else if f.takesPart() {
		args = append(args, fmt.Sprint(part == cmp.Or(naming.Part(f.paramNames[last]), 2)))
	}
	if f.writes {
		args = append(args, "os.Stdout")
	}
	call := f.name + "(" + strings.Join(args, ", ") + ")\n"
	if f.receiver != "" {
		call = "solver." + call
	}
	switch {
	case f.fails && len(results) == 0:
		return "if err := " + strings.TrimSpace(call) + "; err != nil { panic(err) }\n"
	case f.fails:
		return strings.Join(append(results, "err"), ", ") + " := " + call + "if err != nil { panic(err) }\n"
	case len(results) > 0:
		return strings.Join(results, ", ") + " := " + call
	}
	return call
}

// rawInput writes the arguments that give a function the input's file, its text or its lines, if it takes one of those.
func (f function) rawInput() (args []string, ok bool) {
	if len(f.inputs()) != 1 {
		return nil, len(f.inputs()) == 0
	}
	const text = `strings.TrimRight(string(data), "\n")`
	arg := map[string]string{
		"string": text, "[]byte": "data", "[]string": "strings.Split(" + text + `, "\n")`,
		"[][]byte":  `bytes.Split([]byte(` + text + `), []byte("\n"))`,
		"io.Reader": "file", "*os.File": "file", "*bufio.Reader": "bufio.NewReader(file)",
		"*bufio.Scanner": "bufio.NewScanner(file)",
	}[f.params[0]]
	if f.params[0] == "string" && f.takesFile {
		arg = "name"
	}
	return []string{arg}, arg != ""
}

// solving writes the statements that solve a part, or for part 0 the day, and print what comes of it.
func (f function) solving(part int, beside []function) (body string, ok bool) {
	args, ok := f.rawInput()
	for _, parser := range beside {
		raw, takesRaw := parser.rawInput()
		fillsReceiver := f.receiver != "" && parser.receiver == f.receiver && len(raw) > 0
		isCallable := takesRaw && (parser.receiver == "" || parser.receiver == f.receiver)
		feeds := (len(f.inputs()) > 0 || fillsReceiver) && slices.Equal(parser.results, f.inputs())
		if parses.In(parser.name) && isCallable && feeds {
			args, ok = numbered("parsed", len(parser.results)), true
			body = parser.call(raw, part, args)
			break
		}
	}
	answers := numbered("answer", len(f.results))
	body += f.call(args, part, answers)
	for i, answer := range answers {
		body += fmt.Sprintf("fmt.Println(\"Part %d:\", %s)\n", cmp.Or(part, i+1), answer)
	}
	for _, needed := range [][2]string{
		{"solver", "solver := new(" + f.receiver + ")\n"},
		{"data", "data, _ := os.ReadFile(os.Args[1])\n"},
		{"file", "file, _ := os.Open(os.Args[1])\n"},
		// The function may join the name to a folder of its own.
		{"name", "here, _ := os.Getwd()\nname, _ := filepath.Rel(here, os.Args[1])\n"},
	} {
		if slices.Contains(identifier.Groups(body), needed[0]) {
			body = needed[1] + body
		}
	}
	return body, ok && (len(answers) == 0 || (len(answers) == 1) == (part > 0)) && len(answers) <= 2
}

func numbered(name string, n int) (names []string) {
	for i := range n {
		names = append(names, name+string(rune('A'+i)))
	}
	return names
}

// goCallers writes a program for each function of a day that is named for a part or for the day.
func goCallers(repo Repository, files []string) (programs []Program) {
	folders := map[string][]goFile{}
	var tests []Program
	for _, name := range files {
		dir := path.Dir(name)
		if strings.HasSuffix(name, "_test.go") {
			tests = append(tests, goTests(repo, name)...)
		}
		if folders[dir] == nil {
			folders[dir] = parseGo(repo, goSources(repo, dir))[dir]
		}
		at := slices.IndexFunc(folders[dir], func(file goFile) bool { return file.path == name })
		if at < 0 {
			continue
		}
		members := folders[dir][at].with(folders[dir])
		for _, f := range functionsIn(members[:1]) {
			for _, part := range f.parts() {
				if body, ok := f.solving(part, functionsIn(members)); ok {
					programs = append(programs, goCaller(repo, members, body, part))
				}
			}
		}
	}
	// A function for one part says which, and times that alone.
	slices.SortStableFunc(programs, func(a, b Program) int { return cmp.Compare(min(b.Part, 1), min(a.Part, 1)) })
	return append(programs, tests...)
}

// parts returns what the function may solve, with 0 for a whole day.
func (f function) parts() []int {
	switch part, ok := solves(f.name); {
	case !ok:
		return nil
	case part > 0 || !f.takesPart():
		return []int{part}
	case f.params[len(f.params)-1] == "int":
		return []int{1, 2, 3}
	}
	return []int{1, 2}
}

func goCaller(repo Repository, members []goFile, body string, part int) Program {
	body += "os.Exit(0)"
	var imports strings.Builder
	for _, name := range []string{"bufio", "bytes", "fmt", "os", "path/filepath", "strings"} {
		if strings.Contains(body, path.Base(name)+".") {
			fmt.Fprintf(&imports, "import %q\n", name)
		}
	}
	dir, name := path.Dir(members[0].path), members[0].Name.Name
	source := "package " + name + "\n" + imports.String() +
		"func init() {\n\t" + strings.ReplaceAll(body, "\n", "\n\t") + "\n}\n"
	added := map[string]string{path.Join(dir, callerFile): source}

	p := goProgram(repo, members, 0)
	if name == "main" {
		p.Build = append(p.Build, fromTop(path.Join(dir, callerFile)))
		if !slices.ContainsFunc(members, goFile.isMain) {
			added[path.Join(dir, callerFile)] += "func main() {}\n"
		}
	} else {
		m := packageModule(repo, members)
		p.Entry = m.build(members[0].path)
		p.Build[len(p.Build)-1] = fromTop(path.Join(dir, callerDir, "main.go"))
		added[path.Join(dir, callerDir, "main.go")] = fmt.Sprintf("package main\nimport _ %q\nfunc main() {}\n",
			m.importPath(dir))
	}
	maps.Copy(added, p.Add)
	p.Add, p.Part = added, part
	if strings.Contains(body, "os.Args") {
		p.Command = append(p.Command, "{input}")
	}
	return p
}
