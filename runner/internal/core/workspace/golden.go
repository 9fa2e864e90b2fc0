package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const goldenExt = ".golden"

// GoldenPath returns the file that holds a part's answer on a case.
func GoldenPath(part, name string) string { return path.Join(GoldenDir, part, name+goldenExt) }

// Golden returns a part's accepted answer on a case, or nil if there is none.
func (w *Workspace) Golden(part, name string) (*string, error) {
	stored, err := w.Read(GoldenPath(part, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return new(text.Clean(stored)), nil
}

// Goldens returns the names of the cases for which a part has a golden.
func (w *Workspace) Goldens(part string) ([]string, error) {
	files, err := w.list(path.Join(GoldenDir, part))
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file, goldenExt); ok {
			names = append(names, name)
		}
	}
	return names, err
}

// SetGolden records a part's answer on a case, replacing any other.
func (w *Workspace) SetGolden(part, name, answer string) error {
	return w.writeGolden(disk.Write, GoldenPath(part, name), answer)
}

// AddGolden is like [Workspace.SetGolden], but fails with [fs.ErrExist] if there is one.
func (w *Workspace) AddGolden(part, name, answer string) error {
	return w.writeGolden(disk.Create, GoldenPath(part, name), answer)
}

func (w *Workspace) writeGolden(write func(path, content string, mode fs.FileMode) error, file, answer string) error {
	if err := w.OnDisk(); err != nil {
		return err
	}
	target := reach(w.Abs(file))
	if place, _ := w.locate(file); filepath.Ext(target) != goldenExt {
		return fmt.Errorf("%s is a link to %s, which is no golden, so an answer must not replace it; remove the link",
			file, cmp.Or(place, target))
	}
	return write(target, text.Clean(answer)+"\n", disk.Public)
}

// A partIndex holds the folders of golden/ by puzzle, which saves listing them all for each.
type partIndex struct {
	sync.Mutex
	byPuzzle map[string][]string
	modified time.Time // of golden/, when it was listed
	listed   time.Time
}

// goldenFolders returns those of a puzzle's parts that have a folder of goldens on disk.
func (w *Workspace) goldenFolders(puzzle string) []string {
	const tick = 20 * time.Millisecond // changes closer than this can leave a folder the same time
	info, err := os.Stat(w.Abs(GoldenDir))
	if w.Root == "" || err != nil {
		return nil
	}
	index := &w.parts
	index.Lock()
	defer index.Unlock()
	mayHaveChanged := !info.ModTime().Equal(index.modified) || index.listed.Sub(index.modified).Abs() < tick
	if mayHaveChanged || time.Since(index.listed) > time.Second {
		index.byPuzzle, index.modified, index.listed = map[string][]string{}, info.ModTime(), time.Now()
		entries, _ := os.ReadDir(w.Abs(GoldenDir)) // reading a golden reports any fault
		for _, entry := range entries {
			owner, _ := wire.SplitPart(strings.ToLower(entry.Name()))
			index.byPuzzle[owner] = append(index.byPuzzle[owner], entry.Name())
		}
	}
	return index.byPuzzle[strings.ToLower(puzzle)]
}

// PartsWithGoldens returns the names of the folders in golden/ that hold a golden, of those that are wanted.
func (w *Workspace) PartsWithGoldens(wanted func(name string) bool) []string {
	if w.OnDisk() != nil {
		return nil
	}
	var parts []string
	entries, _ := os.ReadDir(w.Abs(GoldenDir)) // reading a part's goldens reports any fault
	for _, entry := range entries {
		if !wanted(entry.Name()) || entry.Type().IsRegular() {
			continue
		}
		if names, _ := w.Goldens(entry.Name()); len(names) > 0 {
			parts = append(parts, entry.Name())
		}
	}
	return parts
}

// Record makes an answer a golden, unless it quotes a private input.
// One that differs, or cannot be read, is replaced only by force.
func (w *Workspace) Record(part, name, answer string, force bool) (verdict.Change, error) {
	if w.QuotesPrivate(part, name, answer) {
		if old, _ := w.Golden(part, name); old == nil || !verdict.Matches(answer, *old) {
			return verdict.Change{Part: part, Case: name, Action: verdict.Refused}, nil
		}
	}
	return w.RecordConfirmed(part, name, answer, force)
}

// RecordConfirmed is like [Workspace.Record] for an answer that the site has accepted, which is no quotation.
func (w *Workspace) RecordConfirmed(part, name, answer string, force bool) (verdict.Change, error) {
	change := verdict.Change{Part: part, Case: name, Action: verdict.Recorded, New: answer}
	change.Public = !w.mayBePrivate(part, name)
	old, err := w.Golden(part, name)
	if old == nil && err == nil {
		if err := w.AddGolden(part, name, answer); !errors.Is(err, fs.ErrExist) {
			return change, err
		}
		old, err = w.Golden(part, name) // another command was quicker
	}
	switch {
	case err != nil && !force:
		return change, fmt.Errorf("%w; or --force replaces it", err)
	case old == nil:
		change.Old = "(unreadable)"
	case verdict.Matches(answer, *old):
		change.Old, change.Action = *old, verdict.Unchanged
		return change, nil
	default:
		change.Old = *old
	}
	if !force {
		change.Action = verdict.Kept
		return change, nil
	}
	change.Action = verdict.Replaced
	return change, w.SetGolden(part, name, answer)
}

// RecordResult makes a result's answer, if it has one, the golden of the named case.
func (w *Workspace) RecordResult(result verdict.Result, name string, force bool) (change verdict.Change, err error) {
	change = verdict.Change{Part: result.Part.Name, Case: name, Action: verdict.NoAnswer}
	if result.Answered() {
		change, err = w.Record(result.Part.Name, name, result.Answer, force)
	}
	change.Result = &result
	return change, err
}

// mayBePrivate reports whether a part's case is private, or has its input on another computer.
func (w *Workspace) mayBePrivate(part, name string) bool {
	puzzle, _ := wire.SplitPart(part)
	c, _ := w.Case(puzzle, name) // one that cannot be found is taken for private
	return c == nil || c.IsPrivate()
}

// QuotesPrivate reports whether an answer on a case would publish private text as its golden.
// A program may be given all of a quest's inputs at once, so each private case of the puzzle counts.
func (w *Workspace) QuotesPrivate(part, name, answer string) bool {
	if !w.mayBePrivate(part, name) {
		return false
	}
	puzzle, _ := wire.SplitPart(part)
	cases, _ := w.Cases(puzzle) // what cannot be read was not given to a solver
	return slices.ContainsFunc(cases, func(c *Case) bool {
		if !c.IsPrivate() {
			return false
		}
		input, _ := c.Read()
		return verdict.Quotes(answer, input)
	})
}
