package registry

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/puzzlerunner/runner/internal/base/clock"
	"example.com/puzzlerunner/runner/internal/base/text"
)

// These caps keep a solver that warns or laps in a loop from filling memory.
const (
	maxWarnings = 200
	maxLaps     = 32
)

// Call is the runner's side of a puzzle.Input: what a solver is given, and
// what it says back beside its answer.
type Call struct {
	Context context.Context
	Stored  string
	Text    string
	Params  map[*Param]any // only those that were set

	warnings []string
	dropped  int // warnings past maxWarnings

	timing  bool
	lastLap time.Duration
	laps    []Lap
}

// Lap is a named stretch of a solver's time.
type Lap struct {
	Name string        `json:"name"`
	Time time.Duration `json:"ns"`
	// Constant says that the name is in the solver's source. Any other may quote the input.
	Constant bool `json:"-"`
}

// NewCall returns a call on an input as it is stored.
func NewCall(ctx context.Context, stored string) *Call {
	return &Call{Context: ctx, Stored: stored, Text: text.Clean(stored), Params: map[*Param]any{}, laps: make([]Lap, 0, maxLaps)}
}

// Rewind forgets the warnings of the last solve.
func (c *Call) Rewind() { c.warnings, c.dropped = c.warnings[:0], 0 }

// Time runs solve once and returns how long it took. Laps are recorded only
// here, so that a benchmark's batches do not pay for reading the clock.
func (c *Call) Time(solve func() error) (time.Duration, error) {
	c.Rewind()
	c.laps, c.timing = c.laps[:0], true
	start := clock.Now()
	c.lastLap = start
	err := solve()
	elapsed := clock.Since(start)
	c.timing = false
	return elapsed, err
}

// Lap adds the time since the last lap to the lap of this name.
func (c *Call) Lap(name string) {
	if !c.timing {
		return
	}
	now := clock.Now()
	elapsed := now - c.lastLap
	c.lastLap = now
	for i := range c.laps {
		if c.laps[i].Name == name {
			c.laps[i].Time += elapsed
			return
		}
	}
	if len(c.laps) < maxLaps {
		c.laps = append(c.laps, Lap{name, elapsed, isConstant(name)})
	}
}

// Laps returns the laps of the last timed solve.
func (c *Call) Laps() []Lap { return c.laps }

// Warnf records a warning about a line, or about the whole input if line is 0.
func (c *Call) Warnf(line int, format string, args ...any) {
	if len(c.warnings) == maxWarnings {
		c.dropped++
		return
	}
	c.warnings = append(c.warnings, Place{Line: line}.prefix()+fmt.Sprintf(format, args...))
}

// Warnings returns what the solver has warned of.
func (c *Call) Warnings() []string {
	if c.dropped > 0 {
		return append(c.warnings[:maxWarnings:maxWarnings], fmt.Sprintf("and %d more warnings", c.dropped))
	}
	return c.warnings
}

// Place is a position in an input, counted from 1. Zero means unknown.
type Place struct{ Line, Column int }

func (p Place) prefix() string {
	switch {
	case p.Line <= 0:
		return ""
	case p.Column <= 0:
		return fmt.Sprintf("line %d: ", p.Line)
	}
	return fmt.Sprintf("line %d, column %d: ", p.Line, p.Column)
}

// InputError is a fault at a place in the input.
type InputError struct {
	Place
	Err error
}

func (e *InputError) Error() string { return e.prefix() + e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

// ErrSkip matches every error by which a solver declines to answer.
var ErrSkip = errors.New("skipped")

// Skip is a solver's reason for declining. It matches [ErrSkip].
type Skip string

func (s Skip) Error() string { return string(s) }
func (s Skip) Unwrap() error { return ErrSkip }
