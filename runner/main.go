// Runner runs puzzle solvers on their inputs, checks the answers against
// golden files and times them. `runner --help` lists its commands.
package main

import (
	_ "example.com/puzzlerunner/puzzles"
	"example.com/puzzlerunner/runner/cli"
)

var options []cli.Option

func main() { cli.Main(options...) }
