package adopt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Case is an input that a day was tried on, with the answers that came of it.
type Case struct {
	workspace.NewCase
	Answers map[string]string // by part
}

// Cases returns a day's inputs and examples. They have no names yet.
func (d *Day) Cases() (cases []Case) {
	for _, piece := range d.pieces() {
		for _, c := range piece.cases() {
			if d.Date().Inputs() == 1 {
				cases = append(cases, c)
				continue
			}
			c.Parts = []int{piece.Parts[0].Number}
			if at := slices.IndexFunc(cases, func(other Case) bool {
				return !c.Private && text.Same(other.Stored, c.Stored)
			}); at >= 0 {
				cases[at].Parts = append(cases[at].Parts, c.Parts...)
				maps.Copy(cases[at].Answers, c.Answers)
			} else {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

// cases returns those of parts that share their input.
func (d *Day) cases() (cases []Case) {
	taken := d.with(Taken)
	note := func(part *Part, input, answer string, private bool) {
		at := slices.IndexFunc(cases, func(c Case) bool { return text.Same(c.Stored, input) })
		if at < 0 {
			at, cases = len(cases), append(cases, Case{
				workspace.NewCase{Puzzle: part.Puzzle.Name, Private: private, Stored: input}, map[string]string{},
			})
		}
		cases[at].Answers[part.Name], cases[at].Parts = answer, append(cases[at].Parts, part.Number)
	}
	for _, part := range taken {
		if input := d.inputOf(part); !input.Example {
			note(part, input.Text, part.Answer.Text, true)
		}
	}
	for _, part := range taken {
		for _, example := range part.examples {
			note(part, example.input, example.answer, false)
		}
	}
	for i := range cases {
		if len(cases[i].Parts) == len(taken) {
			cases[i].Parts = nil
		}
	}
	// A part that is left out now needs the input once its entry has been corrected.
	if input, hasInput := d.Input(); hasInput && len(taken) == 0 {
		cases = append(cases, Case{
			NewCase: workspace.NewCase{Puzzle: d.Parts[0].Puzzle.Name, Private: true, Stored: input.Text},
		})
	}
	return cases
}

// inputOf returns the input that a part's answer is for.
func (d *Day) inputOf(part *Part) survey.Data {
	if input, hasInput := d.Input(); hasInput && part.Input.Text == Inline {
		return input
	}
	return part.Input
}

// StoreEntries adds the new entries to runner.toml, and returns all that it then has. They are drafted
// against the file as it is now, which another command may have added to during the trials.
func (a *Adoption) StoreEntries() (all []config.Entry, err error) {
	_, err = a.suite.Workspace.AddEntries(func(present []config.Entry) (added []config.Entry, err error) {
		a.entries = present
		added, all, err = a.Entries()
		return added, err
	})
	return all, err
}

// Store stores the days' cases, and returns them with their names.
func (a *Adoption) Store(ctx context.Context) (stored []Case, err error) {
	for _, d := range a.Days {
		if len(d.with(Taken, Doubtful, Failed)) == 0 {
			continue
		}
		for _, c := range d.Cases() {
			if c.Name, err = a.store(ctx, d, c.NewCase); err != nil {
				return stored, err
			}
			stored = append(stored, c)
		}
	}
	return stored, nil
}

// store stores a case under the first free name, unless one with its text is there, and returns the name.
func (a *Adoption) store(ctx context.Context, d *Day, n workspace.NewCase) (string, error) {
	ws := a.suite.Workspace
	existing, err := ws.Cases(n.Puzzle)
	if err != nil {
		return "", err
	}
	stem := "example"
	if n.Private {
		stem = d.Date().Case(a.Account, cmp.Or(n.Parts...))
	}
	n.Private = n.Private || a.isSecret(ctx, d, n.Stored)
	for _, c := range existing {
		if d.Date().Inputs() > 1 && slices.ContainsFunc(n.Parts, func(part int) bool { return !c.Feeds(part) }) {
			continue
		}
		if stored, err := c.Read(); err == nil &&
			(text.Same(stored, n.Stored) || n.Stored == Inline && c.Name == stem) {
			return c.Name, nil
		}
	}
	for i := 1; ; i++ {
		if n.Name = stem; i > 1 {
			n.Name = fmt.Sprint(stem, "-", i)
		}
		if err := ws.Add(n); !errors.Is(err, workspace.ErrTaken) {
			return n.Name, err
		}
	}
}

// isSecret reports whether an example's text is not for publishing: git tracks no public file that has it, or
// it is some day's input.
func (a *Adoption) isSecret(ctx context.Context, d *Day, example string) bool {
	ws := a.suite.Workspace
	isPublic := func(data survey.Data) bool {
		return text.Same(data.Text, example) && !ws.IsPrivate(data.Path) && git.Holds(ctx, ws.Root, data.Path)
	}
	return !slices.ContainsFunc(d.Data, isPublic) || slices.ContainsFunc(a.survey.Days, func(other *survey.Day) bool {
		return slices.ContainsFunc(other.Data, func(data survey.Data) bool {
			return !data.Example && text.Same(data.Text, example)
		})
	})
}

func (a *Adoption) hasPrivateCase(part *catalog.Part) bool {
	cases, _ := a.suite.Workspace.Cases(part.Puzzle.Name) // storing one reports any fault
	return slices.ContainsFunc(cases, func(c *workspace.Case) bool {
		sharing := part.Puzzle.Date().PartsSharing(part.Number)
		return c.Private && !catalog.IsExample(c.Name) && slices.ContainsFunc(sharing, c.Feeds)
	})
}

// storedInput returns the account's input for one of a puzzle's parts, or "" if the workspace has none that can
// be read.
func (a *Adoption) storedInput(puzzle *catalog.Puzzle, part int) (input string) {
	if c, _ := a.suite.Workspace.Case(puzzle.Name, puzzle.Date().Case(a.Account, part)); c != nil {
		input, _ = c.Read()
	}
	return input
}

// accepted returns a part's answer to the account's input, by its golden or by the site, or "".
func (a *Adoption) accepted(part *Part) string {
	// Running the part reports one that cannot be read.
	if golden, _ := a.suite.Workspace.Golden(part.Name, part.Puzzle.Date().Case(a.Account, part.Number)); golden !=
		nil {
		return text.Clean(*golden)
	} else if a.Accepted != nil {
		return a.Accepted(part.Part)
	}
	return ""
}

// Enter gives the suite the parts that some entries make, and returns it.
func (a *Adoption) Enter(entries []config.Entry) (*suite.Suite, error) {
	adopted, err := a.suite.WithPrograms(entries)
	if err != nil {
		return nil, err
	}
	a.suite = adopted
	return adopted, nil
}

// Unchecked returns the tasks that have no golden among those of the programs that were adopted before.
// The suite must have been given its entries.
func (a *Adoption) Unchecked() ([]catalog.Task, error) {
	var kept []string
	for _, d := range a.Days {
		for _, part := range d.with(Kept) {
			if loaded := a.suite.Catalog.Part(part.Name); loaded != nil && loaded.Solver(wire.Main).IsCommand() {
				kept = append(kept, part.Name)
			}
		}
	}
	if kept == nil {
		return nil, nil
	}
	plan, err := a.suite.Plan(suite.Query{Selectors: kept, Solvers: []string{wire.Main}})
	return slices.DeleteFunc(plan.Tasks(), func(task catalog.Task) bool {
		golden, _ := task.Case.Golden() // accepting reports one that cannot be read
		return golden != nil
	}), err
}
