package adopt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// An answeredCase is an input that a day was tried on, with the answers that came of it.
type answeredCase struct {
	workspace.NewCase
	answers map[*Part]string
}

// cases returns a day's examples, and then its inputs. They have no names yet.
func (d *Day) cases() []answeredCase {
	var examples, inputs []answeredCase
	hasOwnInputs, taken := d.Date().Inputs() > 1, d.with(Taken)
	note := func(cases []answeredCase, part *Part, given answered, private bool) []answeredCase {
		at := slices.IndexFunc(cases, func(c answeredCase) bool { return text.Same(c.Stored, given.input) })
		if at < 0 || private && hasOwnInputs {
			c := workspace.NewCase{Puzzle: part.Puzzle.Name, Private: private, Stored: given.input}
			at, cases = len(cases), append(cases, answeredCase{c, map[*Part]string{}})
		}
		cases[at].answers[part], cases[at].Parts = given.answer, append(cases[at].Parts, part.Number)
		return cases
	}
	for _, piece := range d.pieces() {
		for _, part := range piece.with(Taken) {
			for _, example := range part.examples {
				examples = note(examples, part, example, false)
			}
			if !part.Input.Example {
				inputs = note(inputs, part, answered{part.Input.Text, part.Answer.Text}, true)
			}
		}
		// A part that is left out now needs the input once its entry has been corrected.
		isFromFile := func(part *Part) bool { return part.Input.Path != "" }
		if input, hasInput := piece.Input(); hasInput && !slices.ContainsFunc(piece.with(Taken), isFromFile) {
			c := workspace.NewCase{Puzzle: d.Parts[0].Puzzle.Name, Private: true, Stored: input.Text}
			if hasOwnInputs {
				c.Parts = []int{piece.Parts[0].Number}
			}
			inputs = append(inputs, answeredCase{NewCase: c})
		}
	}
	all := slices.Concat(examples, inputs)
	for i, c := range all {
		if !hasOwnInputs && len(c.Parts) == len(taken) {
			all[i].Parts = nil
		}
	}
	return all
}

// StoreEntries adds the new entries to runner.toml, and returns all that it then has. They are drafted
// against the file as it is now, which another command may have added to during the trials.
func (a *Adoption) StoreEntries() (all []config.Entry, err error) {
	_, err = a.suite.Workspace.AddEntries(func(present []config.Entry) (added []config.Entry, err error) {
		a.entries = present
		added, all, err = a.draftEntries()
		return added, err
	})
	return all, err
}

// Store stores the days' cases, and returns their answers. It comes before [Adoption.StoreEntries], and a day's
// input comes after its examples: a day that has both an entry and its input is done, and is not tried again.
func (a *Adoption) Store(ctx context.Context) (answers []Answer, err error) {
	for _, d := range a.Days {
		if d.with(Taken, Doubtful, Failed) == nil {
			continue
		}
		for _, c := range d.cases() {
			name, err := a.store(ctx, d, c.NewCase)
			if err != nil {
				return nil, err
			}
			for _, part := range subset.Where(d.Parts, func(p *Part) bool { return c.answers[p] != "" }) {
				isGuess := part.Evidence == evidence.Position
				answers = append(answers, Answer{part.Name, name, c.answers[part], isGuess})
			}
		}
	}
	return answers, nil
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
		if stored, err := c.Read(); err == nil && text.Same(stored, n.Stored) {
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
		return c.IsPrivate() && !catalog.IsExample(c.Name) && slices.ContainsFunc(sharing, c.Feeds)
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

// Enter gives the suite the parts that some entries make.
func (a *Adoption) Enter(entries []config.Entry) error {
	adopted, err := a.suite.WithPrograms(entries)
	if err == nil {
		a.suite = adopted
	}
	return err
}
