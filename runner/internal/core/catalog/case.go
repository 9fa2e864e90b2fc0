package catalog

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Case is an input for one part: a stored case, or one given on the spot.
type Case struct {
	Name    string
	Path    string // the file to name in messages, if there is one
	Private bool
	// OnlyGolden says that nothing of the case is here but a golden, which is not read.
	OnlyGolden bool

	// Load reads the input and its parameters. It is not cached, so that only
	// the inputs in use are in memory.
	Load func() (wire.Input, error)
	// Golden reads the accepted answer, which is nil if there is none.
	Golden func() (*string, error)
}

// HasGolden reports whether a golden is meant to check the case, even one that cannot be read.
func (c *Case) HasGolden() bool {
	golden, err := c.Golden()
	return c.OnlyGolden || golden != nil || err != nil
}

// NoGolden is the [Case.Golden] of a case that is not to be checked.
func NoGolden() (*string, error) { return nil, nil }

// IsExample reports whether a case is one of a puzzle's small examples.
func IsExample(name string) bool { return strings.HasPrefix(name, "example") }

// Given returns a case for an input that is not stored, or for the reason why it cannot be read.
func Given(name, stored string, err error) *Case {
	return GivenFile(name, text.File{Raw: stored, Text: stored}, err)
}

// GivenFile is like [Given], for an input that was read from a file.
func GivenFile(name string, file text.File, err error) *Case {
	if err == nil && text.Clean(file.Text) == "" {
		err = fmt.Errorf("%s is empty; put the puzzle's input in it", name)
	}
	return &Case{Name: name, Golden: NoGolden, Load: func() (wire.Input, error) { return wire.InputOf(file), err }}
}

// With returns the case with some settings over its own. No golden applies then.
func (c Case) With(args []wire.Arg) *Case {
	load := c.Load
	c.Golden, c.Load = NoGolden, func() (wire.Input, error) {
		input, err := load()
		for _, arg := range args {
			input.Args = SetArg(input.Args, arg)
		}
		return input, err
	}
	return &c
}

// SetArg returns the settings with one added, in place of any of its name.
func SetArg(args []wire.Arg, arg wire.Arg) []wire.Arg {
	return append(subset.Where(args, func(other wire.Arg) bool { return other.Name != arg.Name }), arg)
}
