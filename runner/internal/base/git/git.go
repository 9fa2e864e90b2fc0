// Package git asks git about a repository, and writes out its commits.
package git

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// Head returns the commit that a folder's repository is at, and the files in which the work
// tree differs from it. The commit is empty if there is none, or no git.
func Head(ctx context.Context, dir string) (commit string, changed []string) {
	found, err := tool.Run(ctx, dir, nil, "git", "rev-parse", "--show-toplevel", "--verify", "HEAD")
	if err != nil {
		return "", nil
	}
	top, commit, _ := strings.Cut(found, "\n")
	status, _ := tool.Run(ctx, dir, nil, "git", "--no-optional-locks",
		"status", "--porcelain", "--branch", "-z", "--no-renames", "--untracked-files=all")
	const states = len("XY ")
	for _, entry := range strings.Split(status, "\x00")[1:] { // the first names the branch
		if len(entry) > states {
			changed = append(changed, filepath.Join(top, entry[states:]))
		}
	}
	return commit, changed
}

// Alike returns HEAD and the commits just before it that differ only in files which match some patterns.
func Alike(ctx context.Context, dir string, patterns ...string) []string {
	args := []string{"rev-list", "--max-count=1", "HEAD", "--", ":/"}
	for _, pattern := range patterns {
		args = append(args, ":(top,exclude)"+pattern)
	}
	lastChange, err := tool.Run(ctx, dir, nil, "git", args...)
	if err != nil || lastChange == "" {
		return nil
	}
	since, _ := tool.Run(ctx, dir, nil, "git", "rev-list", "--first-parent", "--ancestry-path", lastChange+"..HEAD")
	return append(strings.Fields(since), lastChange)
}

// Ignored reports whether git ignores a path in a folder.
func Ignored(ctx context.Context, dir, path string) bool {
	_, err := tool.Run(ctx, dir, nil, "git", "check-ignore", "--quiet", path)
	return err == nil
}

// FolderInRepository returns a folder's path from the top of its repository, with a final
// slash. It is empty for the top itself, and without a repository.
func FolderInRepository(ctx context.Context, dir string) string {
	below, err := tool.Run(ctx, dir, nil, "git", "rev-parse", "--show-prefix")
	if err != nil {
		return ""
	}
	return below
}

// Tracked returns the files that git tracks below some paths in a folder. Without a repository there are none.
func Tracked(ctx context.Context, dir string, paths []string) []string {
	files, _ := tool.Run(ctx, dir, nil, "git",
		append([]string{"--literal-pathspecs", "ls-files", "-z", "--"}, paths...)...)
	return strings.FieldsFunc(files, func(r rune) bool { return r == 0 })
}

// Holds reports whether git tracks a file in a folder, with the content that it has now.
func Holds(ctx context.Context, dir, file string) bool {
	entry, _ := tool.Run(ctx, dir, nil, "git", "--literal-pathspecs", "ls-files", "--stage", "--", file)
	hash, err := tool.Run(ctx, dir, nil, "git", "hash-object", "--", file)
	return err == nil && strings.Contains(entry, " "+hash+" ")
}

// WouldIgnore is like [Ignored], but also answers for a folder that is not in a repository yet.
func WouldIgnore(ctx context.Context, dir, path string) bool {
	if _, err := tool.Run(ctx, dir, nil, "git", "rev-parse", "--git-dir"); err == nil {
		return Ignored(ctx, dir, path)
	}
	scratch, err := os.MkdirTemp("", "runner-git-")
	if err != nil {
		return false
	}
	defer os.RemoveAll(scratch)
	env := []string{"GIT_DIR=" + scratch, "GIT_WORK_TREE=" + dir}
	if _, err = tool.Run(ctx, dir, env, "git", "init", "--quiet"); err == nil {
		_, err = tool.Run(ctx, dir, env, "git", "check-ignore", "--quiet", path)
	}
	return err == nil
}
