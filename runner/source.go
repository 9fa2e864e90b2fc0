//go:build !puzzlerunner_worker

package main

import (
	"embed"

	"example.com/puzzlerunner/runner/internal/engine/scaffold"
)

// source is the framework, for init and upgrade to copy. It is embedded here
// because a pattern reaches nothing above its package.
//
//go:embed */[a-z]*.go internal
var source embed.FS

func init() { scaffold.Carry(source) }
