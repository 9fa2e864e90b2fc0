package workspace

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// CommittedInputs returns the files in which a repository would hold a case's input: public, or sealed.
func CommittedInputs(puzzle, name string) []string {
	return []string{path.Join(InputsDir, puzzle, name+inputExt), path.Join(InputsDir, puzzle, name+sealedExt)}
}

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

// WarnOfTrackedCopies warns of each file outside inputs/ that git tracks, and that has the text of a private one among
// some cases. Adopting and `accept --input` leave such an original where it is.
func (w *Workspace) WarnOfTrackedCopies(cases []*Case) {
	var private []*specimen
	for _, c := range cases {
		if c.Path() != "" && c.publicCopy() == "" {
			private = append(private, &specimen{ws: w, file: c.Path()})
		}
	}
	if private == nil {
		return
	}
	for _, file := range git.Tracked(context.Background(), w.Root, []string{"."}) {
		if top, _, _ := strings.Cut(file, "/"); top == InputsDir || top == GoldenDir {
			continue
		}
		tracked := &specimen{ws: w, file: file}
		if i := slices.IndexFunc(private, tracked.hasTextOf); i >= 0 {
			w.warn("git tracks %s, which holds the same text as the private %s; "+
				"run `git rm --cached %s`, and remove any commit that holds it",
				file, private[i].file, human.ShellWord(file))
		}
	}
}
