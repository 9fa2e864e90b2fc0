package puzzletest_test

import (
	"testing"

	"example.com/puzzlerunner/runner/puzzletest"
)

// With a blank import of the puzzles, this is all of golden/golden_test.go.
func ExampleRun() {
	TestGolden := func(t *testing.T) { puzzletest.Run(t) }
	_ = TestGolden
}
