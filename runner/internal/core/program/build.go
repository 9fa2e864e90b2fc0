package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// doneMark is the file that says that a build's folder is whole.
const doneMark = ".built"

// A building is one build of a program.
type building struct {
	Task
	copy      *Copy
	name      string // tells it from the other builds of this copy, whichever files it is taken to depend on
	args, env []string
	edits     map[string]string // that hold while it builds
	out       string            // the folder that keeps what it makes
	product   string            // the file in the copy that its command starts, if it is not told of out
}

// ensure builds, unless that has been done or has failed already.
func (b building) ensure() error {
	defer b.copy.claims.claim(map[string]bool{b.out: true})()
	if earlier, tried := b.copy.tried.Load(b.out); tried {
		err, _ := earlier.(error)
		return err
	}
	b.copy.tried.Store(b.out, nil) // which keeps it from being dropped
	// A trial's build was made of the same files, before it was known which of them matter.
	earlier, _ := b.copy.outs.Swap(b.name, b.out)
	if trial, ok := earlier.(string); ok && !exists(b.out) && !b.Uses("{out}") &&
		exists(filepath.Join(trial, doneMark)) {
		_ = os.Rename(trial, b.out) // failing that, it is built again
		b.copy.tried.Delete(trial)
	}
	if exists(filepath.Join(b.out, doneMark)) {
		return nil
	}
	err := b.run()
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		b.copy.tried.Delete(b.out)
	} else {
		b.copy.tried.Store(b.out, err)
	}
	return err
}

func (b building) run() error {
	// Builds that write among the sources could overwrite each other's work, so they take turns.
	told := b.Uses("{exe}", "{out}")
	claimed := map[string]bool{".": !told, b.folder(): len(b.edits) > 0}
	for file := range b.edits {
		claimed[file], claimed[filepath.Dir(file)] = true, true
	}
	defer b.copy.claims.claim(claimed)()

	for file, content := range b.edits {
		restore, err := place(file, content)
		if err != nil {
			return err
		}
		defer restore()
	}
	b.dropOlder()
	if err := errors.Join(os.RemoveAll(b.out), os.MkdirAll(b.out, 0o700)); err != nil {
		return err
	}
	if err := b.Run(b.args, b.copy.Top, b.env); err != nil {
		return err
	}
	if !told {
		if made, err := b.keepProduct(); !made || err != nil {
			return err // what it made is swept away, so the next command builds again
		}
	}
	return os.WriteFile(filepath.Join(b.out, doneMark), nil, 0o600)
}

// folder returns the folder of the copy that holds the program's source.
func (b building) folder() string {
	source := b.copy.In(b.Source)
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		return source
	}
	return filepath.Dir(source)
}

// keepProduct takes the executable out of the copy, and reports whether the build made one there.
func (b building) keepProduct() (bool, error) {
	below, _ := filepath.Rel(b.copy.Top, b.product) // without a product it is not local
	state, isOriginal := b.copy.index[filepath.ToSlash(below)]
	if !filepath.IsLocal(below) || !exists(b.product) || isOriginal && state.Copy.Holds() {
		return false, nil
	}
	return true, copyFile(b.product, executable(b.out))
}

// dropOlder removes this recipe's builds that the command has no use for, but for the last, which an undo may
// want again.
func (b building) dropOlder() {
	const cases = 16 // as many inputs as a day may well have
	recipe, kept := filepath.Dir(b.out), 1
	if b.CompiledIn {
		kept = cases
	}
	entries, _ := os.ReadDir(recipe) // what cannot be read or removed is left
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		_, wanted := b.copy.tried.Load(filepath.Join(recipe, entry.Name()))
		return wanted
	})
	made := func(entry os.DirEntry) (when time.Time) {
		if info, err := entry.Info(); err == nil {
			return info.ModTime()
		}
		return when
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return made(b).Compare(made(a)) })
	for _, entry := range entries[min(kept, len(entries)):] {
		_ = os.RemoveAll(filepath.Join(recipe, entry.Name()))
	}
}
