package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/engine/discover"
)

// BuildPuzzles builds a runner with only some of a workspace's puzzle packages,
// from their current source, into a scratch folder. It returns the executable.
func BuildPuzzles(ctx context.Context, root, scratch string, packages []discover.Package) (string, error) {
	main, executable := filepath.Join(scratch, "main.go"), filepath.Join(scratch, "puzzles.exe")
	source := fmt.Sprintf("package main\n\nimport %q\n%s\nfunc main() { cli.Main() }\n", discover.Framework()+"/cli", discover.ImportBlock(packages))
	if err := os.WriteFile(main, []byte(source), 0o666); err != nil {
		return "", err
	}
	// Leaving out what only a debugger needs halves the time to link.
	if err := build(ctx, root, executable, "-ldflags=-s -w", main); err != nil {
		return "", fmt.Errorf("the code does not build:\n%w", err)
	}
	return executable, nil
}
