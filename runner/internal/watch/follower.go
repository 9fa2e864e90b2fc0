package watch

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/puzzlerunner/runner/internal/base/stamp"
)

const (
	// settleTime gathers the events of one save. It can be short, since a later write only starts the build again.
	settleTime = 3 * time.Millisecond
	// refillTime is the wait for a file that is gone or empty, as some editors leave it in the middle of a save.
	refillTime = 80 * time.Millisecond
	// pollTime bounds the wait for a change that brings no event: on a network
	// drive, past the system's limit on watches, or when a link is turned elsewhere.
	pollTime = 500 * time.Millisecond
)

// A follower waits for stamps to stop holding.
type follower struct {
	stamps  []stamp.Stamp
	watcher *fsnotify.Watcher // nil if the system grants none
	woken   chan struct{}
}

func newFollower() *follower {
	f := &follower{woken: make(chan struct{}, 1)}
	if watcher, err := fsnotify.NewWatcher(); err == nil {
		f.watcher = watcher
		go f.relay()
	}
	return f
}

// relay turns any number of events into one wake-up. An error means that some were lost.
func (f *follower) relay() {
	for open := true; open; {
		select {
		case _, open = <-f.watcher.Events:
		case _, open = <-f.watcher.Errors:
		}
		select {
		case f.woken <- struct{}{}:
		default:
		}
	}
}

func (f *follower) close() {
	if f.watcher != nil {
		f.watcher.Close()
	}
}

// during does some work, and stops it at a change that matters. It reports whether there was none.
func (f *follower) during(ctx context.Context, work func(context.Context), matters func([]stamp.Stamp) bool) bool {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	defer func() { cancel(); <-done }()
	go func() {
		defer close(done)
		work(ctx)
	}()
	f.listen()
	for {
		changed := f.await(ctx, done)
		if ctx.Err() != nil || len(changed) > 0 && matters(changed) {
			return false
		} else if len(changed) == 0 {
			return true
		}
	}
}

// await returns the stamps that stop holding, and renews them. It returns none
// if ctx ends, or if done is closed and all still hold.
func (f *follower) await(ctx context.Context, done <-chan struct{}) []stamp.Stamp {
	pause := func(d time.Duration, wake <-chan struct{}) (over bool) {
		select {
		case <-ctx.Done():
			return true
		case <-done:
			return true
		case <-wake:
		case <-time.After(d):
		}
		return false
	}
	for {
		over := pause(pollTime, f.woken) || pause(settleTime, nil)
		if !over && slices.ContainsFunc(f.stamps, isHalfSaved) {
			over = pause(refillTime, nil)
		}
		if changed := f.renew(); over || len(changed) > 0 {
			return changed
		}
	}
}

func isHalfSaved(s stamp.Stamp) bool {
	if s.Kind != stamp.Content || s.Holds() {
		return false
	}
	info, err := os.Stat(s.Path)
	return err != nil || info.Size() == 0
}

// renew brings the stamps up to date, and returns those that were not.
func (f *follower) renew() (changed []stamp.Stamp) {
	for i, s := range f.stamps {
		if !s.Holds() {
			f.stamps[i] = s.Renewed()
			changed = append(changed, s)
		}
	}
	return changed
}

// listen asks for the events of the folders in which the stamps could change.
// Folders are watched, not files, so that a file replaced by renaming is still seen.
func (f *follower) listen() {
	if f.watcher == nil {
		return
	}
	named, resolved := map[string]bool{}, map[string]bool{}
	for _, s := range f.stamps {
		for _, dir := range foldersOf(s) {
			named[dir] = true
		}
	}
	for dir := range named {
		resolved[nearestReal(dir)] = true
	}
	for _, dir := range f.watcher.WatchList() {
		if !resolved[dir] {
			_ = f.watcher.Remove(dir) // it may have gone
		}
	}
	for dir := range resolved {
		_ = f.watcher.Add(dir) // polling covers one that cannot be watched
	}
	select {
	case f.woken <- struct{}{}: // for what changed before they were watched
	default:
	}
}

// foldersOf returns the folders whose events could bear on a stamp.
func foldersOf(s stamp.Stamp) []string {
	switch s.Kind {
	case stamp.Sources, stamp.Folders:
		return []string{s.Path}
	case stamp.Matches:
		dirs := []string{s.Path}
		for pattern := s.Pattern; pattern != path.Dir(pattern); pattern = path.Dir(pattern) {
			matches, _ := fs.Glob(os.DirFS(s.Path), pattern) // a malformed pattern matches nothing
			for _, match := range matches {
				if info, err := os.Stat(filepath.Join(s.Path, match)); err == nil && info.IsDir() {
					dirs = append(dirs, filepath.Join(s.Path, match))
				}
			}
		}
		return dirs
	case stamp.Content:
		info, err := os.Lstat(s.Path)
		if err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return []string{filepath.Dir(s.Path), filepath.Dir(nearestReal(s.Path))}
		} else if err == nil || !slices.Contains([]string{"go.work", "go.mod"}, filepath.Base(s.Path)) {
			return []string{filepath.Dir(s.Path)}
		}
	case stamp.Identity:
	}
	return nil // the go command, and what it looks for in every folder above, are left to polling
}

// nearestReal returns what a path leads to, or else its nearest ancestor that is there.
func nearestReal(name string) string {
	for ; name != filepath.Dir(name); name = filepath.Dir(name) {
		if resolved, err := filepath.EvalSymlinks(name); err == nil {
			return resolved
		}
	}
	return name
}

// distinct returns some stamps without repeats.
func distinct(stamps []stamp.Stamp) (unique []stamp.Stamp) {
	seen := map[stamp.Stamp]bool{}
	for _, s := range stamps {
		if !seen[s] {
			seen[s] = true
			unique = append(unique, s)
		}
	}
	return unique
}
