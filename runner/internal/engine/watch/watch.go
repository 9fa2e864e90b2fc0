// Package watch reruns something whenever a workspace's code, inputs or goldens change.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/puzzlerunner/runner/internal/store/settings"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// settleTime lets an editor finish a save, which can be a write, a rename and a formatter's second write.
const settleTime = 80 * time.Millisecond

// Loop calls run at once, and again after each change, until ctx ends. A change
// ends the context of the call in progress. Top is the folder to watch, which
// holds the workspace or is it.
func Loop(ctx context.Context, top string, ws *workspace.Workspace, run func(context.Context)) error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer events.Close()
	w := watcher{events, ws}
	if _, err := w.addTree(top); err != nil {
		return err
	}
	for ctx.Err() == nil && err == nil {
		call, cancel := context.WithCancel(ctx)
		done := make(chan struct{})
		go func() {
			defer close(done)
			run(call)
		}()
		err = w.awaitChange(ctx)
		cancel()
		<-done
	}
	return err
}

// A watcher watches folders, not files, so a file replaced by renaming is still seen.
type watcher struct {
	*fsnotify.Watcher
	ws *workspace.Workspace
}

// addTree watches a folder and all below it, and reports whether they hold a file that matters.
func (w watcher) addTree(top string) (matters bool, err error) {
	err = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // it has gone again, or cannot be read
			return nil //nolint:nilerr // neither ends the watch
		case !entry.IsDir():
			matters = matters || w.matters(path)
			return nil
		case path != top && skipped(entry.Name()):
			return fs.SkipDir
		}
		if err := w.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s: %w", path, err)
		}
		return nil
	})
	return matters, err
}

func skipped(name string) bool {
	return strings.HasPrefix(name, ".") || name == "node_modules" || name == "target"
}

// matters tells code, inputs and goldens from editors' scratch files and solvers' own output.
func (w watcher) matters(path string) bool {
	name := filepath.Base(path)
	if skipped(name) || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") {
		return false
	}
	for _, dir := range []string{workspace.InputsDir, workspace.GoldenDir} {
		if strings.HasPrefix(path, w.ws.Abs(dir)+string(filepath.Separator)) {
			return true
		}
	}
	return slices.Contains([]string{".go", ".s", ".mod", ".sum"}, filepath.Ext(name)) || name == settings.FileName
}

// awaitChange returns once something has changed and settled, or ctx has ended.
func (w watcher) awaitChange(ctx context.Context) error {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-settled:
			return nil
		case <-w.Errors: //nolint:errcheck // events were lost, so any may have mattered
			settled = time.After(settleTime)
		case event := <-w.Events:
			changed := event.Op != fsnotify.Chmod && w.matters(event.Name)
			if event.Has(fsnotify.Create) && !skipped(filepath.Base(event.Name)) {
				filled, err := w.addTree(event.Name)
				if err != nil {
					return err
				}
				changed = changed || filled
			}
			if changed {
				settled = time.After(settleTime)
			}
		}
	}
}
