package scaffold

import (
	"context"
	"path"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/git"
)

// writeWorkflow adds a workflow for GitHub Actions, which looks for them only at the top of a repository.
func (m Module) writeWorkflow(ctx context.Context, c *change) error {
	var below string
	if !git.Ignored(ctx, m.Dir, ".") { // as a home folder's repository may, to which the module is nothing
		below = git.FolderInRepository(ctx, m.Dir)
	}
	if strings.Contains(below, "${{") {
		c.warn("there is no workflow for GitHub Actions, which would read the folder's name as an expression")
		return nil
	}
	name := strings.TrimSuffix("puzzles-"+strings.ReplaceAll(below, "/", "-"), "-")
	file := ".github/workflows/" + name + ".yml"
	if below != "" {
		dir, err := filepath.EvalSymlinks(m.Dir) // as git sees it
		if err == nil {
			file, err = filepath.Rel(m.Dir, filepath.Join(dir, strings.Repeat("../", strings.Count(below, "/")), file))
		}
		if err != nil {
			return err
		}
	}
	data := struct{ Name, Dir, GoSum string }{name, strings.TrimSuffix(below, "/"), path.Join(below, "go.sum")}
	return c.add(filepath.ToSlash(file), "workflow.yml", data)
}
