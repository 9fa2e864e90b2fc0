package suite

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Unreached returns a message for each package whose parts no build takes.
func (src *Source) Unreached() (messages []string) {
	for _, dir := range src.unreached() {
		messages = append(messages, fmt.Sprintf(
			"what %s registers is ignored; move it to a package of its own in %s/, not named main or internal",
			dir, gobuild.PuzzlesDir))
	}
	return messages
}

// unreachedIn returns such folders in a tree, but for some packages that are linked all the same.
func (src *Source) unreachedIn(tree *gobuild.Tree, linked []string) (dirs []string) {
	for _, p := range tree.Unreached(workspace.InputsDir, workspace.GoldenDir) {
		if slices.Contains(linked, p.ImportPath) {
			continue
		}
		dir, _ := filepath.Rel(src.root, p.Dir) // both are absolute
		dirs = append(dirs, "./"+strings.TrimPrefix(filepath.ToSlash(dir), "."))
	}
	return dirs
}

// CheckLinked says which of the workspace's puzzle packages the running executable was built without, if any.
// It also finds those for [Source.Unreached], which a suite of built-in solvers cannot know otherwise.
func (src *Source) CheckLinked() error {
	tree, err := gobuild.Scan(src.root, gobuild.OwnTags())
	if err != nil {
		return nil //nolint:nilerr // a workspace need not hold source code at all
	}
	var linked []string
	for _, d := range src.sound.Manifest.Declarations() {
		linked = append(linked, d.Package, tree.Module.ImportPath(filepath.Dir(d.Position)))
	}
	unreached := src.unreachedIn(tree, linked)
	src.unreached = func() []string { return unreached }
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

// findUnreached looks through the workspace for such packages, but only if the selection could be short of them.
func (s *Suite) findUnreached() []string {
	if !s.Go.Exists() || len(s.selectors) > 0 && s.has(s.selectors) {
		return nil
	}
	return s.Go.unreachedIn(s.Go.project.Tree, nil)
}
