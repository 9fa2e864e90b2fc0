package cli_test

import (
	"testing/fstest"

	"example.com/puzzlerunner/runner/cli"
)

// A main package imports its puzzles for their side effects, and calls Main.
func ExampleMain() {
	cli.Main()
}

// Samples are usually two embed.FS values; any file system will do.
func ExampleWithSamples() {
	inputs := fstest.MapFS{"day1/example.txt": {Data: []byte("1\n2\n")}}
	golden := fstest.MapFS{"day1-part1/example.golden": {Data: []byte("3\n")}}
	cli.Main(cli.WithSamples(inputs, golden))
}
