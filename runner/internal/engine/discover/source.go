package discover

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// declarers are the functions of package puzzle whose first argument names a part or a puzzle.
var declarers = []string{"Register", "Rival", "Describe", "Param"}

// read fills in what a package's files declare, and reports whether that is anything.
func (p *Package) read(paths []string) bool {
	var files []*ast.File
	known := constants{}
	for _, path := range paths {
		// After a syntax error the parser still returns all that it could read.
		file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if file != nil && file.Name.Name != "main" {
			files = append(files, file)
			known.collect(file)
		}
	}
	for _, file := range files {
		qualifier := importName(file)
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && slices.Contains(declarers, callee(call.Fun, qualifier)) {
				p.add(callee(call.Fun, qualifier), call.Args, known)
			}
		}
	}
	return p.opaque || len(p.puzzles) > 0
}

func (p *Package) add(function string, args []ast.Expr, known constants) {
	var name string
	if len(args) > 0 {
		name = known.text(args[0], 0)
	}
	if name == "" {
		p.opaque = true
		return
	}
	puzzle, _ := registry.SplitPart(name)
	p.puzzles = append(p.puzzles, puzzle)
	switch {
	case function == "Register":
		p.parts = append(p.parts, name)
	case function == "Describe" && len(args) > 1:
		p.abouts = append(p.abouts, &registry.About{Puzzle: name, Year: known.field(args[1], "Year"), Day: known.field(args[1], "Day")})
	}
}

// constants are a package's named values.
type constants map[string]ast.Expr

func (c constants) collect(file *ast.File) {
	for node := range ast.Preorder(file) {
		if decl, ok := node.(*ast.GenDecl); ok && decl.Tok == token.CONST {
			for _, spec := range decl.Specs {
				spec := spec.(*ast.ValueSpec)
				for i, value := range spec.Values[:min(len(spec.Values), len(spec.Names))] {
					c[spec.Names[i].Name] = value
				}
			}
		}
	}
}

// text returns a constant expression's value as text, or "" if that takes running the program.
func (c constants) text(expr ast.Expr, depth int) string {
	const deepest = 8 // half-typed constants can form a loop
	if depth > deepest {
		return ""
	}
	switch expr := expr.(type) {
	case *ast.BasicLit:
		if unquoted, err := strconv.Unquote(expr.Value); err == nil {
			return unquoted
		}
		return expr.Value
	case *ast.Ident:
		return c.text(c[expr.Name], depth+1)
	case *ast.BinaryExpr:
		if x, y := c.text(expr.X, depth+1), c.text(expr.Y, depth+1); expr.Op == token.ADD && x != "" && y != "" {
			return x + y
		}
	}
	return ""
}

// field returns a number in a struct literal, or 0.
func (c constants) field(literal ast.Expr, name string) int {
	composite, ok := literal.(*ast.CompositeLit)
	if !ok {
		return 0
	}
	for _, element := range composite.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && callee(pair.Key, ".") == name {
			n, _ := strconv.Atoi(c.text(pair.Value, 0))
			return n
		}
	}
	return 0
}

// importName returns the name by which a file knows package puzzle, or "".
func importName(file *ast.File) string {
	for _, spec := range file.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); path != Framework()+"/puzzle" {
			continue
		}
		if spec.Name != nil {
			return spec.Name.Name
		}
		return "puzzle"
	}
	return ""
}

// callee returns the name that an expression picks from the package imported as qualifier, or "".
func callee(expr ast.Expr, qualifier string) string {
	switch expr := expr.(type) {
	case *ast.IndexExpr: // with a type argument
		return callee(expr.X, qualifier)
	case *ast.SelectorExpr:
		if pkg, ok := expr.X.(*ast.Ident); ok && pkg.Name == qualifier {
			return expr.Sel.Name
		}
	case *ast.Ident:
		if qualifier == "." {
			return expr.Name
		}
	}
	return ""
}
