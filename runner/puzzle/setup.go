package puzzle

import (
	"sync"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Prepared is something that a puzzle's solvers need, and that does not depend on the input.
type Prepared[T any] struct {
	declared *registry.Setup
	value    func() T
}

// Setup declares work that does not depend on the input, such as loading a
// dictionary. A worker does it once, off the clock and before any input is in
// reach. Its time is shown under its name, beside that of each solver that uses it.
//
//	var primes = puzzle.Setup("2015-day20", "sieve", func() []int { return sieve(1e6) })
func Setup[T any](puzzle, name string, prepare func() T) *Prepared[T] {
	p := &Prepared[T]{value: sync.OnceValue(prepare)}
	p.declared = &registry.Setup{Setup: wire.Setup{Puzzle: puzzle, Name: name}, Source: registry.Caller(), Run: func() {
		p.value()
	}}
	registry.Default.Setups = append(registry.Default.Setups, p.declared)
	return p
}

// Get returns what was prepared. Every solve shares it, so none may change it.
// Outside a worker, as in a unit test, the first call prepares it.
func (p *Prepared[T]) Get() T {
	if !p.declared.Used.Load() {
		p.declared.Used.Store(true)
	}
	return p.value()
}
