package command

import (
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/seal"
	"example.com/puzzlerunner/runner/internal/store/secret"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/term"
)

type sealFlags struct {
	selectorArgs
	caseFlag
	Force bool `help:"Replace a copy that differs."`
}

type (
	sealCmd   struct{ sealFlags }
	unsealCmd struct{ sealFlags }
)

func (*sealCmd) Help() string {
	return `Encrypts each private case into a .age file that is safe to commit. The first time, it makes a key in your config folder. The plain files stay.

Examples:

	runner seal
	runner seal 2023/5 --force`
}

func (c *sealCmd) Run(a *app) error {
	v, pairs, err := c.pairs(a, func(p workspace.Pair) bool { return p.HasPlain })
	if err != nil || len(pairs) == 0 {
		return err
	}
	key, err := seal.LoadKey()
	if errors.Is(err, seal.ErrNoKey) {
		key, err = firstKey(a, v)
	}
	if err != nil {
		return err
	}
	// Sealing with a second key would leave no one key that opens everything.
	if err := checkKey(v); errors.Is(err, seal.ErrOtherKey) || err != nil && !c.Force {
		return err
	}
	return eachPair(a, pairs, func(p workspace.Pair) (string, error) {
		if wrote, err := p.Seal(key, c.Force); !wrote || err != nil {
			return "", err
		}
		return "sealed " + p.Sealed, nil
	})
}

func (c *unsealCmd) Run(a *app) error {
	_, pairs, err := c.pairs(a, func(p workspace.Pair) bool { return p.HasSealed })
	if err != nil || len(pairs) == 0 {
		return err
	}
	if _, err := seal.LoadKey(); errors.Is(err, seal.ErrNoKey) {
		return errNoKey
	}
	return eachPair(a, pairs, func(p workspace.Pair) (string, error) {
		switch wrote, backup, err := p.Unseal(c.Force); {
		case !wrote || err != nil:
			return "", err
		case backup != "":
			return fmt.Sprintf("unsealed %s; what it held is in %s", p.Plain, backup), nil
		}
		return "unsealed " + p.Plain, nil
	})
}

var errNoKey = fmt.Errorf("there are sealed cases here, but no key; set %s, or copy key.txt into this computer's config folder", secret.KeyVar)

// firstKey makes a key, unless the workspace shows that there is one somewhere.
func firstKey(a *app, v advent) (*seal.Key, error) {
	if _, ok := anySealed(v.Suite); ok {
		return nil, errNoKey
	}
	key, err := seal.NewKey()
	if err == nil {
		a.out.Say(term.Caution, "made a key in %s\nKeep a copy: nothing else opens the sealed files. For CI, put it in the secret %s.", key.Source, secret.KeyVar)
	}
	return key, err
}

// checkKey says that the key does not open what is sealed already, if it does not.
func checkKey(v advent) error {
	if pair, ok := anySealed(v.Suite); ok {
		_, err := pair.Open()
		return err
	}
	return nil
}

func anySealed(s *suite.Suite) (workspace.Pair, bool) {
	for _, puzzle := range s.Workspace.Puzzles() {
		cases, _ := s.Workspace.Cases(puzzle) // a folder that cannot be read shows no key
		for _, c := range cases {
			if i := slices.IndexFunc(c.Pairs(), func(p workspace.Pair) bool { return p.HasSealed }); i >= 0 {
				return c.Pairs()[i], true
			}
		}
	}
	return workspace.Pair{}, false
}

// pairs returns the selected private files that keep accepts, of any puzzle that has a folder of inputs.
func (f sealFlags) pairs(a *app, keep func(workspace.Pair) bool) (advent, []workspace.Pair, error) {
	v, err := a.advent()
	if err != nil {
		return v, nil, err
	}
	parts, err := v.catalog(v.Workspace.Puzzles()...).Select(f.Selectors...)
	if err != nil {
		return v, nil, err
	}
	var pairs []workspace.Pair
	for _, puzzle := range catalog.Puzzles(parts) {
		cases, err := v.Workspace.Cases(puzzle.Name)
		if err != nil {
			return v, nil, err
		}
		for _, c := range cases {
			if catalog.MatchAny(f.Cases, c.Name) {
				pairs = append(pairs, slices.DeleteFunc(c.Pairs(), func(p workspace.Pair) bool { return !keep(p) })...)
			}
		}
	}
	if len(pairs) == 0 {
		a.out.Say(term.Plain, "There is no such private case, so there is nothing to do.")
	}
	return v, pairs, nil
}

// eachPair does something to each pair, which says what it did or "" for nothing. One failure stops no other.
func eachPair(a *app, pairs []workspace.Pair, do func(workspace.Pair) (string, error)) error {
	var errs []error
	unchanged := 0
	for _, pair := range pairs {
		switch did, err := do(pair); {
		case err != nil:
			errs = append(errs, err)
		case did == "":
			unchanged++
		default:
			a.out.Say(term.Good, "%s", did)
		}
	}
	if unchanged > 0 {
		a.out.Say(term.Faint, "%s unchanged", term.Count(unchanged, "file"))
	}
	return errors.Join(errs...)
}
