package gobuild

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// declarers are the functions of package puzzle whose first argument names a part or a puzzle.
var declarers = []string{
	"Register", "Rival", "Both", "RivalBoth", "Parts", "RivalParts", "Describe", "Param", "Setup",
}

// readDeclarations notes each use of a declarer in the package's files.
func (p *Package) readDeclarations(positions *token.FileSet, files []*ast.File) {
	if !slices.Contains(p.Imports, Framework()+"/puzzle") {
		return
	}
	known := constantsOf(positions, files)
	for _, file := range files {
		qualifier := importName(file)
		ast.Inspect(file, func(node ast.Node) bool {
			expr, _ := node.(ast.Expr)
			var args []ast.Expr // none, if the function is only passed on
			if call, ok := node.(*ast.CallExpr); ok {
				expr, args = call.Fun, call.Args
			}
			function := callee(expr, qualifier)
			if !slices.Contains(declarers, function) {
				return true
			}
			p.Declares = true
			if !p.declare(function, args, known) {
				p.Opaque = true
			}
			return false
		})
	}
}

// declare notes one declaration, and reports whether constants tell what a selector could ask of it.
func (p *Package) declare(function string, args []ast.Expr, known constants) bool {
	var first, second ast.Expr
	if len(args) > 1 {
		first, second = args[0], args[1]
	}
	name, m := known.text(first), &p.Declared
	if name == "" {
		return false
	}
	switch function {
	case "Param":
		m.Params = append(m.Params, wire.Param{Puzzle: name, Name: known.text(second), Kind: wire.String})
	case "Setup":
		m.Setups = append(m.Setups, wire.Setup{Puzzle: name, Name: known.text(second)})
	case "Describe":
		about, dated := known.about(second)
		about.Puzzle = name
		m.Abouts = append(m.Abouts, about)
		return dated
	default:
		shape, isRival := strings.CutPrefix(function, "Rival")
		solver, parts := wire.Main, []string{name}
		if isRival {
			solver = known.text(second)
		}
		if shape == "Both" || shape == "Parts" {
			parts = []string{name + "-part1", name + "-part2"}
		}
		for _, part := range parts {
			m.Solvers = append(m.Solvers, wire.Solver{Part: part, Name: cmp.Or(solver, "rival")})
		}
		return solver != ""
	}
	return true
}

// constants has the value of each constant expression in a package.
type constants map[ast.Expr]types.TypeAndValue

// constantsOf checks the types of a package without its imports. That gives many errors,
// and still the value of every constant that the package defines by itself.
func constantsOf(positions *token.FileSet, files []*ast.File) constants {
	known := constants{}
	config := types.Config{Error: func(error) {}}
	_, _ = config.Check("", positions, files, &types.Info{Types: known})
	return known
}

// text returns a constant string, or "" if it takes running the program to know.
func (c constants) text(expr ast.Expr) string {
	if value := c[ast.Unparen(expr)].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

// number returns a constant whole number, or 0 if it takes running the program to know.
func (c constants) number(expr ast.Expr) int {
	if value := c[ast.Unparen(expr)].Value; value != nil && value.Kind() == constant.Int {
		n, _ := constant.Int64Val(value) // one that overflows does not compile
		return int(n)
	}
	return 0
}

// about returns the title and the date in a literal of puzzle.About, and whether constants tell all of the date.
func (c constants) about(literal ast.Expr) (about wire.About, known bool) {
	composite, known := literal.(*ast.CompositeLit)
	if !known {
		return about, false
	}
	for _, element := range composite.Elts {
		field, ok := element.(*ast.KeyValueExpr)
		if !ok {
			return about, false
		}
		switch types.ExprString(field.Key) {
		case "Title":
			about.Title = c.text(field.Value)
		case "Site":
			about.Site = c.text(field.Value)
			known = known && about.Site != ""
		case "Year":
			about.Year = c.number(field.Value)
			known = known && about.Year != 0
		case "Day":
			about.Day = c.number(field.Value)
			known = known && about.Day != 0
		}
	}
	return about, known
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
