package cache

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// lockExt ends the name of a folder's lock. That stands beside the folder, out of the way of what runs in it.
const lockExt = ".lock"

// Folder is an entry that is held: nothing removes it until it is closed.
type Folder struct {
	Name string // by which [Cache.Find] has it again
	Dir  string

	cache  Cache
	lock   *flock.Flock
	marked bool // by [Folder.DropIfKilled]
}

// Cache returns the cache that the folder is in.
func (f *Folder) Cache() Cache { return f.cache }

// Close lets go of the folder.
func (f *Folder) Close() {
	if f.marked {
		_ = os.Remove(f.cache.mark(f.Name)) // at worst the folder is removed, and made again
	}
	f.lock.Close()
}

// Discard closes the folder, and removes it unless another holds it too.
func (f *Folder) Discard() {
	f.Close()
	f.cache.remove(f.Name)
}

// Find holds the folder of a name, along with any other holder. It returns nil if there is none.
func (c Cache) Find(name string) *Folder {
	f, err := c.hold(name, share)
	if err != nil {
		return nil
	}
	if !f.exists() {
		f.Discard()
		return nil
	}
	return f
}

// Fill holds the folder of a key, along with any other holder. If there is
// none, fill makes its content in a draft, so that it is there whole or not at all.
func (c Cache) Fill(key string, fill func(draft string) error) (*Folder, error) {
	f, err := c.hold(key, share)
	if err != nil || f.exists() {
		return f, err
	}
	draft, err := c.New("draft")
	if err == nil {
		defer draft.Discard()
		err = fill(draft.Dir)
	}
	if err == nil && !f.exists() { // Windows would wait for it to go
		err = disk.Rename(draft.Dir, f.Dir)
	}
	if err != nil && !f.exists() { // another command may have been quicker
		f.Discard()
		return nil, err
	}
	return f, nil
}

// Own holds a folder of a key for the caller alone, as its last owner left it.
// It is the same folder every time, unless that one is held: then it is a second, and so on.
func (c Cache) Own(key string) (*Folder, error) {
	for n := 1; ; n++ {
		f, err := c.hold(key+"-"+strconv.Itoa(n), (*flock.Flock).TryLock)
		if err != nil {
			return nil, err
		} else if f != nil {
			return f.create()
		}
	}
}

// New holds an empty folder of a key, beside the key's earlier ones, which may still be in use.
func (c Cache) New(key string) (*Folder, error) {
	f, err := c.hold(unique(key), share)
	if err != nil {
		return nil, err
	}
	return f.create()
}

// Drop removes those folders from [Cache.New] or [Cache.Own] for a key that nobody holds.
func (c Cache) Drop(key string) {
	for _, name := range c.names() {
		if strings.HasPrefix(name, key+"-") {
			c.remove(name)
		}
	}
}

func (f *Folder) exists() bool {
	_, err := os.Stat(f.Dir)
	return err == nil
}

func (f *Folder) create() (*Folder, error) {
	if err := os.MkdirAll(f.Dir, 0o700); err != nil {
		f.Close()
		return nil, fmt.Errorf("cannot use the cache: %w", err)
	}
	f.cache.Trim()
	return f, nil
}

func share(lock *flock.Flock) (bool, error) { return true, lock.RLock() }

// hold takes the lock of a name in some way. It returns nil if that way did not get it.
func (c Cache) hold(name string, take func(*flock.Flock) (bool, error)) (*Folder, error) {
	for {
		lock := flock.New(c.path(name + lockExt))
		if taken, err := disk.Patiently(func() (bool, error) { return take(lock) }); err != nil {
			return nil, fmt.Errorf("cannot use the cache: %w", err)
		} else if !taken {
			return nil, nil
		}
		if !wasRemoved(lock) {
			markUsed(lock.Path())
			return &Folder{Name: name, Dir: c.path(name), cache: c, lock: lock}, nil
		}
		lock.Close()
	}
}

// wasRemoved reports whether a lock's file went, with its entry, while the lock was being taken.
func wasRemoved(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return true
	}
	named, err := os.Stat(lock.Path())
	return err != nil || !os.SameFile(held, named)
}

// remove removes an entry unless it is held. What cannot be removed is left for a later trim.
func (c Cache) remove(name string) {
	f, _ := c.hold(name, (*flock.Flock).TryLock)
	if f == nil {
		return
	}
	trash := c.path(unique("trash"))
	_ = disk.Rename(f.Dir, trash) // so that half of a folder is never taken for the whole
	_ = os.Remove(c.mark(name))
	err := os.Remove(f.lock.Path())
	f.Close()
	if err != nil {
		_ = os.Remove(f.lock.Path()) // Windows removes only a file that nobody has open
	}
	_ = disk.RemoveAll(trash)
}
