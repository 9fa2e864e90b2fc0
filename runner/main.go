// Runner runs puzzle solvers on their inputs, checks the answers against
// golden files and times them. `runner --help` lists its commands.
package main

import (
	"example.com/puzzlerunner/golden"
	"example.com/puzzlerunner/inputs"
	_ "example.com/puzzlerunner/puzzles"
	"example.com/puzzlerunner/runner/cli"
)

func main() {
	cli.Main(cli.WithSamples(inputs.Samples, golden.Samples))
}
