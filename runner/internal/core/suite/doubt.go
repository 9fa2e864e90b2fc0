package suite

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Doubt is something in a workspace that looks meant to be checked, and will not be.
type Doubt struct {
	Message string
	weight  weight
}

// A weight says which runs a doubt fails.
type weight int

const (
	harmless weight = iota // it is only a warning
	waived                 // selected goldens were set aside on purpose, so others must be checked
	awaited                // selected goldens came before their solver, so others must be checked too
	mistaken               // it fails a strict run
	lost                   // selected goldens have lost what checks them, which fails a run by default
)

// Fails reports whether the doubt alone fails a run.
func (d Doubt) Fails(strict config.Strictness) bool {
	return d.weight == lost && strict != config.Lax || d.weight == mistaken && strict == config.Strict
}

// Doubts returns the doubts about what a query selects, given its plan.
func (s *Suite) Doubts(q Query, plan catalog.Plan) []Doubt {
	if q.Input != nil {
		return nil
	}
	var doubts []Doubt
	warn := func(messages []string) {
		for _, message := range messages {
			doubts = append(doubts, Doubt{Message: message})
		}
	}
	for _, group := range plan {
		warn(s.Workspace.Strays(group.Part.Puzzle.Name, group.Part.Name))
	}
	known := s.Catalog
	if s.Go.isNarrow() {
		known = s.everything()
	}
	orphans := s.Workspace.PartsWithGoldens(func(name string) bool { return known.Part(name) == nil })
	sc := scope{Query: q, suite: s, known: known, puzzles: plan.Puzzles(), selected: selectedAmong(q, known, orphans)}
	for _, puzzle := range sc.puzzles {
		warn(s.Catalog.Clashes(puzzle))
		cases, _ := s.Workspace.Cases(puzzle.Name) // planning has reported any fault
		for _, c := range cases {
			doubts = append(doubts, sc.caseDoubts(puzzle, c)...)
		}
	}
	doubts = slices.Concat(doubts, sc.misnamedInputs(), sc.deletedInputs(plan))
	warn(s.Workspace.Tracked(sc.puzzles...))
	doubts = slices.Concat(doubts, sc.orphanDoubts(orphans), sc.programDoubts(), sc.rivalDoubts())
	slices.SortStableFunc(doubts, func(a, b Doubt) int { return strings.Compare(a.Message, b.Message) })
	return slices.Compact(doubts)
}

// A scope is what a query asks to have checked, whether or not that is still there to be planned.
type scope struct {
	Query
	suite    *Suite
	known    *catalog.Catalog  // every part, loaded or not
	puzzles  []*catalog.Puzzle // those of the plan
	selected map[string]bool   // parts, in lower case
}

// selectedAmong returns the parts that a query would select if every folder of goldens had its part.
// A folder whose name is in the wrong letter case counts as that of the part.
func selectedAmong(q Query, known *catalog.Catalog, orphans []string) map[string]bool {
	all := known
	if len(orphans) > 0 {
		all = known.With(slices.Clone(orphans)...)
	}
	parts := all.Parts
	if len(q.Selectors) > 0 {
		parts = nil
	}
	for _, selector := range q.Selectors {
		parts = slices.Concat(parts, known.Match(selector), all.Match(selector))
	}
	selected := map[string]bool{}
	for _, part := range parts {
		selected[strings.ToLower(part.Name)] = true
	}
	return selected
}

// isWhole reports whether the plan has all the puzzles that there are.
func (sc scope) isWhole() bool { return len(sc.puzzles) == len(catalog.Puzzles(sc.known.Parts)) }

// takes reports whether the query would check a part's golden on a case, by some solver.
func (sc scope) takes(part, name string) bool {
	return len(sc.Params) == 0 && sc.selected[strings.ToLower(part)] && catalog.MatchAny(sc.Cases, name)
}

// takesAny reports whether the query would check one of a part's goldens by the named solver.
func (sc scope) takesAny(part, solver string) bool {
	names, _ := sc.suite.Workspace.Goldens(part) // planning has reported any fault
	return catalog.MatchAny(sc.solvers(), solver) &&
		slices.ContainsFunc(names, func(name string) bool { return sc.takes(part, name) })
}

func (sc scope) caseDoubts(puzzle *catalog.Puzzle, c *workspace.Case) []Doubt {
	if c.Parts == nil && c.Path() != "" {
		return nil
	}
	var doubts []Doubt
	options := fmt.Sprintf("%s/%s: %s.toml", workspace.InputsDir, puzzle.Name, c.Name)
	unknown, hasGolden := slices.Clone(c.Parts), false
	for _, part := range sc.suite.Catalog.Parts {
		if part.Puzzle != puzzle {
			continue
		}
		unknown = slices.DeleteFunc(unknown, func(number int) bool { return number == part.Number })
		if names, _ := sc.suite.Workspace.Goldens(part.Name); !slices.Contains(names, c.Name) {
			continue
		}
		hasGolden = true
		if c.Feeds(part.Number) {
			continue
		}
		doubt := Doubt{Message: fmt.Sprintf(
			"%s leaves out part %d, so nothing checks %s; add the part to its `parts`, or delete the golden",
			options, part.Number, workspace.GoldenPath(part.Name, c.Name))}
		if sc.takes(part.Name, c.Name) {
			doubt.weight = lost
		}
		doubts = append(doubts, doubt)
	}
	if len(unknown) > 0 && len(unknown) < len(c.Parts) { // if all are unknown, the case itself fails
		message := fmt.Sprintf("%s names part %d, which %s does not have; correct its `parts`",
			options, unknown[0], puzzle.Name)
		doubts = append(doubts, Doubt{message, mistaken})
	}
	// With a golden, the input is a private one on another computer.
	if c.Err == nil && c.Path() == "" && c.Input == "" && !hasGolden {
		message := fmt.Sprintf("%s has no %s.txt beside it; give it the name of the case that it is for",
			options, c.Name)
		doubts = append(doubts, Doubt{message, mistaken})
	}
	return doubts
}

