package workspace

import (
	"os"
	"path"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// A golden may come before its solver, as when a year is fetched and then written day by day. A file beside
// it says so, which tells such a part from one that has lost its solver.

const (
	awaitedFile = ".awaited"
	awaitedText = "These goldens came before their solver. Its first answer removes this file.\n"
)

func awaitedPath(part string) string { return path.Join(GoldenDir, part, awaitedFile) }

// Await notes that a part has yet to get a solver, unless it has goldens from before.
func (w *Workspace) Await(part string) error {
	if names, err := w.Goldens(part); len(names) > 0 || err != nil || w.IsAwaited(part) {
		return err
	}
	return disk.Write(w.Abs(awaitedPath(part)), awaitedText, disk.Public)
}

// IsAwaited reports whether a part's goldens came before its solver, which has not answered since.
func (w *Workspace) IsAwaited(part string) bool { return w.exists(awaitedPath(part)) }

// StopAwaiting notes that a part's solver has answered.
func (w *Workspace) StopAwaiting(part string) {
	if w.OnDisk() == nil {
		_ = os.Remove(w.Abs(awaitedPath(part))) // few parts were awaited, and a read-only workspace must still run
	}
}
