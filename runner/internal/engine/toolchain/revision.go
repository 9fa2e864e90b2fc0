package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/source"
)

// CheckOut writes a git revision's files into a scratch folder, and returns where
// the folder root stands among them. It changes nothing in the work tree or the repository.
func CheckOut(ctx context.Context, root, revision, scratch string) (string, error) {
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
	if err != nil {
		return "", fmt.Errorf("cannot check out revision %s: %w", revision, err)
	}
	return filepath.Join(tree, below), nil
}

// anchorReplacements repairs the relative paths in a copied go.mod that lead
// out of the copy, so that they lead where they do from the original.
func anchorReplacements(dir, copied, original string) error {
	module, err := source.FindModule(dir)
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
