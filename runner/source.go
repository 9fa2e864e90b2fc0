//go:build !puzzlerunner_worker

package main

import (
	"embed"

	"example.com/puzzlerunner/runner/internal/engine/scaffold"
)

// carried is the framework, for init and upgrade to copy. It is embedded here
// because a pattern reaches nothing above its package.
//
//go:embed */[a-z]*.go internal
var carried embed.FS

func init() { scaffold.Carry(carried) }
