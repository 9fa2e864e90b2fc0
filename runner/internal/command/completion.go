package command

import (
	"os"
	"slices"

	"github.com/alecthomas/kong"
	kongcompletion "github.com/jotaen/kong-completion"
	"github.com/posener/complete"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

type completionCmd = kongcompletion.Completion

// completing reports whether a shell started the process for completions.
func completing() bool { return os.Getenv("COMP_LINE") != "" }

// completeIfAsked prints any completions that are wanted, and then exits.
func (a *app) completeIfAsked(parser *kong.Kong) {
	if !completing() {
		return
	}
	selectors := a.predict(false, func(g catalog.Group) []string { return []string{g.Part.Name, g.Part.Puzzle.Name} })
	root, err := kongcompletion.Command(parser, kongcompletion.WithPredictors(map[string]complete.Predictor{
		"file":     complete.PredictFiles("*"),
		"dir":      complete.PredictDirs("*"),
		"selector": selectors,
		"case": a.predict(true, func(g catalog.Group) (names []string) {
			for _, c := range g.Cases {
				names = append(names, c.Name)
			}
			return names
		}),
		"solver": a.predict(true, func(g catalog.Group) (names []string) {
			for _, solver := range g.Solvers {
				names = append(names, solver.Name)
			}
			return names
		}),
		"param": a.predict(true, func(g catalog.Group) (names []string) {
			for _, param := range g.Part.Puzzle.Params {
				names = append(names, param.Name+"=")
			}
			return names
		}),
	}))
	parser.FatalIfErrorf(err)
	root.Args, root.Flags = selectors, root.Sub[defaultCommand].GlobalFlags
	complete.New(parser.Model.Name, root).Complete()
	parser.Exit(0)
}

// predict offers the names that each part has, narrowed if asked to the parts on the line so far.
func (a *app) predict(narrow bool, names func(catalog.Group) []string) complete.PredictFunc {
	return func(args complete.Args) []string {
		s, err := a.loadFor(a.ctx, limitFlags{}, suite.Request{Need: suite.Hints})
		if err != nil {
			return nil
		}
		query := suite.Query{Solvers: suite.AllSolvers}
		for _, word := range args.Completed {
			if _, err := s.Catalog.Select(word); err == nil && narrow {
				query.Selectors = append(query.Selectors, word)
			}
		}
		plan, _ := s.Plan(query) // a shell has no place to show an error
		var all []string
		for _, group := range plan {
			all = append(all, names(group)...)
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
}
