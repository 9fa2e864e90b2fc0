package watch

import (
	"context"
	"os"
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
	// pollTime bounds the wait for a change that brings no event: in a new folder, on a network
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
	for open := true; open; f.wake() {
		select {
		case _, open = <-f.watcher.Events:
		case _, open = <-f.watcher.Errors:
		}
	}
}

func (f *follower) wake() {
	select {
	case f.woken <- struct{}{}:
	default:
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

// listen asks for the events of the folders that the stamps are of, or in. Folders are watched,
// not files, so that a file replaced by renaming is still seen. What is not there yet is left to polling.
func (f *follower) listen() {
	if f.watcher == nil {
		return
	}
	folders := map[string]bool{}
	for _, s := range f.stamps {
		path, err := filepath.EvalSymlinks(s.Path)
		if s.Kind == stamp.Content || s.Kind == stamp.Identity {
			path = filepath.Dir(path)
		}
		if err == nil && !folders[path] {
			folders[path] = true
			_ = f.watcher.Add(path) // polling covers one that cannot be watched
		}
	}
	f.wake() // for what changed before they were watched
}
