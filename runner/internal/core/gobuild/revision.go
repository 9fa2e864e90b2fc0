package gobuild

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// keptFor is how long a checkout outlasts its last use, as in the go command's own cache.
const keptFor = 5 * 24 * time.Hour

// A Checkout is the files of a git revision, ready to build.
type Checkout struct {
	Root    string   // where the workspace stands among them
	Env     []string // the variables to set for the go command
	Lacking []string // the submodules whose commits are not on this computer
}

// CheckOut returns a revision of the repository that holds the folder root. It
// keeps each at a steady path in the user's cache, so that its builds are cached
// too. It changes nothing in the work tree or the repository, and fetches nothing.
func CheckOut(ctx context.Context, root, revision string) (Checkout, error) {
	found, err := tool.Run(ctx, root, nil, "git", "rev-parse", "--show-toplevel", "--absolute-git-dir", "--show-prefix")
	if err != nil {
		return Checkout{}, fmt.Errorf("--against needs a git repository: %w", err)
	}
	lines := append(strings.Split(found, "\n"), "") // the prefix may be empty
	top, gitDir, below := filepath.Clean(lines[0]), lines[1], lines[2]
	id, err := tool.Run(ctx, root, nil, "git", "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return Checkout{}, usage.Errorf("%q is not a git revision here; try a branch, a tag, or HEAD~1", revision)
	}

	commits, lacking := git.Commit{GitDir: gitDir, ID: id}.WithSubmodules(ctx, top)
	local := findLocalSetUp(ctx, root)
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", top, below, commits, local.contents()))
	dir := filepath.Join(checkoutsDir(root), fmt.Sprintf("%x", key[:8]))
	err = keep(dir, func(draft string) error {
		for _, c := range commits {
			if err := c.Write(ctx, filepath.Join(draft, treeName), filepath.Join(draft, "index")); err != nil {
				return err
			}
		}
		return transplant{top: top, tree: filepath.Join(draft, treeName)}.settle(below, local)
	})
	if err != nil {
		return Checkout{}, fmt.Errorf("cannot check out revision %s: %w", revision, err)
	}
	kept := transplant{top: top, tree: filepath.Join(dir, treeName)}
	checkout := Checkout{Root: filepath.Join(kept.tree, below), Lacking: lacking}
	if local.named {
		checkout.Env = []string{"GOWORK=" + kept.namedWork(local.work)}
	}
	return checkout, nil
}

// treeName is the folder of a checkout that stands for the repository's top.
const treeName = "tree"

// checkoutsDir returns the folder of all checkouts: in the user's cache, or if that cannot be had, in the workspace's own state.
func checkoutsDir(root string) string {
	const layout = "puzzlerunner/revisions-1"
	if cache, err := os.UserCacheDir(); err == nil && os.MkdirAll(filepath.Join(cache, layout), 0o700) == nil {
		return filepath.Join(cache, layout)
	}
	ws := workspace.Workspace{Root: root}
	_ = ws.Ignore(workspace.StateDir) // checking out reports a folder that cannot be written
	return filepath.Join(ws.Abs(workspace.StateDir), layout)
}

// keep makes a folder unless it is there, whole or not at all, and removes its siblings that have gone unused.
func keep(dir string, fill func(draft string) error) error {
	if os.Chtimes(dir, time.Now(), time.Now()) == nil {
		return nil
	}
	siblings, _ := os.ReadDir(filepath.Dir(dir)) // what cannot be read or removed is left
	for _, sibling := range siblings {
		if info, err := sibling.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(filepath.Dir(dir), sibling.Name()))
		}
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o700); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(dir), "draft-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := fill(draft); err != nil {
		return err
	}
	if err := os.Rename(draft, dir); err != nil && !exists(dir) { // another command may have been quicker
		return err
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
