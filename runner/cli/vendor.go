//go:build puzzlerunner_vendor

// No build takes this file, but `go mod vendor` follows its imports. They are
// the packages that a module may come to need without importing them today.

package cli

import (
	_ "example.com/puzzlerunner/runner/internal/discover/importgen"
	_ "example.com/puzzlerunner/runner/parse"
	_ "example.com/puzzlerunner/runner/puzzle"
	_ "example.com/puzzlerunner/runner/puzzletest"
)
