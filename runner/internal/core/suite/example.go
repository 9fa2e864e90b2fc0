package suite

import (
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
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
	Public       Privacy = iota
	PrivateIfNew         // but a public case with the same text serves
	Private              // and a public case with the same text is an error
)

// Saved says what saving an example did.
type Saved struct {
	Case     string
	Path     string          // of its input
	Added    bool            // the case is new
	Extended bool            // the case gained a part or parameters
	Removed  string          // the blank example that it replaced, if any
	Golden   *verdict.Change // nil if there was no answer
}

// HasCheckedExample reports whether some example has a golden for a part.
func (s *Suite) HasCheckedExample(part string) bool {
	cases, _ := s.Workspace.Goldens(part) // running the part reports any fault
	return slices.ContainsFunc(cases, catalog.IsExample)
}

// SaveExample stores an example with its answer. A case that has the same input
// is extended to the part, unless the parameters differ; then a new case takes
// over those that are not given. With an error, it returns what was done before it.
func (s *Suite) SaveExample(e Example) (Saved, error) {
	if err := s.Workspace.OnDisk(); err != nil {
		return Saved{}, err
	}
	if text.Clean(e.Input) == "" {
		return Saved{}, errors.New("the example is empty; choose another block")
	}
	if e.Case != "" && !catalog.IsExample(e.Case) {
		e.Case = firstExample + "-" + e.Case // its name is what makes it an example
	}
	saved, err := s.placeExample(e)
	if err != nil {
		return Saved{}, err
	}
	if saved.Removed, err = s.Workspace.RemoveBlank(e.Puzzle, firstExample); err != nil || e.Answer == "" {
		return saved, err
	}
	change, err := s.Record(e.Part, saved.Case, e.Answer, e.Force)
	if err == nil {
		saved.Golden = &change
	}
	return saved, err
}

func (s *Suite) placeExample(e Example) (Saved, error) {
	cases, err := s.Workspace.Cases(e.Puzzle)
	if err != nil {
		return Saved{}, err
	}
	twins := e.twins(cases)
	for _, twin := range twins {
		if e.Privacy == Private {
			if err := twin.CheckUnpublished(); err != nil {
				return Saved{}, err
			}
		}
		if e.Case != "" && e.Case != twin.Name || !s.canServe(twin, e) {
			continue
		}
		saved, lacking := Saved{Case: twin.Name, Path: twin.Path()}, e.unsetIn(twin)
		if saved.Extended = !twin.Feeds(e.Number) || len(lacking) > 0; saved.Extended {
			err = s.Workspace.Extend(twin, e.Number, lacking)
		}
		if !errors.Is(err, workspace.ErrFixed) {
			s.Workspace.WarnOfExposures(e.Puzzle)
			return saved, err
		}
		err = nil
	}

	fresh := workspace.NewCase{Puzzle: e.Puzzle, Private: e.Privacy != Public, Stored: e.Input}
	fresh.Parts = []int{e.Number}
	var args []wire.Arg
	if len(twins) > 0 {
		args, fresh.Private = twins[0].Settings(), twins[0].Private
	} else if i := slices.IndexFunc(cases, e.fills); i >= 0 {
		args = cases[i].Settings()
	}
	for _, arg := range e.Args {
		args = catalog.SetArg(args, arg)
	}
	s.Workspace.SetArgs(&fresh, args)
	return s.addExample(fresh, e.Case)
}

// twins returns the examples that have the same input: first those that feed the part already.
func (e Example) twins(cases []*workspace.Case) []*workspace.Case {
	var feeding, others []*workspace.Case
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
func (e Example) fills(c *workspace.Case) bool {
	return (c.Name == e.Case || e.Case == "" && c.Name == firstExample) && c.Feeds(e.Number) && c.IsBlank()
}

// canServe reports whether a twin has the example's parameters, or can be given them without spoiling an answer.
func (s *Suite) canServe(twin *workspace.Case, e Example) bool {
	for _, has := range twin.Settings() {
		differs := func(arg wire.Arg) bool {
			return arg.Name == has.Name && (arg.Path != "" && arg.Path != has.Path || arg.Path == "" && arg.Value != has.Value)
		}
		if slices.ContainsFunc(e.Args, differs) {
			return false
		}
	}
	if len(e.unsetIn(twin)) == 0 {
		return true
	}
	golden, err := s.Workspace.Golden(e.Part, twin.Name)
	sameAnswer := err == nil && (golden == nil || e.Answer == "" || verdict.Matches(e.Answer, *golden))
	return sameAnswer && slices.Equal(twin.Parts, []int{e.Number})
}

// unsetIn returns those of the example's parameters that a case has no value for.
func (e Example) unsetIn(c *workspace.Case) []wire.Arg {
	return slices.DeleteFunc(slices.Clone(e.Args), func(arg wire.Arg) bool {
		_, set := c.Params[arg.Name]
		return set
	})
}

// addExample stores a case under the given name, or else under the first that is free.
func (s *Suite) addExample(fresh workspace.NewCase, name string) (Saved, error) {
	fresh.Name = name
	if name == "" {
		fresh.Name = firstExample
	}
	for n := 2; ; n++ {
		if err := s.Workspace.Add(fresh); name != "" || !errors.Is(err, workspace.ErrTaken) {
			return Saved{Case: fresh.Name, Path: fresh.Path(), Added: true}, err
		}
		fresh.Name = fmt.Sprintf("%s-%d", firstExample, n)
	}
}
