package catalog

import (
	"fmt"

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
	switch {
	case p.Generates:
		return nil
	case p.Fault != nil:
		return fmt.Errorf("%s: %w", p.Name, p.Fault)
	}
	return fmt.Errorf("%s has no input generator; a puzzle in Go gets one from puzzle.Describe", p.Name)
}

// CheckSize says why the puzzle has no generated input of a size, if it has none.
func (p *Puzzle) CheckSize(size int) error {
	if err := p.CanGenerate(); err != nil {
		return err
	}
	if largest := p.LargestSize(sizeLimit); size < 1 || size > largest {
		return usage.Errorf("%s generates sizes from 1 to %d, not %d", p.Name, largest, size)
	}
	return nil
}
