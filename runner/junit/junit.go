//go:build !puzzlerunner_worker

package junit

import (
	"example.com/puzzlerunner/runner/internal/command"
	"example.com/puzzlerunner/runner/internal/view/junitxml"
)

func init() { command.JUnit = junitxml.Of }
