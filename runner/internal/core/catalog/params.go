package catalog

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Arg checks a setting against the puzzle's declaration. For a file parameter
// it calls read, with the path as the user wrote it.
func (p *Puzzle) Arg(name, value string, read func(path string) (wire.Arg, error)) (wire.Arg, error) {
	param := p.Param(name)
	if param == nil {
		return wire.Arg{}, UnknownParam(name, p)
	}
	var arg wire.Arg
	if param.Kind == wire.File && value != "" {
		var err error
		if arg, err = read(value); err != nil {
			return arg, fmt.Errorf("parameter %s: %w", name, err)
		}
	}
	arg.Name, arg.Value = name, value
	if _, err := param.Parse(value); err != nil {
		return arg, fmt.Errorf("parameter %s cannot be %q: %w; %s", name, value, err, p.knownParams())
	}
	return arg, nil
}

// UnknownParam returns the error for a parameter that none of the puzzles declares.
func UnknownParam(name string, puzzles ...*Puzzle) error {
	var known []string
	for _, p := range puzzles {
		if len(p.Params) > 0 || len(puzzles) == 1 {
			known = append(known, p.knownParams())
		}
	}
	if known == nil {
		known = []string{"the selected puzzles take none"}
	}
	return fmt.Errorf("unknown parameter %q; %s", name, strings.Join(known, "; "))
}

func (p *Puzzle) knownParams() string {
	if len(p.Params) == 0 {
		return p.Name + " takes no parameters"
	}
	names := make([]string, len(p.Params))
	for i, param := range p.Params {
		names[i] = fmt.Sprintf("%s (%s)", param.Name, param.Kind)
	}
	return p.Name + " takes " + strings.Join(names, ", ")
}
