package gobuild

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// A Checkout is the files of a git revision, ready to build. They stay on disk until it is closed.
type Checkout struct {
	Root    string   // where the workspace stands among them
	Env     []string // the variables to set for the go command
	Lacking []string // the submodules whose commits are not on this computer

	folder *cache.Folder
}

// Close lets the checkout be removed from the cache.
func (c Checkout) Close() { c.folder.Close() }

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
	key := cache.Key("revision", top, below, fmt.Sprintf("%q %q", commits, local.contents()))
	folder, err := cache.For(root).Fill(key, func(draft string) error {
		for _, c := range commits {
			if err := c.Write(ctx, filepath.Join(draft, treeName), filepath.Join(draft, "index")); err != nil {
				return err
			}
		}
		return relocation{top: top, tree: filepath.Join(draft, treeName)}.prepare(below, local)
	})
	if err != nil {
		return Checkout{}, fmt.Errorf("cannot check out revision %s: %w", revision, err)
	}
	kept := relocation{top: top, tree: filepath.Join(folder.Dir, treeName)}
	checkout := Checkout{Root: filepath.Join(kept.tree, below), Lacking: lacking, folder: folder}
	if local.named {
		checkout.Env = []string{"GOWORK=" + kept.namedWork(local.work)}
	}
	return checkout, nil
}

// treeName is the folder of a checkout that stands for the repository's top.
const treeName = "tree"
