package puzzle

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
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
	declared := &registry.Param{Source: registry.Caller()}
	declared.Param = wire.Param{Puzzle: puzzle, Name: name, Kind: kindOf(fallback), Default: format(fallback), Help: help}
	declared.Read = func(arg wire.Arg) (any, error) {
		value, err := declared.Parse(arg.Value)
		if declared.Kind == wire.File {
			value = File{arg.Value, text.Clean(arg.File)}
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

func kindOf(value any) wire.Kind {
	switch value.(type) {
	case int:
		return wire.Int
	case float64:
		return wire.Float
	case bool:
		return wire.Bool
	case File:
		return wire.File
	}
	return wire.String
}
