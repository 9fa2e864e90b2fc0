package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"runner": scripttest.Trusting(main)})
}

func TestCommand(t *testing.T) { testscript.Run(t, scripttest.Params(t, "testdata/script/*.txtar")) }

func TestPuzzles(t *testing.T) {
	testscript.Run(t, scripttest.Params(t, "../puzzles/*/testdata/script/*.txtar"))
}
