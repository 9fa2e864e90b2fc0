package registry

import (
	"context"
	"fmt"
	"io"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// These caps keep a solver that warns or laps in a loop from filling memory.
const (
	maxWarnings = 200
	maxLaps     = 32
)

// Call is the worker's side of a puzzle.Input: what a solver is given, and
// what it says back beside its answer.
type Call struct {
	Context context.Context
	Stored  string
	Text    string
	Params  map[*Param]any // only those that were set

	warnings []string
	dropped  int // warnings past maxWarnings

	timing         bool
	start, lastLap time.Duration
	shared         time.Duration
	laps           []wire.Lap
}

// Page is the writer that an answer explains itself to.
type Page struct {
	io.Writer
	Columns int // that the reader has room for; 0 if that is not known
}

// NewCall returns a call on an input in UTF-8.
func NewCall(ctx context.Context, stored string) *Call {
	return &Call{
		Context: ctx, Stored: stored, Text: text.Clean(stored),
		Params: map[*Param]any{}, laps: make([]wire.Lap, 0, maxLaps),
	}
}

// Rewind forgets the warnings of the last solve.
func (c *Call) Rewind() { c.warnings, c.dropped = c.warnings[:0], 0 }

// Time runs solve once and returns how long it took. Laps are recorded only
// here, so that a benchmark's batches do not pay for reading the clock.
func (c *Call) Time(solve func() error) (time.Duration, error) {
	solving.Store(c)
	c.Rewind()
	c.laps, c.timing = c.laps[:0], true
	c.start = clock.Now()
	c.lastLap = c.start
	err := solve()
	elapsed := clock.Since(c.start)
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
		c.laps = append(c.laps, wire.Lap{Name: name, Time: elapsed, Constant: isConstant(name)})
	}
}

// EndShared marks the end of the work that the puzzle's other parts do too.
func (c *Call) EndShared() {
	if c.timing {
		c.shared = clock.Since(c.start)
	}
}

// Shared returns how long that work took in the last timed solve.
func (c *Call) Shared() time.Duration { return c.shared }

// Laps returns the laps of the last timed solve.
func (c *Call) Laps() []wire.Lap { return c.laps }

// Warnf records a warning about a line, or about the whole input if line is 0.
func (c *Call) Warnf(line int, format string, args ...any) {
	if len(c.warnings) == maxWarnings {
		c.dropped++
		return
	}
	c.warnings = append(c.warnings, wire.Place{Line: line}.Prefix()+fmt.Sprintf(format, args...))
}

// Warnings returns what the solver has warned of.
func (c *Call) Warnings() []string {
	if c.dropped > 0 {
		return append(c.warnings[:maxWarnings:maxWarnings], fmt.Sprintf("and %d more warnings", c.dropped))
	}
	return c.warnings
}
