package gobuild

import (
	"fmt"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// PGOFile returns where the profile that guides the project's builds stands, if there is one: beside the
// main package, where `go run` and `go build` find it too, or else at the top of the workspace.
// The error says that GOFLAGS has builds go by something else.
func (p *Project) PGOFile() (string, error) {
	dir := p.Tree.Root
	if p.Tree.Main != nil {
		dir = p.Tree.Main.Dir
	}
	file := filepath.Join(dir, "default.pgo")
	if set := p.index.Go.Flag("pgo"); set != "" && set != "auto" {
		return file, fmt.Errorf("GOFLAGS has -pgo=%s, so no build would use default.pgo; take that flag out", set)
	}
	return file, nil
}

// pgoFlags returns the flag that says which profile guides the build, if there is any to choose.
func (j *job) pgoFlags() []string {
	file, err := j.project.PGOFile()
	switch {
	case err != nil || !disk.Exists(file):
		return nil
	case j.NoPGO || j.Counter: // a profile changes no count of steps
		return []string{"-pgo=off"}
	}
	return []string{"-pgo=" + file}
}
