package git

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/tool"
)

// A State is what a folder's repository is at. It is empty without a commit, or without git.
type State struct {
	Commit, Subject string
	Dirty           bool // the work tree differs from the commit
}

// Inspect is like [Head] for someone else's folder. Their settings could have git run any command, as a
// monitor, a filter or a hook. So their objects and index are read through an empty repository.
func Inspect(ctx context.Context, dir string) State {
	said, err := tool.Run(ctx, dir, nil, "git", "rev-parse", "--show-object-format", "--show-toplevel",
		"--git-path", "objects", "--git-path", "index", "--git-path", "info/exclude", "--verify", "HEAD")
	lines := strings.Split(said, "\n")
	if err != nil || len(lines) != 6 {
		return State{}
	}
	located := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return dir + string(filepath.Separator) + path // not cleaned, since dir may be a link
	}
	format, top, objects, index, exclude := lines[0], lines[1], located(lines[2]), located(lines[3]), located(lines[4])
	state := State{Commit: lines[5]}

	empty, err := os.MkdirTemp("", "runner-git-")
	if err != nil {
		return state
	}
	defer os.RemoveAll(empty)
	env := []string{
		"GIT_DIR=" + empty, "GIT_WORK_TREE=" + top, "GIT_OBJECT_DIRECTORY=" + objects, "GIT_INDEX_FILE=" + index,
	}
	git := func(env []string, args ...string) string {
		out, _ := tool.Run(ctx, dir, env, "git", args...) // what cannot be told is left out
		return out
	}
	git(env[:1], "init", "--quiet", "--bare", "--template=", "--object-format="+format)
	excluded, _ := disk.ReadFile(exclude) // few have one
	for name, content := range map[string]string{"HEAD": state.Commit, "info/exclude": string(excluded)} {
		if disk.Write(filepath.Join(empty, name), content, disk.Secret) != nil {
			return state
		}
	}
	_, message, _ := strings.Cut(git(env, "cat-file", "commit", state.Commit), "\n\n")
	state.Subject, _, _ = strings.Cut(message, "\n")
	// To look into a submodule, git would obey that one's settings.
	state.Dirty = git(env, "--no-optional-locks", "status", "--porcelain", "--ignore-submodules=dirty") != ""
	return state
}