// misnamedInputs returns a doubt for each folder of inputs that is no puzzle's, but has the date of a planned one.
func (sc scope) misnamedInputs() (doubts []Doubt) {
	for _, name := range sc.suite.Workspace.Puzzles() {
		date := event.InName(name)
		at := slices.IndexFunc(sc.puzzles, func(p *catalog.Puzzle) bool { return p.Date() == date })
		if date.Day > 0 && at >= 0 && sc.known.Puzzle(name) == nil {
			doubts = append(doubts, Doubt{fmt.Sprintf("nothing reads %s/%s; move its cases to %[1]s/%[3]s",
				workspace.InputsDir, name, sc.puzzles[at].Name), lost})
		}
	}
	return doubts
}

// deletedInputs returns a doubt for each golden whose input is gone although git
// tracks it. Any other golden without an input is that of a private case elsewhere.
func (sc scope) deletedInputs(plan catalog.Plan) (doubts []Doubt) {
	var files []string
	for _, group := range plan {
		for _, c := range group.Cases {
			if c.OnlyGolden {
				files = append(files, workspace.CommittedInputs(group.Part.Puzzle.Name, c.Name)...)
			}
		}
	}
	if files == nil {
		return nil
	}
	for _, file := range git.Tracked(context.Background(), sc.suite.Workspace.Root, files) {
		const gone = "%s has a golden, but has been deleted; `git restore %s` brings it back, or delete its goldens too"
		doubts = append(doubts, Doubt{fmt.Sprintf(gone, file, human.ShellWord(file)), lost})
	}
	return doubts
}

// orphanDoubts returns the doubts about the folders of goldens that are no part's.
func (sc scope) orphanDoubts(orphans []string) (doubts []Doubt) {
	byWeight := map[weight][]string{}
	for _, part := range sc.known.Of(orphans...).Parts {
		entry, _ := program.Covering(sc.suite.Settings.Programs, part)
		isNear := func(p *catalog.Puzzle) bool { return p.Name == part.Puzzle.Name }
		switch taken := sc.takesAny(part.Name, wire.Main); {
		case taken && (config.IsOn(entry.Skip) || config.IsOn(entry.Pending)):
			byWeight[waived] = append(byWeight[waived], part.Name)
		case taken && sc.suite.Workspace.IsAwaited(part.Name):
			byWeight[awaited] = append(byWeight[awaited], part.Name)
		case taken:
			byWeight[lost] = append(byWeight[lost], part.Name)
		case sc.isWhole() || slices.ContainsFunc(sc.puzzles, isNear):
			byWeight[harmless] = append(byWeight[harmless], part.Name)
		}
	}
	for w, parts := range byWeight {
		why := "no part of that name is registered; bring back its solver or its program's source, " +
			"give the folder the part's name, or delete it"
		switch w {
		case waived:
			why = config.FileName + " has that part as skipped or pending"
		case awaited:
			why = "that part has no solver yet"
		}
		doubts = append(doubts, Doubt{"nothing checks the goldens in " + folders(parts) + ", since " + why, w})
	}
	return doubts
}

// folders names the first few of some parts' folders of goldens.
func folders(parts []string) string {
	const most = 3
	named := workspace.GoldenDir + "/" + strings.Join(parts[:min(len(parts), most)], ", "+workspace.GoldenDir+"/")
	if len(parts) > most {
		named += fmt.Sprintf(" and %d more", len(parts)-most)
	}
	return named
}

// programDoubts warns of the entries that give no part. Any goldens of theirs are orphans.
func (sc scope) programDoubts() (doubts []Doubt) {
	if !sc.isWhole() {
		return nil
	}
	for i, p := range sc.suite.Settings.Programs {
		if config.IsOn(p.Skip) || len(sc.known.Match(p.Selector)) > 0 {
			continue
		}
		advice := "check that its source is there"
		if config.IsOn(p.Pending) {
			advice = "it is pending, and `runner adopt` says why"
		}
		message := fmt.Sprintf("%s: program %d gives no part of %s; %s", config.FileName, i+1, p.Selector, advice)
		doubts = append(doubts, Doubt{Message: message})
	}
	return doubts
}

func (sc scope) rivalDoubts() (doubts []Doubt) {
	for _, rival := range sc.suite.Settings.Rivals {
		nowhere := fmt.Sprintf("%s: the rival %q races nowhere: ", config.FileName, rival.Solver)
		if _, err := sc.known.Select(rival.Selector); err != nil {
			doubts = append(doubts, Doubt{Message: nowhere + err.Error()})
		}
		parts := program.Sourceless(rival, sc.known, os.DirFS(sc.suite.Workspace.Root))
		if len(parts) == 0 {
			continue
		}
		doubt := Doubt{Message: nowhere + "no part has its source, " + rival.Source + "; correct or delete its entry"}
		if slices.ContainsFunc(parts, func(part *catalog.Part) bool { return sc.takesAny(part.Name, rival.Solver) }) {
			doubt.weight = lost
		}
		doubts = append(doubts, doubt)
	}
	return doubts
}
