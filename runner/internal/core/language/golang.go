package language

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/mod/module"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

var golang = Language{
	Name: "go", Extensions: []string{".go"}, Comment: "//",
	Build:     goModule{dir: "."}.build("").Build,
	Command:   []string{"{exe}"},
	Tools:     []string{"go"},
	MainFile:  "main.go",
	Empty:     "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(0) }\n",
	Prints:    lazy.Compile(`\b(?:F?[Pp]rint(?:f|ln)?)\(`),
	Stdin:     lazy.Compile(`os\.Stdin|fmt\.Scan|/dev/stdin`),
	Arguments: lazy.Compile(`os\.Args|\.Args?\(|cobra\.|cli\.App`),
	Flags:     lazy.Compile(`\.(?:Int|Int64|Uint|String|Bool)(?:Var)?P?\(\s*(?:&[\w.]+,\s*)?"([a-zA-Z][\w-]*)"`),
	Embeds:    lazy.Compile(`(?m)^\s*//go:embed +"?([^"\s]+)`),
	Missing:   lazy.Compile(`\s` + modulePath + `@v\d|provid\w+ package ` + modulePath),
	Supply:    withoutRequirement,
	programs:  goPrograms,
	Callers:   goCallers,
}

const modulePath = `([\w-]+(?:\.[\w-]+)+/[\w./-]+)`

type goFile struct {
	path string
	*ast.File
	declared []string // the names that it declares for its package
}

// parseGo returns the files that parse, by folder. Building says what is wrong with a program that has others.
func parseGo(repo Repository, files []string) map[string][]goFile {
	folders := map[string][]goFile{}
	for _, file := range files {
		parsed, _ := parser.ParseFile(token.NewFileSet(), file, repo.Read(file), parser.SkipObjectResolution)
		if parsed != nil && parsed.Name.Name != "" {
			folders[path.Dir(file)] = append(folders[path.Dir(file)], goFile{file, parsed, declaredIn(parsed)})
		}
	}
	return folders
}

// goSources returns the files of a folder that are built with its package.
func goSources(repo Repository, dir string) (files []string) {
	for _, file := range repo.FilesIn(dir) {
		if path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go") {
			files = append(files, file)
		}
	}
	return files
}

func declaredIn(f *ast.File) (names []string) {
	for _, decl := range f.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil && decl.Name.Name != "init" {
				names = append(names, decl.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if typ, ok := spec.(*ast.TypeSpec); ok {
					names = append(names, typ.Name.Name)
				} else if value, ok := spec.(*ast.ValueSpec); ok && value.Names[0].Name != "_" {
					names = append(names, value.Names[0].Name)
				}
			}
		}
	}
	return names
}

func (f goFile) isMain() bool { return f.Name.Name == "main" && slices.Contains(f.declared, "main") }

// imports returns the paths that a file imports.
func (f goFile) imports() (paths []string) {
	for _, spec := range f.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // it parsed
		paths = append(paths, imported)
	}
	return paths
}

func (f goFile) usesC() bool { return slices.Contains(f.imports(), "C") }

// with returns a file and those of its folder that can be compiled beside it.
func (f goFile) with(folder []goFile) (members []goFile) {
	taken := map[string]bool{}
	take := func(file goFile) {
		members = append(members, file)
		for _, name := range file.declared {
			taken[name] = true
		}
	}
	take(f)
	for _, other := range folder {
		clashes := slices.ContainsFunc(other.declared, func(name string) bool { return taken[name] })
		if other.path != f.path && other.Name.Name == f.Name.Name && !clashes {
			take(other)
		}
	}
	return members
}

func goPrograms(_ *Language, repo Repository, files []string) (programs []Program) {
	folders, byName := parseGo(repo, files), map[string][]goFile{}
	for _, dir := range slices.Sorted(maps.Keys(folders)) {
		name := path.Base(moduleOf(repo, dir, nil).importPath(dir))
		byName[name] = append(byName[name], folders[dir]...)
		for _, file := range folders[dir] {
			if file.isMain() {
				members := file.with(folders[dir])
				p := goProgram(repo, members, len(folders[dir]))
				reached := sync.OnceValue(func() map[string]bool { return importedBy(members, byName) })
				p.Reaches = func(file string) bool { return reached()[file] }
				programs = append(programs, p)
			}
		}
	}
	return programs
}

// importedBy returns some files and all that they may import. An import is known by its last element alone,
// since a repository's own path is often not declared.
func importedBy(files []goFile, byName map[string][]goFile) map[string]bool {
	reached, seen := map[string]bool{}, map[string]bool{}
	for queue := slices.Clone(files); len(queue) > 0; queue = queue[1:] {
		reached[queue[0].path] = true
		for _, imported := range queue[0].imports() {
			if name := path.Base(imported); !seen[name] {
				seen[name], queue = true, append(queue, byName[name]...)
			}
		}
	}
	return reached
}

// goProgram builds some of a folder's files: as a package if that can be done, and otherwise by their names.
func goProgram(repo Repository, members []goFile, inFolder int) Program {
	dir := path.Dir(members[0].path)
	m := moduleOf(repo, dir, members)
	p := Program{Entry: m.build(members[0].path)}
	for _, member := range members {
		p.Code = append(p.Code, member.path)
	}
	isImportable := m.path != "" && module.CheckImportPath(m.importPath(dir)) == nil
	if isImportable && len(members) == inFolder && !strings.Contains(repo.Read(p.Source), "go:build") {
		p.Source = dir
		return p
	}
	for _, file := range p.Code[1:] {
		p.Build = append(p.Build, fromTop(file))
	}
	return p
}

var logs = lazy.Compile(`\b(?:F?[Pp]rint(?:f|ln)?|Logf?)\(`)

// goTests builds a folder's tests into one program, which is told to run one of a file's that may print an answer.
func goTests(repo Repository, name string) (programs []Program) {
	if !logs.In(repo.Read(name)) {
		return nil
	}
	dir := path.Dir(name)
	for _, file := range parseGo(repo, []string{name})[dir] {
		for _, test := range file.declared {
			if part, ok := solves(strings.TrimPrefix(test, "Test")); ok && strings.HasPrefix(test, "Test") {
				p := Program{Entry: packageModule(repo, []goFile{file}).build(dir), Code: []string{name}, Part: part}
				p.Build[1] = "test"
				p.Build = slices.Insert(p.Build, slices.Index(p.Build, "-o"), "-c", "-vet=off")
				p.Command = append(p.Command, "-test.v", "-test.run=^"+test+"$")
				programs = append(programs, p)
			}
		}
	}
	return programs
}
