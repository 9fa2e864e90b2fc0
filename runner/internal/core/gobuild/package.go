package gobuild

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Package is what the source in one folder tells.
type Package struct {
	ImportPath, Dir, Name string

	Folders   []string
	OwnModule bool     // it has a go.mod
	Malformed bool     // some file has a syntax error
	Imports   []string // but for the standard library, and those in Listed
	Listed    []string // by the generated import list, if it is here
	HasList   bool
	HasInit   bool

	Declares bool          // it uses a function of package puzzle that does
	Opaque   bool          // and what it declares takes running it to know
	Declared wire.Manifest // as far as constants tell

	// Built is what it declared in its last build, if its source could not tell.
	Built     wire.Manifest
	BuiltFrom string // a digest of the source of that build

	Stamps []stamp.Stamp
}

func (t *Tree) read(importPath, dir string) *Package {
	p := &Package{ImportPath: importPath, Dir: dir}
	p.Stamps = []stamp.Stamp{stamp.Take(stamp.Folders, dir), stamp.Take(stamp.Sources, dir)}
	p.Folders = stamp.Names(stamp.Folders, dir)
	var files []*ast.File
	positions := token.NewFileSet()
	for _, name := range stamp.Names(stamp.Sources, dir) {
		p.OwnModule = p.OwnModule || name == "go.mod" && dir != t.Module.Dir
		path, ext := filepath.Join(dir, name), filepath.Ext(name)
		if ext != ".mod" && ext != ".pgo" { // which are not the package's own code
			p.Stamps = append(p.Stamps, stamp.Take(stamp.Content, path))
		}
		if ext != ".go" {
			continue
		}
		// A file too broken to tell is taken, for the compiler to complain of.
		if match, err := t.context.MatchFile(dir, name); !match && err == nil {
			continue
		}
		// After a syntax error the parser still returns all that it could read.
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		p.Malformed = p.Malformed || err != nil
		switch {
		case file == nil:
		case path == filepath.Join(t.Root, ImportsFile) && isImportList(path):
			p.HasList, p.Listed = true, importsOf(file)
		default:
			files = append(files, file)
		}
	}
	p.readImports(files)
	p.readDeclarations(positions, files)
	if slices.ContainsFunc(files, importsEmbed) {
		p.Stamps = append(p.Stamps, t.stampEmbedded(dir)...)
	}
	return p
}

func importsEmbed(file *ast.File) bool {
	return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"embed"` })
}

// stampEmbedded covers the files that the package in a folder embeds in a worker.
func (t *Tree) stampEmbedded(dir string) (stamps []stamp.Stamp) {
	asWorker := t.context
	asWorker.BuildTags = append(slices.Clip(asWorker.BuildTags), workerTag)
	found, _ := asWorker.ImportDir(dir, 0) // after a fault it still has what it could read
	for _, pattern := range found.EmbedPatterns {
		pattern = strings.TrimPrefix(pattern, "all:")
		stamps = append(stamps, stamp.Match(dir, pattern))
		for _, file := range disk.Under(dir, stamp.Matched(dir, pattern)...) {
			stamps = append(stamps, stamp.Take(stamp.Content, file))
		}
	}
	return stamps
}

// readImports fills in the package's name, what its files import, and whether one has an init.
func (p *Package) readImports(files []*ast.File) {
	for _, file := range files {
		if p.Name == "" || p.Name == "main" {
			p.Name = file.Name.Name
		}
		p.Imports = append(p.Imports, importsOf(file)...)
		p.HasInit = p.HasInit || slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
			function, ok := decl.(*ast.FuncDecl)
			return ok && function.Name.Name == "init" && function.Recv == nil
		})
	}
	slices.Sort(p.Imports)
	p.Imports = slices.Compact(p.Imports)
}

// standard lists the standard library's top folders. A module's path need not
// have a dot, so that alone does not tell. One that is missing here only widens a build.
const standard = " C archive bufio bytes cmp compress container context crypto database debug embed encoding errors" +
	" expvar flag fmt go hash html image index io iter log maps math mime net os path plugin reflect regexp runtime" +
	" slices sort strconv strings structs sync syscall testing text time unicode unique unsafe weak "

func importsOf(file *ast.File) []string {
	var paths []string
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // a half-typed one names nothing
		if top, _, _ := strings.Cut(path, "/"); path != "" && !strings.Contains(standard, " "+top+" ") {
			paths = append(paths, path)
		}
	}
	return paths
}
