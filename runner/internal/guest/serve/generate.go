package serve

import (
	"fmt"
	"math/rand/v2"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// generate returns a puzzle's input for a size and a seed, with a final
// newline. Users keep seeds, so how one becomes a generator must never change.
func generate(d wire.Draw) (input string, err error) {
	about := registry.Default.About(d.Puzzle)
	if about == nil || about.Generate == nil {
		return "", fmt.Errorf("that build has no generator for %s", d.Puzzle)
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s: the generator of %s panicked at size %d, seed %d: %v",
				about.Source.Declaration().Position, d.Puzzle, d.Size, d.Seed, cause)
		}
	}()
	input = text.Clean(about.Generate(rand.New(rand.NewPCG(d.Seed, 0)), d.Size)) + "\n"
	if len(input) > text.MaxSize {
		return "", fmt.Errorf("the input of size %d: %w", d.Size, text.ErrTooLarge)
	}
	return input, nil
}
