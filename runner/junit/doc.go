// Package junit gives the command its flag --junit, when a main package imports it for its effect:
//
//	import _ "example.com/puzzlerunner/runner/junit"
//
// It stands apart from package cli because it needs a library that the go.sum
// of a module from the first release lacks, and such a module must still build.
package junit
