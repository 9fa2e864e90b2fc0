// Importgen rewrites puzzles/imports.go. `go generate ./puzzles` runs it, in
// that folder. It is a program of its own because the runner cannot be built
// while the list names a package that has gone.
package main

import (
	"context"
	"log"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

func main() {
	log.SetFlags(0)
	root, err := filepath.Abs("..")
	if err == nil {
		err = gobuild.WriteImports(context.Background(), root)
	}
	if err != nil {
		log.Fatal("importgen: ", err)
	}
}
