package gobuild

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// declarers are the functions of package puzzle whose first argument names a part or a puzzle.
var declarers = []string{"Register", "Rival", "Both", "RivalBoth", "Parts", "RivalParts", "Describe", "Param", "Setup"}

// readDeclarations notes each use of a declarer in a file.
func (p *Package) readDeclarations(file *ast.File, known constants) {
	qualifier := importName(file)
	if qualifier == "" {
		return
	}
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
		p.Declares, p.Opaque = true, !p.declare(function, args, known) || p.Opaque
		return false
	})
}

// declare notes one declaration, and reports whether constants tell what a selector could ask of it.
func (p *Package) declare(function string, args []ast.Expr, known constants) bool {
	arg := func(i int) string {
		if i >= len(args) {
			return ""
		}
		return known.text(args[i], 0)
	}
	name, m := arg(0), &p.Declared
	switch {
	case name == "":
		return false
	case function == "Param":
		m.Params = append(m.Params, wire.Param{Puzzle: name, Name: arg(1), Kind: wire.String})
	case function == "Setup":
		m.Setups = append(m.Setups, wire.Setup{Puzzle: name, Name: arg(1)})
	case function == "Describe" && len(args) > 1:
		site, siteKnown := known.field(args[1], "Site")
		year, yearKnown := known.number(args[1], "Year")
		day, dayKnown := known.number(args[1], "Day")
		m.Abouts = append(m.Abouts, wire.About{Puzzle: name, Site: site, Year: year, Day: day})
		return siteKnown && yearKnown && dayKnown
	case function != "Describe":
		shape, isRival := strings.CutPrefix(function, "Rival")
		solver, parts := wire.Main, []string{name}
		if isRival {
			solver = cmp.Or(arg(1), "rival")
		}
		if shape == "Both" || shape == "Parts" {
			parts = []string{name + "-part1", name + "-part2"}
		}
		for _, part := range parts {
			m.Solvers = append(m.Solvers, wire.Solver{Part: part, Name: solver})
		}
		return !isRival || arg(1) != ""
	}
	return true
}

// constants are a package's named values.
type constants map[string]ast.Expr

// collect adds a file's constants. A name that is declared twice, in any way, has no known value.
func (c constants) collect(file *ast.File) {
	declare := func(name ast.Expr, value ast.Expr) {
		if ident, ok := name.(*ast.Ident); ok {
			if _, twice := c[ident.Name]; twice {
				value = nil
			}
			c[ident.Name] = value
		}
	}
	for node := range ast.Preorder(file) {
		var variables []ast.Expr
		switch node := node.(type) {
		case *ast.GenDecl:
			eachValue(node, declare)
		case *ast.Field:
			for _, name := range node.Names {
				variables = append(variables, name)
			}
		case *ast.AssignStmt:
			variables = node.Lhs
		case *ast.RangeStmt:
			variables = []ast.Expr{node.Key, node.Value}
		}
		for _, name := range variables {
			declare(name, nil)
		}
	}
}

// eachValue calls declare with each name in a declaration and, for a constant, its value.
func eachValue(decl *ast.GenDecl, declare func(name, value ast.Expr)) {
	for _, spec := range decl.Specs {
		if spec, ok := spec.(*ast.ValueSpec); ok {
			for i, name := range spec.Names {
				var value ast.Expr
				if decl.Tok == token.CONST && i < len(spec.Values) {
					value = spec.Values[i]
				}
				declare(name, value)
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

// field returns a value in a struct literal as text, and whether that takes no running to know.
func (c constants) field(literal ast.Expr, name string) (string, bool) {
	composite, ok := literal.(*ast.CompositeLit)
	if !ok {
		return "", false
	}
	for _, element := range composite.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			return "", false
		}
		if callee(pair.Key, ".") == name {
			value := c.text(pair.Value, 0)
			_, sum := pair.Value.(*ast.BinaryExpr) // which text would join, not add
			return value, value != "" && !sum
		}
	}
	return "", true
}

// number is like field, for a whole number.
func (c constants) number(literal ast.Expr, name string) (int, bool) {
	value, known := c.field(literal, name)
	n, err := strconv.ParseInt(cmp.Or(value, "0"), 0, 0)
	return int(n), known && err == nil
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
