package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const (
	maxBody = 2 << 20
	// maxShown is the largest case to put in the text box. A form's encoding can make it six times as long.
	maxShown = maxBody / 8

	paramPrefix = "param." // of a parameter's field
	// filePrefix starts the name of a field that holds a file parameter's text. No field takes a path.
	filePrefix = "file."
)

// A form is the state of a part's page: a stored case, if one is picked, and the user's changes to it.
type form struct {
	Cases   []string
	Case    string
	Input   string
	Sample  string // the start of a case, to show what the box takes
	Unshown bool   // the case is too large for the box, which stands for it when empty
	Fields  []field
	Solvers []string
	Solver  string

	group  catalog.Group
	picked *catalog.Case
	stored wire.Input
}

type field struct {
	wire.Param
	Value string // for a file, the text that stands in for it
}

// Key returns the name that the field is posted under.
func (f field) Key() string {
	if f.Kind == wire.File {
		return filePrefix + f.Name
	}
	return paramPrefix + f.Name
}

// newForm returns the form for a case, or with no name an empty one.
func newForm(group catalog.Group, name string) (*form, error) {
	f := &form{Case: name, Solver: wire.Main, group: group}
	for _, c := range group.Cases {
		if f.Cases = append(f.Cases, c.Name); c.Name == name {
			f.picked = c
		}
	}
	for _, solver := range group.Solvers {
		f.Solvers = append(f.Solvers, solver.Name)
	}
	var err error
	if f.picked != nil {
		f.stored, err = f.picked.Load()
	} else if name != "" {
		f.Case, err = "", fmt.Errorf("there is no public case %q; pick another, or paste an input", name)
	}
	if f.Unshown = len(f.stored.Text()) > maxShown; !f.Unshown {
		f.Input = text.Clean(f.stored.Text())
	}
	if example := exampleOf(group); example != nil {
		const shown = 200
		input, _ := example.Load() // picking the case reports any fault
		f.Sample = fmt.Sprintf("%.*s", shown, text.Clean(input.Text()))
	}
	for _, param := range group.Part.Puzzle.Params {
		value := param.Default
		if arg, ok := f.storedArg(param.Name); ok {
			value = arg.Value
		}
		if param.Label = labelOf(param); param.Kind == wire.File {
			value = ""
		}
		f.Fields = append(f.Fields, field{param, canonical(param, value)})
	}
	if errors.Is(err, wire.ErrSkip) { // an empty case is there to be typed in
		err = nil
	}
	return f, err
}

func (f *form) storedArg(name string) (wire.Arg, bool) {
	if i := slices.IndexFunc(f.stored.Args, func(a wire.Arg) bool { return a.Name == name }); i >= 0 {
		return f.stored.Args[i], true
	}
	return wire.Arg{}, false
}

// exampleOf returns a part's example, or else its first case, or nil.
func exampleOf(group catalog.Group) *catalog.Case {
	if len(group.Cases) == 0 {
		return nil
	}
	isExample := func(c *catalog.Case) bool { return catalog.IsExample(c.Name) }
	return group.Cases[max(0, slices.IndexFunc(group.Cases, isExample))]
}

// canonical writes a setting as the form does, so that "yes" and "true" are one value.
func canonical(param wire.Param, value string) string {
	if parsed, err := param.Parse(value); err == nil {
		return fmt.Sprint(parsed)
	}
	return value
}

// submit applies a posted form, and returns the task that it asks for. The
// golden applies only if the case's input and parameters are unchanged.
func (f *form) submit(posted url.Values) (catalog.Task, error) {
	task := catalog.Task{Part: f.group.Part, Case: f.picked}
	stored, edited := f.stored.Text(), f.picked == nil
	var errs []error
	typed := posted.Get("input")
	standsForCase := !posted.Has("input") || f.Unshown && text.Clean(typed) == ""
	if edited || !standsForCase && !text.Same(typed, stored) {
		stored, edited, f.Input = typed, true, text.Clean(typed)
		if err := text.Check(typed); err != nil {
			errs = append(errs, fmt.Errorf("the input cannot be read: %w", err))
		}
	}

	f.Solver = cmp.Or(posted.Get("solver"), wire.Main)
	if i := slices.IndexFunc(f.group.Solvers, func(s *catalog.Solver) bool { return s.Name == f.Solver }); i >= 0 {
		task.Solver = f.group.Solvers[i]
	} else {
		errs = append(errs, fmt.Errorf("there is no solver %q here", f.Solver))
	}

	changes, err := f.submitFields(posted, task.Solver)
	if edited || len(changes) > 0 {
		task.Case = catalog.Given("the input", stored, nil).With(slices.Concat(f.stored.Args, changes))
	}
	return task, errors.Join(append(errs, err)...)
}

// submitFields returns the posted settings that differ from the case's.
func (f *form) submitFields(posted url.Values, solver *catalog.Solver) (changes []wire.Arg, err error) {
	var errs []error
	for key := range posted {
		name, ok := strings.CutPrefix(key, paramPrefix)
		if ok && !slices.ContainsFunc(f.Fields, func(f field) bool { return f.Key() == key }) {
			errs = append(errs, fmt.Errorf("%q is not a parameter that can be set here; "+
				"one that names a file is for the command line", name))
		}
	}
	for i, field := range f.Fields {
		value := posted.Get(field.Key()) // a ticked box comes before its hidden "false"
		if field.Kind != wire.String && field.Kind != wire.File {
			value = cmp.Or(value, field.Default)
		}
		switch {
		case field.Kind == wire.File && strings.TrimSpace(value) != "": // an empty box leaves the case's file in place
			f.Fields[i].Value, errs = text.Clean(value), append(errs, checkPasted(field.Name, value, solver))
			changes = append(changes, wire.Arg{Name: field.Name, Value: "the pasted text", File: value})
		case field.Kind != wire.File && posted.Has(field.Key()) && canonical(field.Param, value) != field.Value:
			arg, err := f.group.Part.Puzzle.Arg(field.Name, value, nil)
			f.Fields[i].Value, changes, errs = value, append(changes, arg), append(errs, err)
		}
	}
	return changes, errors.Join(errs...)
}

// checkPasted returns why a text cannot stand in for a file parameter, or nil.
func checkPasted(name, pasted string, solver *catalog.Solver) error {
	if solver != nil && solver.Program != nil {
		return fmt.Errorf("this solver is a program, which takes %s only as a file on disk; "+
			"empty that box, or pick another solver", name)
	}
	if err := text.Check(pasted); err != nil {
		return fmt.Errorf("the text for %s cannot be read: %w", name, err)
	}
	return nil
}

// unusual returns each setting that is not the default, as an action that resets it if the form can.
func (f *form) unusual() (settings []span) {
	for _, field := range f.Fields {
		value, usual := spoken(field.Param, field.Value), canonical(field.Param, field.Default)
		arg, isStored := f.storedArg(field.Name)
		switch isFile := field.Kind == wire.File; {
		case isFile && field.Value != "":
			value, usual = "pasted", ""
		case isFile && isStored:
			settings = append(settings, span{Text: field.Label + ": " + arg.Value, Param: field.Name})
			continue
		case isFile || canonical(field.Param, field.Value) == usual:
			continue
		}
		reset := url.Values{field.Name: {usual}}.Encode()
		settings = append(settings, span{Text: field.Label + ": " + value, Param: field.Name, Sets: reset})
	}
	if f.Solver != wire.Main {
		settings = append(settings, span{Text: "Solver: " + f.Solver})
	}
	return settings
}
