package workspace

import (
	"context"
	"fmt"
	"path"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Tracked returns a message for each private file of the puzzles that git
// tracks. No ignore rule holds for such a file, so the next commit has its text.
func (w *Workspace) Tracked(puzzles ...*catalog.Puzzle) []string {
	var folders, messages []string
	for _, puzzle := range puzzles {
		if folder, here := w.PrivateFolder(puzzle.Name); here {
			folders = append(folders, folder)
		}
	}
	if len(folders) == 0 {
		return nil
	}
	for _, file := range git.Tracked(context.Background(), w.Root, folders) {
		if !strings.HasPrefix(path.Base(file), ".") {
			messages = append(messages, fmt.Sprintf("%s is private, but git tracks it; "+
				"run `git rm --cached %s`, and remove any commit that holds it", file, human.ShellWord(file)))
		}
	}
	return messages
}

// WarnOfTracked passes the messages of [Workspace.Tracked] to [Workspace.Warn].
func (w *Workspace) WarnOfTracked(puzzles ...*catalog.Puzzle) {
	for _, message := range w.Tracked(puzzles...) {
		w.warn("%s", message)
	}
}
