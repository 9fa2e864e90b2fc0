package discover

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
)

// read reports whether the files declare anything to package puzzle.
func (p *Package) read(paths []string) bool {
	declares := false
	for _, path := range paths {
		// After a syntax error the parser still returns all that it could read.
		file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if file == nil || file.Name.Name == "main" {
			continue
		}
		qualifier := importName(file)
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && slices.Contains(declarers, callee(call.Fun, qualifier)) {
				declares = true
			}
		}
	}
	return declares
}

// declarers are the functions of package puzzle whose first argument names a part or a puzzle.
var declarers = []string{"Register", "Rival", "Describe", "Param"}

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

// callee returns the name of the function of package puzzle that an expression stands for, or "".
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
