package workspace

import (
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// firstExample is the case that a new puzzle starts with, blank.
const firstExample = "example"

// An Example is an input from a puzzle's statement, to be saved for one part. The puzzle need not exist.
type Example struct {
	Puzzle string
	Part   string // its name
	Number int    // of the part
	Input  string
	Answer string // "" records no golden
	Args   []wire.Arg
	Case   string // "" takes a case that has this input, or else the first free name
	Force  bool   // replace a golden that differs

	Privacy Privacy
}

// Privacy says whether an example is to be kept out of git. One whose text is private already stays so.
type Privacy int

// The kinds of privacy.
const (
	PrivateIfNew Privacy = iota // but a public case with the same text serves
	Private                     // and a public case with the same text is an error
	Public
)

// SavedExample says what saving an example did.
type SavedExample struct {
	Case     string
	Path     string          // of its input
	Added    bool            // the case is new
	Extended bool            // the case gained a part or parameters
	Removed  string          // the blank example that it replaced, if any
	Golden   *verdict.Change // nil if no answer was given
	Checked  bool            // the case has a golden for the part, new or not
}

// HasCheckedExample reports whether some example has a golden for a part.
func (w *Workspace) HasCheckedExample(part string) bool {
	cases, _ := w.Goldens(part) // running the part reports any fault
	return slices.ContainsFunc(cases, catalog.IsExample)
}

// SaveExample stores an example with its answer. A case that has the same input
// is extended to the part, unless the parameters differ; then a new case takes
// over those that are not given. With an error, it returns what was done before it.
func (w *Workspace) SaveExample(e Example) (SavedExample, error) {
	if err := w.OnDisk(); err != nil {
		return SavedExample{}, err
	}
	if text.Clean(e.Input) == "" {
		return SavedExample{}, errors.New("the example is empty; choose another block")
	}
	if e.Case != "" && !catalog.IsExample(e.Case) {
		e.Case = firstExample + "-" + e.Case // its name is what makes it an example
	}
	saved, err := w.placeExample(e)
	if err != nil {
		return SavedExample{}, err
	}
	if saved.Removed, err = w.RemoveBlank(e.Puzzle, firstExample); err != nil {
		return saved, err
	}
	if e.Answer == "" {
		golden, err := w.Golden(e.Part, saved.Case)
		saved.Checked = golden != nil || err != nil // running the part reports one that cannot be read
		return saved, nil
	}
	change, err := w.Record(e.Part, saved.Case, e.Answer, e.Force)
	if err == nil {
		saved.Golden, saved.Checked = &change, true
	}
	return saved, err
}

func (w *Workspace) placeExample(e Example) (SavedExample, error) {
	cases, err := w.Cases(e.Puzzle)
	if err != nil {
		return SavedExample{}, err
	}
	twins := e.twins(cases)
	for _, twin := range twins {
		if e.Privacy == Private {
			if err := twin.CheckUnpublished(); err != nil {
				return SavedExample{}, err
			}
		}
		if e.Privacy == Public && twin.IsPrivate() {
			w.warn("%s has this example already, so it stays private; to publish it, move it out of private/",
				twin.Path())
		}
		if e.Case != "" && e.Case != twin.Name || !w.canServe(twin, e) {
			continue
		}
		saved, lacking := SavedExample{Case: twin.Name, Path: twin.Path()}, e.unsetIn(twin)
		if saved.Extended = !twin.Feeds(e.Number) || len(lacking) > 0; saved.Extended {
			err = w.extend(twin, e.Number, lacking)
		}
		if !errors.Is(err, errByHand) {
			w.WarnOfExposures(e.Puzzle)
			return saved, err
		}
		err = nil
	}

	fresh := NewCase{Puzzle: e.Puzzle, Private: e.Privacy != Public, Stored: e.Input}
	fresh.Parts = []int{e.Number}
	var args []wire.Arg
	if len(twins) > 0 {
		args, fresh.Private = twins[0].Settings(), twins[0].IsPrivate()
	} else if i := slices.IndexFunc(cases, e.fills); i >= 0 {
		args = cases[i].Settings()
	}
	for _, arg := range e.Args {
		args = catalog.SetArg(args, arg)
	}
	w.SetArgs(&fresh, args)
	return w.addExample(fresh, e.Case)
}

// twins returns the examples that have the same input: first those that feed the part already.
func (e Example) twins(cases []*Case) []*Case {
	var feeding, others []*Case
	for _, c := range cases {
		if !catalog.IsExample(c.Name) {
			continue
		}
		switch stored, err := c.Read(); {
		case err != nil || !text.Same(stored, e.Input):
		case c.Feeds(e.Number):
			feeding = append(feeding, c)
		default:
			others = append(others, c)
		}
	}
	return append(feeding, others...)
}

// fills reports whether a case is the blank one that waits for this example.
func (e Example) fills(c *Case) bool {
	return (c.Name == e.Case || e.Case == "" && c.Name == firstExample) && c.Feeds(e.Number) && c.IsBlank()
}

// canServe reports whether a twin has the example's parameters, or can be given them without spoiling an answer.
func (w *Workspace) canServe(twin *Case, e Example) bool {
	for _, has := range twin.Settings() {
		if slices.ContainsFunc(e.Args, func(arg wire.Arg) bool { return contradicts(arg, has) }) {
			return false
		}
	}
	if len(e.unsetIn(twin)) == 0 {
		return true
	}
	golden, err := w.Golden(e.Part, twin.Name)
	sameAnswer := err == nil && (golden == nil || e.Answer == "" || verdict.Matches(e.Answer, *golden))
	return sameAnswer && slices.Equal(twin.Parts, []int{e.Number})
}

// contradicts reports whether an argument gives a parameter another file or value than a stored one does.
func contradicts(arg, stored wire.Arg) bool {
	switch {
	case arg.Name != stored.Name:
		return false
	case arg.Path != "":
		return arg.Path != stored.Path
	}
	return arg.Value != stored.Value
}

// unsetIn returns those of the example's parameters that a case has no value for.
func (e Example) unsetIn(c *Case) (unset []wire.Arg) {
	for _, arg := range e.Args {
		if _, set := c.Params[arg.Name]; !set {
			unset = append(unset, arg)
		}
	}
	return unset
}

// addExample stores a case under the given name, or else under the first that is free.
func (w *Workspace) addExample(fresh NewCase, name string) (SavedExample, error) {
	fresh.Name = name
	if name == "" {
		fresh.Name = firstExample
	}
	for n := 2; ; n++ {
		if err := w.Add(fresh); name != "" || !errors.Is(err, ErrTaken) {
			return SavedExample{Case: fresh.Name, Path: fresh.Path(), Added: true}, err
		}
		fresh.Name = fmt.Sprintf("%s-%d", firstExample, n)
	}
}
