package git

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// A Commit is one of a repository or of a submodule.
type Commit struct {
	GitDir, ID string
	Path       string // where its files go, from the outermost repository's top
}

// git runs git on the commit's repository. It names a work tree, since a submodule's own may have gone.
func (c Commit) git(ctx context.Context, workTree string, env []string, args ...string) (string, error) {
	return tool.Run(ctx, workTree, env, "git",
		append([]string{"--git-dir=" + c.GitDir, "--work-tree=" + workTree}, args...)...)
}

// WithSubmodules returns the commit and those of its submodules at any depth,
// and the paths of the submodules whose commits are not to be found.
func (c Commit) WithSubmodules(ctx context.Context, top string) (all []Commit, lacking []string) {
	all = []Commit{c}
	listed, _ := c.git(ctx, top, nil, "ls-tree", "-r", "-z", "--full-tree", c.ID) // writing it reports any fault
	for entry := range strings.SplitSeq(listed, "\x00") {
		link, ok := strings.CutPrefix(entry, "160000 commit ")
		if !ok {
			continue
		}
		id, at, _ := strings.Cut(link, "\t")
		// Git keeps a submodule's history under its name, even after it is moved or removed.
		places := []Commit{
			{filepath.Join(top, c.Path, at, ".git"), id, path.Join(c.Path, at)},
			{filepath.Join(c.GitDir, "modules", c.submoduleName(ctx, top, at)), id, path.Join(c.Path, at)},
		}
		i := slices.IndexFunc(places, func(sub Commit) bool {
			_, err := sub.git(ctx, top, nil, "cat-file", "-e", id)
			return err == nil
		})
		if i < 0 {
			lacking = append(lacking, path.Join(c.Path, at))
			continue
		}
		inner, innerLacking := places[i].WithSubmodules(ctx, top)
		all, lacking = append(all, inner...), append(lacking, innerLacking...)
	}
	return all, lacking
}

// submoduleName returns the name that the commit gives the submodule at a path.
func (c Commit) submoduleName(ctx context.Context, top, at string) string {
	// it need not have the file
	settings, _ := c.git(ctx, top, nil, "config", "-z", "--blob", c.ID+":.gitmodules", "--list")
	for setting := range strings.SplitSeq(settings, "\x00") {
		if key, ok := strings.CutSuffix(setting, ".path\n"+at); ok {
			return strings.TrimPrefix(key, "submodule.")
		}
	}
	return at
}

// Write writes the commit's files into their place in a tree, by way of an index file of its own.
func (c Commit) Write(ctx context.Context, tree, index string) error {
	dir, env := filepath.Join(tree, c.Path), []string{"GIT_INDEX_FILE=" + index}
	defer os.Remove(index)
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		_, err = c.git(ctx, dir, env, "read-tree", "--no-recurse-submodules", c.ID)
	}
	if err == nil {
		_, err = c.git(ctx, dir, env, "checkout-index", "--all")
	}
	return err
}
