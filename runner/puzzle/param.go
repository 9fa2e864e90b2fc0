package puzzle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// Value is the set of types that a parameter can have.
type Value interface {
	int | float64 | bool | string | File
}

// File is the value of a parameter that names a file. The runner reads it off
// the clock. The zero File means that none was named.
type File struct {
	Name string // as the user wrote it
	Text string // treated as [Input.Text] is
}

// A Parameter is a typed setting of a puzzle, given by --param or in a case's
// .toml file.
type Parameter[T Value] struct {
	declared *registry.Param
	fallback T
}

// Param declares a parameter of a puzzle, with its default and a line of help.
//
//	var group = puzzle.Param("day3", "group", 3, "lines in a group")
func Param[T Value](puzzle, name string, fallback T, help string) *Parameter[T] {
	declared := &registry.Param{Puzzle: puzzle, Name: name, Default: format(fallback), Help: help, Source: registry.Caller()}
	var parse func(registry.Arg) (any, error)
	declared.Kind, parse = parser(fallback)
	declared.Parse = func(arg registry.Arg) (any, error) {
		value, err := parse(arg)
		if err == nil && declared.Choices != nil && !slices.Contains(declared.Choices, format(value)) {
			return nil, fmt.Errorf("want one of %s", strings.Join(declared.Choices, ", "))
		}
		return value, err
	}
	registry.Default.Params = append(registry.Default.Params, declared)
	return &Parameter[T]{declared, fallback}
}

// OneOf limits what users can set the parameter to, and returns it.
func (p *Parameter[T]) OneOf(choices ...T) *Parameter[T] {
	for _, choice := range choices {
		p.declared.Choices = append(p.declared.Choices, format(choice))
	}
	return p
}

// Get returns the parameter's value for an input.
func (p *Parameter[T]) Get(in *Input) T {
	if value, ok := in.call.Params[p.declared].(T); ok {
		return value
	}
	return p.fallback
}

// With returns the option that sets the parameter in [NewInput].
func (p *Parameter[T]) With(value T) Option {
	return Option{func(call *registry.Call) { call.Params[p.declared] = value }}
}

func format(value any) string {
	if file, ok := value.(File); ok {
		return file.Name
	}
	return fmt.Sprint(value)
}

// parser returns the kind of a [Value], and the function that reads one.
func parser(value any) (registry.Kind, func(registry.Arg) (any, error)) {
	switch value.(type) {
	case int:
		return registry.Int, parseInt
	case float64:
		return registry.Float, parseFloat
	case bool:
		return registry.Bool, parseBool
	case File:
		return registry.File, func(arg registry.Arg) (any, error) { return File{arg.Value, text.Clean(arg.File)}, nil }
	default:
		return registry.String, func(arg registry.Arg) (any, error) { return arg.Value, nil }
	}
}

func parseInt(arg registry.Arg) (any, error) {
	n, err := strconv.Atoi(arg.Value)
	if errors.Is(err, strconv.ErrRange) {
		return nil, errors.New("the number is too large")
	} else if err != nil {
		return nil, errors.New("want a whole number")
	}
	return n, nil
}

func parseFloat(arg registry.Arg) (any, error) {
	f, err := strconv.ParseFloat(arg.Value, 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return nil, errors.New("want a number, such as 1.5")
	}
	return f, nil
}

func parseBool(arg registry.Arg) (any, error) {
	switch strings.ToLower(arg.Value) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return nil, errors.New("want true or false")
}
