package workspace

import (
	"os"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/usage"
)

// Repository returns the folder that is to hold a workspace: dir if that is given, and otherwise
// the nearest workspace in the current repository, or else the current folder.
func Repository(dir string) (*Workspace, error) {
	start, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(start); err != nil || !info.IsDir() {
		return nil, usage.Errorf("%s is not a folder; check its name", dir)
	}
	for root := start; dir == "" && root != filepath.Dir(root); root = filepath.Dir(root) {
		if isWorkspace(root) {
			return &Workspace{Root: root}, nil
		} else if _, err := os.Lstat(filepath.Join(root, ".git")); err == nil {
			break
		}
	}
	return &Workspace{Root: start}, nil
}
