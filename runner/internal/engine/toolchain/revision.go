package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/discover"
)

// commandDir is where a workspace keeps its main package.
const commandDir = "./runner"

// BuildWorkTree builds the runner of the workspace at root into a scratch
// folder, and returns the executable.
func BuildWorkTree(ctx context.Context, root, scratch string) (string, error) {
	executable := filepath.Join(scratch, "current.exe")
	if err := build(ctx, root, executable, commandDir); err != nil {
		return "", fmt.Errorf("the work tree does not build:\n%w", err)
	}
	return executable, nil
}

// BuildRevision is like [BuildWorkTree] for a git revision. It changes nothing
// in the work tree or the repository.
func BuildRevision(ctx context.Context, root, revision, scratch string) (string, error) {
	git := func(dir string, args ...string) (string, error) {
		return run(ctx, dir, []string{"GIT_INDEX_FILE=" + filepath.Join(scratch, "index")}, "git", args...)
	}
	top, err := git(root, "rev-parse", "--show-toplevel")
	if err != nil {
		return "", fmt.Errorf("--against needs a git repository: %w", err)
	}
	commit, err := git(root, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return "", usage.Errorf("%q is not a git revision here; try a branch, a tag, or HEAD~1", revision)
	}
	below, err := git(root, "rev-parse", "--show-prefix")
	tree := filepath.Join(scratch, "tree")
	if err == nil {
		_, err = git(top, "read-tree", commit)
	}
	if err == nil {
		_, err = git(top, "checkout-index", "--all", "--prefix="+filepath.ToSlash(tree)+"/")
	}
	if err == nil {
		err = anchorReplacements(filepath.Join(tree, below), tree, top)
	}
	executable := filepath.Join(scratch, "old.exe")
	if err == nil {
		err = build(ctx, filepath.Join(tree, below), executable, commandDir)
	}
	if err != nil {
		return "", fmt.Errorf("revision %s does not build:\n%w", revision, err)
	}
	return executable, nil
}

// anchorReplacements repairs the relative paths in a copied go.mod that lead
// out of the copy, so that they lead where they do from the original.
func anchorReplacements(dir, copied, original string) error {
	module, err := discover.FindModule(dir)
	if err != nil {
		return err
	}
	path := filepath.Join(module.Dir, "go.mod")
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := modfile.Parse("go.mod", content, nil)
	if err != nil {
		return err
	}
	for _, r := range file.Replace {
		target, _ := filepath.Rel(copied, filepath.Join(module.Dir, r.New.Path)) // both are absolute
		if r.New.Version == "" && !filepath.IsAbs(r.New.Path) && !filepath.IsLocal(target) {
			if err := file.AddReplace(r.Old.Path, r.Old.Version, filepath.Join(original, target), ""); err != nil {
				return err
			}
		}
	}
	return os.WriteFile(path, modfile.Format(file.Syntax), 0o666)
}

// build runs go build. Its own temporary files go beside the executable, so that
// they are cleared away with it even after Ctrl-C.
func build(ctx context.Context, dir, executable string, args ...string) error {
	_, err := run(ctx, dir, []string{"GOTMPDIR=" + filepath.Dir(executable)}, "go", append([]string{"build", "-buildvcs=false", "-o", executable}, args...)...)
	return err
}
