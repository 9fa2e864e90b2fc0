package suite

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Unreached returns a message for each package whose parts no build takes.
func (s *Suite) Unreached() (messages []string) {
	for _, dir := range s.unreachedFolders() {
		messages = append(messages, fmt.Sprintf(
			"what %s registers is ignored; move it to a package of its own in %s/, not named main or internal",
			dir, gobuild.PuzzlesDir))
	}
	return messages
}

// unreachedFolders returns the folders of those packages. Since that means a look
// through the workspace, it does so only if the selection could be short of them.
func (s *Suite) unreachedFolders() []string {
	if s.unreached == nil {
		s.unreached = new([]string)
		if s.project != nil && (len(s.selectors) == 0 || !s.has(s.selectors)) {
			*s.unreached = s.unreachedIn(s.project.Tree, nil)
		}
	}
	return *s.unreached
}

// unreachedIn returns such folders in a tree, but for some packages that are linked all the same.
func (s *Suite) unreachedIn(tree *gobuild.Tree, linked []string) (dirs []string) {
	for _, p := range tree.Unreached(workspace.InputsDir, workspace.GoldenDir) {
		if slices.Contains(linked, p.ImportPath) {
			continue
		}
		dir, _ := filepath.Rel(s.Workspace.Root, p.Dir) // both are absolute
		dirs = append(dirs, "./"+strings.TrimPrefix(filepath.ToSlash(dir), "."))
	}
	return dirs
}

// HasFramework reports whether the workspace is in a Go module whose packages can register puzzles.
func (s *Suite) HasFramework() bool {
	module, err := gobuild.FindModule(s.Workspace.Root)
	return s.project != nil || err == nil && module.HasFramework()
}

// IsBuiltIn reports whether the running executable holds the very solvers that were loaded.
func (s *Suite) IsBuiltIn() bool {
	return s.worker == nil || s.project.IsOwn() && s.worker.IsOlderThan(s.self.Path)
}

// Stamps returns the state of all source that loading depended on, even if it failed.
func (s *Suite) Stamps() []stamp.Stamp {
	if s.project == nil {
		return nil
	}
	return s.project.Stamps()
}

// CheckLinked says which of the workspace's puzzle packages the running executable was built without, if any.
// It also finds those for [Suite.Unreached], which a suite of built-in solvers cannot know otherwise.
func (s *Suite) CheckLinked() error {
	tree, err := gobuild.Scan(s.Workspace.Root, gobuild.OwnTags())
	if err != nil {
		return nil //nolint:nilerr // a workspace need not hold source code at all
	}
	var linked []string
	for _, d := range s.goBuild.Manifest.Declarations() {
		linked = append(linked, d.Package, tree.Module.ImportPath(filepath.Dir(d.Position)))
	}
	s.unreached = new(s.unreachedIn(tree, linked))
	_, missing := tree.Unlinked(linked...)
	if len(missing) == 0 {
		return nil
	}
	var more string
	if len(missing) > 1 {
		more = fmt.Sprintf(" and %d more", len(missing)-1)
	}
	return fmt.Errorf("this build lacks the puzzle package %s%s; run `go generate ./%s`",
		missing[0].ImportPath, more, gobuild.PuzzlesDir)
}
