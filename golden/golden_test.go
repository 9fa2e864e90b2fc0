package golden_test

import (
	"testing"

	_ "example.com/puzzlerunner/puzzles"
	"example.com/puzzlerunner/runner/puzzletest"
)

func TestGolden(t *testing.T) { puzzletest.Run(t) }
