package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Doubt is something in a workspace that looks meant to be checked, and will not be.
type Doubt struct {
	Message string
	Strict  bool // it can only be a mistake, so it fails a strict run
	Goldens bool // it is about goldens that no task has
}

// Doubts returns the doubts about a plan's puzzles and, if they are all the
// puzzles there are, about the goldens that are left over.
func (s *Suite) Doubts(plan catalog.Plan) []Doubt {
	var doubts []Doubt
	for _, group := range plan {
		for _, stray := range s.Workspace.Strays(group.Part.Puzzle.Name, group.Part.Name) {
			doubts = append(doubts, Doubt{Message: stray})
		}
	}
	puzzles := plan.Puzzles()
	for _, puzzle := range puzzles {
		for _, clash := range s.Catalog.Clashes(puzzle) {
			doubts = append(doubts, Doubt{Message: clash})
		}
		cases, _ := s.Workspace.CasesWithOptions(puzzle.Name) // planning has reported any fault
		for _, c := range cases {
			doubts = append(doubts, s.caseDoubts(puzzle, c)...)
		}
	}
	for _, message := range s.Workspace.Tracked(puzzles...) {
		doubts = append(doubts, Doubt{Message: message})
	}
	known := s.Catalog
	if s.narrow {
		known = s.everything()
	}
	whole := len(puzzles) == len(catalog.Puzzles(known.Parts))
	orphans := slices.DeleteFunc(s.orphans(known), func(part string) bool {
		name, _ := wire.SplitPart(part)
		return !whole && !slices.ContainsFunc(puzzles, func(p *catalog.Puzzle) bool { return p.Name == name })
	})
	if len(orphans) > 0 {
		message := "nothing checks the goldens in " + folders(orphans) + ", since no part of that name is registered"
		doubts = append(doubts, Doubt{Message: message, Goldens: true})
	}
	for i, p := range s.Settings.Programs {
		if skips := p.Skip != nil && *p.Skip; whole && !skips && len(known.Match(p.Selector)) == 0 {
			advice := "check that its source is there"
			if p.Pending != nil && *p.Pending {
				advice = "it is pending, and `runner adopt` says why"
			}
			message := fmt.Sprintf("%s: program %d gives no part of %s; %s",
				config.FileName, i+1, p.Selector, advice)
			doubts = append(doubts, Doubt{Message: message})
		}
	}
	for _, rival := range s.Settings.Rivals {
		_, err := known.Select(rival.Selector)
		races := func(part *catalog.Part) bool { return part.Solver(rival.Solver) != nil }
		if err == nil && !s.narrow && rival.Source != "" && !slices.ContainsFunc(s.Catalog.Parts, races) {
			err = fmt.Errorf("no part has its source, %s", rival.Source)
		}
		if err != nil {
			message := fmt.Sprintf("%s: the rival %q races nowhere: %v",
				config.FileName, rival.Solver, err)
			doubts = append(doubts, Doubt{Message: message})
		}
	}
	slices.SortStableFunc(doubts, func(a, b Doubt) int { return strings.Compare(a.Message, b.Message) })
	return slices.Compact(doubts)
}

func (s *Suite) caseDoubts(puzzle *catalog.Puzzle, c *workspace.Case) []Doubt {
	if c.Parts == nil && c.Path() != "" {
		return nil
	}
	var doubts []Doubt
	options := fmt.Sprintf("%s/%s: %s.toml", workspace.InputsDir, puzzle.Name, c.Name)
	unknown, hasGolden := slices.Clone(c.Parts), false
	for _, part := range s.Catalog.Parts {
		if part.Puzzle != puzzle {
			continue
		}
		unknown = slices.DeleteFunc(unknown, func(number int) bool { return number == part.Number })
		if !s.hasGolden(part, c.Name) {
			continue
		}
		hasGolden = true
		if !c.Feeds(part.Number) {
			message := fmt.Sprintf("%s leaves out part %d, so nothing checks %s",
				options, part.Number, workspace.GoldenPath(part.Name, c.Name))
			doubts = append(doubts, Doubt{Message: message, Goldens: true})
		}
	}
	if len(unknown) > 0 && len(unknown) < len(c.Parts) { // if all are unknown, the case itself fails
		message := fmt.Sprintf("%s names part %d, which %s does not have; correct its `parts`",
			options, unknown[0], puzzle.Name)
		doubts = append(doubts, Doubt{Message: message, Strict: true})
	}
	// With a golden, the input is a private one on another computer.
	if c.Err == nil && c.Path() == "" && c.Input == "" && !hasGolden {
		message := fmt.Sprintf("%s has no %s.txt beside it; give it the name of the case that it is for",
			options, c.Name)
		doubts = append(doubts, Doubt{Message: message, Strict: true})
	}
	return doubts
}

