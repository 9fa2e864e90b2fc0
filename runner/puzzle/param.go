package puzzle

import (
	"fmt"
	"reflect"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Value is the set of types that a parameter can have: int, int64, float64,
// bool, string, [File], and any type defined as one of those. Users write and
// see the underlying value, whatever a String method makes of it.
type Value interface {
	~int | ~int64 | ~float64 | ~bool | ~string | ~struct{ Name, Text string }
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
	kind, setting := describe(fallback)
	declared.Param = wire.Param{Puzzle: puzzle, Name: name, Kind: kind, Default: setting, Help: help}
	declared.Read = func(arg wire.Arg) (any, error) {
		value, err := declared.Parse(arg.Value)
		if err != nil {
			return nil, err
		}
		if kind == wire.File {
			value = File{arg.Value, text.Clean(arg.File)}
		}
		return reflect.ValueOf(value).Convert(reflect.TypeFor[T]()).Interface(), nil
	}
	registry.Default.Params = append(registry.Default.Params, declared)
	return &Parameter[T]{declared, fallback}
}

// OneOf limits what users can set the parameter to, and returns it.
func (p *Parameter[T]) OneOf(choices ...T) *Parameter[T] {
	for _, choice := range choices {
		_, setting := describe(choice)
		p.declared.Choices = append(p.declared.Choices, setting)
	}
	return p
}

// Label gives the parameter a name in plain words for the web page, and returns it.
func (p *Parameter[T]) Label(label string) *Parameter[T] {
	p.declared.Label = label
	return p
}

// Preference says that the parameter belongs to the user and not to one input,
// and returns it. The web page then keeps its value when the input is cleared.
func (p *Parameter[T]) Preference() *Parameter[T] {
	p.declared.Preference = true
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

// describe returns a value's kind, and the setting that gives the value.
func describe[T Value](value T) (wire.Kind, string) {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Int, reflect.Int64:
		return wire.Int, fmt.Sprint(v.Int())
	case reflect.Float64:
		return wire.Float, fmt.Sprint(v.Float())
	case reflect.Bool:
		return wire.Bool, fmt.Sprint(v.Bool())
	case reflect.String:
		return wire.String, v.String()
	default:
		return wire.File, v.FieldByName("Name").String()
	}
}
