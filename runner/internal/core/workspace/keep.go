package workspace

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// PrivateCase returns a given input as a private case to be stored, or says why it cannot become one.
func (w *Workspace) PrivateCase(puzzle, name string, given *catalog.Case, args []wire.Arg) (NewCase, error) {
	input, err := given.Load()
	if err != nil {
		return NewCase{}, err
	}
	fresh := NewCase{Puzzle: puzzle, Name: name, Private: true, Stored: input.Text(), Raw: input.Stored}
	w.SetArgs(&fresh, args)
	if w.Holds(fresh) {
		return fresh, nil
	}
	return fresh, w.CanAdd(fresh)
}

// Keep stores a case and returns its file, or "" if that very case is stored already.
func (w *Workspace) Keep(fresh NewCase) (string, error) {
	if w.Holds(fresh) {
		w.WarnOfExposures(fresh.Puzzle)
		return "", nil
	}
	if err := w.Add(fresh); err != nil {
		return "", err
	}
	return fresh.Path(), nil
}

// PartForAnswer returns the one part that some selectors name, for a typed answer. It need not be
// registered yet, so long as its puzzle has an input, or one comes with the answer.
func (w *Workspace) PartForAnswer(c *catalog.Catalog, selectors []string, withInput bool) (*catalog.Part, error) {
	parts, err := c.Select(selectors...)
	if len(parts) == 1 && len(selectors) > 0 {
		return parts[0], nil
	}
	if err == nil || len(selectors) != 1 {
		return nil, usage.Errorf("--answer is for one part; name it, as in `runner accept day3-part1 --answer 142`")
	}
	name := selectors[0]
	if wire.CheckName(name) != nil {
		return nil, err
	}
	puzzle, number := wire.SplitPart(name)
	if cases, _ := w.Cases(puzzle); len(cases) == 0 && !withInput {
		return nil, fmt.Errorf("%w\nan answer for a part that is yet to be written needs its input first, "+
			"in inputs/%s/", err, puzzle)
	}
	if err := disk.CheckNameIn(w.Abs(GoldenDir), name); err != nil {
		return nil, usage.Errorf("%w", err)
	}
	w.warn("no part %s is registered yet, so nothing checks this golden until one is", name)
	return &catalog.Part{Name: name, Number: number, Puzzle: &catalog.Puzzle{Name: puzzle}}, nil
}

// CaseForAnswer returns the case that a typed answer is for: the one named, or else the only public one,
// or else the only example.
func (w *Workspace) CaseForAnswer(part *catalog.Part, named []string) (string, error) {
	cases, err := w.Cases(part.Puzzle.Name)
	if err != nil {
		return "", err
	}
	hasPublic := slices.ContainsFunc(cases, func(c *Case) bool { return !c.IsPrivate() && c.Feeds(part.Number) })
	goesUnnamed := func(c *Case) bool { return !c.IsPrivate() || !hasPublic && catalog.IsExample(c.Name) }
	var known, chosen []string
	var unfed *Case // it would be chosen, but is for other parts
	for _, stored := range cases {
		wanted := slices.Contains(named, stored.Name) || len(named) == 0 && goesUnnamed(stored)
		if !stored.Feeds(part.Number) {
			if wanted {
				unfed = stored
			}
			continue
		}
		known = append(known, stored.Name)
		if wanted {
			chosen = append(chosen, stored.Name)
		}
	}
	choices := strings.Join(known, ", ")
	switch {
	case len(chosen) == 0 && unfed != nil:
		return "", fmt.Errorf("the case %q is not for part %d; add %[2]d to `parts` in %[1]s.toml, beside its input",
			unfed.Name, part.Number)
	case len(known) == 0:
		return "", fmt.Errorf("%s: %s", part.Name, AdviceOnNoCase(part, cases))
	case len(chosen) == 0 && len(named) == 1:
		return "", usage.Errorf("%s has no case %q; add inputs/%s/%s.txt, or name one of %s",
			part.Name, named[0], part.Puzzle.Name, named[0], choices)
	case len(chosen) != 1 || len(named) > 1:
		return "", usage.Errorf("--answer is for one case; name it with --case: %s has %s", part.Name, choices)
	}
	return chosen[0], nil
}

// AdviceOnNoCase says how to give a part a case, when none of its puzzle's stored ones feeds it.
func AdviceOnNoCase(part *catalog.Part, stored []*Case) string {
	dir, date := InputsDir+"/"+part.Puzzle.Name, part.Puzzle.Date()
	switch {
	case len(date.PartsApart(part.Number)) > 0:
		return fmt.Sprintf("it has no case yet; `runner fetch %s` stores its input once it is open", date)
	case len(stored) == 0:
		return "it has no case yet; add " + dir + "/example.txt"
	}
	return fmt.Sprintf("no case is for part %d; add %[1]d to `parts` in %s.toml, beside its input, or add a case to %s",
		part.Number, stored[0].Name, dir)
}
