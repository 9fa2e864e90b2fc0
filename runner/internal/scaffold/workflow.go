package scaffold

import (
	"context"
	"path"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/git"
)

// A workflow is the module's job for GitHub Actions, which looks for those only at the top of a repository.
type workflow struct {
	file             string // from the module
	Name, Dir, GoSum string // from the top of the repository
}

func (m Module) workflow(ctx context.Context) (workflow, error) {
	var below string
	if !git.Ignored(ctx, m.Dir, ".") { // as a home folder's repository may, to which the module is nothing
		below = git.FolderInRepository(ctx, m.Dir)
	}
	w := workflow{Dir: strings.TrimSuffix(below, "/"), GoSum: path.Join(below, "go.sum")}
	w.Name = strings.TrimSuffix("puzzles-"+strings.ReplaceAll(w.Dir, "/", "-"), "-")
	w.file = ".github/workflows/" + w.Name + ".yml"
	if below == "" {
		return w, nil
	}
	dir, err := filepath.EvalSymlinks(m.Dir) // as git sees it
	if err != nil {
		return w, err
	}
	file, err := filepath.Rel(m.Dir, filepath.Join(dir, strings.Repeat("../", strings.Count(below, "/")), w.file))
	w.file = filepath.ToSlash(file)
	return w, err
}