func (s *Suite) hasGolden(part *catalog.Part, name string) bool {
	names, _ := s.Workspace.Goldens(part.Name) // planning has reported any fault
	return slices.Contains(names, name)
}

// orphans returns the names under golden/ that hold goldens, and are no part's.
func (s *Suite) orphans(known *catalog.Catalog) []string {
	return s.Workspace.PartsWithGoldens(func(name string) bool { return known.Part(name) == nil })
}

// folders names the first few of some parts' folders of goldens.
func folders(parts []string) string {
	const most = 3
	slices.SortFunc(parts, catalog.Compare)
	named := workspace.GoldenDir + "/" + strings.Join(parts[:min(len(parts), most)], ", "+workspace.GoldenDir+"/")
	if len(parts) > most {
		named += fmt.Sprintf(" and %d more", len(parts)-most)
	}
	return named
}

// Strictly says why a run that had no failure still does not prove enough for
// a strict one, if it does not. Everything that could be checked must have
// been, and if there are goldens then something must have been.
func (s *Suite) Strictly(results []verdict.Result, doubts []Doubt) error {
	var reasons []string
	var checked, expected bool
	for _, r := range results {
		reasons = append(reasons, s.shortfall(r))
		checked = checked || r.Status != verdict.Skipped
		expected = expected || s.hasGolden(r.Part, r.Case.Name)
	}
	for _, doubt := range doubts {
		expected = expected || doubt.Goldens && len(results) > 0
		if doubt.Strict {
			reasons = append(reasons, doubt.Message)
		}
	}
	if expected && !checked {
		reasons = append(reasons, "every result was skipped, so no golden was checked; "+
			"in a fresh clone, private inputs need `runner fetch`, or `runner seal` where they are")
	}

	errs := []error{s.CheckAnyPart()}
	for i, reason := range reasons {
		if reason != "" && slices.Index(reasons, reason) == i {
			errs = append(errs, errors.New(reason))
		}
	}
	return errors.Join(errs...)
}

// CheckAnyPart says that there are goldens and no part to check them against, if that is so.
func (s *Suite) CheckAnyPart() error {
	if len(s.Catalog.Parts) == 0 && len(s.orphans(s.Catalog)) > 0 {
		return errors.New("there are goldens, but no part is registered, so nothing was checked")
	}
	return nil
}

// shortfall says why a result that could have been checked was not, or returns "".
func (s *Suite) shortfall(r verdict.Result) string {
	switch {
	case r.Status == verdict.Unchecked && r.Case.Private:
		return "not every result was checked; `runner fetch` brings a private case's accepted answers, " +
			"and `runner accept " + human.Flag("case", r.Case.Name) + "` records today's"
	case r.Status == verdict.Unchecked:
		return "not every result was checked; `runner accept` records missing goldens, " +
			"and none applies with --input or --param"
	case errors.Is(r.Unread, workspace.ErrNoKey):
		return "not every result was checked; sealed cases need the key, in " + config.KeyVar
	case errors.Is(r.Unread, workspace.ErrEmpty) && s.hasGolden(r.Part, r.Case.Name):
		return r.Case.Path + " has a golden, but is empty; put its input back"
	}
	return ""
}
