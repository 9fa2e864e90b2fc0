package catalog

import (
	"fmt"
	"math/rand/v2"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
)

// sizeLimit is the largest size for any generator: nothing larger fits in an input.
const sizeLimit = text.MaxSize

// LargestSize returns the largest size, up to most, that the puzzle's generator takes.
func (p *Puzzle) LargestSize(most int) int {
	if p.MaxSize > 0 {
		most = min(most, p.MaxSize)
	}
	return min(most, sizeLimit)
}

// CanGenerate says why the puzzle has no generated inputs, if it has none.
func (p *Puzzle) CanGenerate() error {
	if p.Generate == nil {
		return fmt.Errorf("%s has no input generator; give it one in puzzle.Describe", p.Name)
	}
	return nil
}

// Generated returns the puzzle's input for a size and a seed, with a final
// newline. Users keep seeds, so how one becomes a generator must never change.
func (p *Puzzle) Generated(size int, seed uint64) (input string, err error) {
	if err := p.CanGenerate(); err != nil {
		return "", err
	}
	if largest := p.LargestSize(sizeLimit); size < 1 || size > largest {
		return "", usage.Errorf("%s generates sizes from 1 to %d, not %d", p.Name, largest, size)
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s: the generator of %s panicked at size %d, seed %d: %v", p.Source, p.Name, size, seed, cause)
		}
	}()
	input = text.Clean(p.Generate(rand.New(rand.NewPCG(seed, 0)), size)) + "\n"
	if len(input) > text.MaxSize {
		return "", fmt.Errorf("the input of size %d: %w", size, text.ErrTooLarge)
	}
	return input, nil
}
