package git

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// A Clone is a folder that holds a copy of someone else's repository, and nothing to be kept.
type Clone string

// fetchLimit is how long a server gets to answer with a whole repository.
const fetchLimit = 5 * time.Minute

// git names the repository, since git would otherwise take the one that the folder lies in.
func (c Clone) git(ctx context.Context, args ...string) (string, error) {
	own := []string{"--git-dir=" + filepath.Join(string(c), ".git"), "--work-tree=" + string(c)}
	// A folder that is fetched from could otherwise have its own settings run a command for an object that it lacks.
	env := []string{"GIT_TERMINAL_PROMPT=0", "GIT_NO_LAZY_FETCH=1"}
	return tool.Run(ctx, string(c), env, "git", slices.Concat(own, args)...)
}

// Fetch brings the clone up to date with a repository, making it if need be. The address is not stored.
func (c Clone) Fetch(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, fetchLimit)
	defer cancel()
	if _, err := c.git(ctx, "rev-parse", "--verify", "refs/remotes/theirs/HEAD"); err != nil {
		if err := c.start(ctx, address); err != nil {
			return err
		}
	}
	_, err := c.git(ctx, "fetch", "--quiet", "--force", "--prune", "--no-recurse-submodules",
		"--no-write-fetch-head", "--", address,
		"+refs/heads/*:refs/remotes/theirs/*", "+refs/tags/*:refs/tags/*", "+HEAD:refs/remotes/theirs/HEAD")
	return err
}

// start makes the clone an empty repository with the other's kind of hash, since git fetches from no other kind.
func (c Clone) start(ctx context.Context, address string) error {
	if err := checkVersion(ctx); err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(filepath.Join(string(c), ".git")), os.MkdirAll(string(c), 0o700)); err != nil {
		return err
	}
	head, err := c.git(ctx, "ls-remote", "--", address, "HEAD")
	if err != nil {
		return err
	}
	format := "sha1"
	if id, _, _ := strings.Cut(head, "\t"); len(id) == hex.EncodedLen(sha256.Size) {
		format = "sha256"
	}
	_, err = tool.Run(ctx, string(c), nil, "git", "init", "--quiet", "--object-format="+format)
	return err
}

// leastVersion is the first git whose rev-parse takes --end-of-options.
const leastVersion = "2.30"

// checkVersion refuses a git that is known to be too old.
func checkVersion(ctx context.Context) error {
	said, err := tool.Run(ctx, "", nil, "git", "version")
	var major, minor int
	if _, unread := fmt.Sscanf(said, "git version %d.%d", &major, &minor); err != nil || unread != nil {
		return err
	}
	if semver.Compare(fmt.Sprintf("v%d.%d", major, minor), "v"+leastVersion) < 0 {
		return fmt.Errorf("this is %s; install %s or later", said, leastVersion)
	}
	return nil
}

// CheckOut puts the files of a branch, tag or commit in the clone, but for links that lead out of it.
func (c Clone) CheckOut(ctx context.Context, revision string) error {
	id, err := c.git(ctx, "rev-parse", "--verify", "--end-of-options", "theirs/"+revision+"^{commit}")
	if err != nil {
		if id, err = c.git(ctx, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}"); err != nil {
			return fmt.Errorf("the repository has no revision %q; give a branch, a tag or a commit", revision)
		}
	}
	for _, args := range [][]string{{"checkout", "--quiet", "--force", "--detach", id}, {"clean", "--quiet", "-ffdx"}} {
		if _, err := c.git(ctx, args...); err != nil {
			return err
		}
	}
	return c.cutLinks()
}

// cutLinks removes the links that would have the runner read the user's own files as the repository's.
func (c Clone) cutLinks() error {
	root, err := os.OpenRoot(string(c))
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() != fs.ModeSymlink {
			return err
		}
		if _, err := root.Stat(name); err != nil {
			return root.Remove(name)
		}
		return nil
	})
}
