package wire

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of a parameter, as users are told it.
type Kind string

// The kinds of parameter.
const (
	Int    Kind = "int"
	Float  Kind = "float"
	Bool   Kind = "bool"
	String Kind = "string"
	File   Kind = "file"
)

// ParamFlag starts a solver's advice about a parameter, in any text that it gives:
// "--param NAME", "--param NAME=VALUE" or `--param NAME="A VALUE"`. An action is a label
// and settings in brackets: "[Go on: --param a=1 --param b=2]". Advice travels as a terminal
// shows it, so every version of the command and of the worker agrees on it.
const ParamFlag = "--param"

// Param is a parameter that a puzzle declares.
type Param struct {
	Puzzle, Name  string
	Kind          Kind
	Default, Help string
	Choices       []string
	Label         string `json:",omitempty"` // in plain words, for a page
	Preference    bool   `json:",omitempty"` // it belongs to the user, and not to one input
	Declaration
}

// Arg is a parameter's setting, as the user wrote it.
type Arg struct {
	Name, Value string
	Path        string // a file parameter's place on disk
	File        string `json:"-"` // and its content as stored
}

// Parse returns a setting as an int, a float64, a bool or a string. The command
// checks a setting by it, and the worker reads one by it.
func (p Param) Parse(setting string) (any, error) {
	value, err := p.Kind.parse(setting)
	if err == nil && p.Choices != nil && !slices.Contains(p.Choices, fmt.Sprint(value)) {
		return nil, fmt.Errorf("want one of %s", strings.Join(p.Choices, ", "))
	}
	return value, err
}

func (k Kind) parse(setting string) (any, error) {
	switch k {
	case Int:
		n, err := strconv.Atoi(setting)
		if errors.Is(err, strconv.ErrRange) {
			return nil, errors.New("the number is too large")
		} else if err != nil {
			return nil, errors.New("want a whole number")
		}
		return n, nil
	case Float:
		f, err := strconv.ParseFloat(setting, 64)
		if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
			return nil, errors.New("want a number, such as 1.5")
		}
		return f, nil
	case Bool:
		switch strings.ToLower(setting) {
		case "true", "yes", "on", "1":
			return true, nil
		case "false", "no", "off", "0":
			return false, nil
		}
		return nil, errors.New("want true or false")
	}
	return setting, nil
}
