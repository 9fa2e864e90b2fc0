package gobuild

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// A cache is the folder that holds one workspace's index, records and workers.
// Any of it may be deleted at any time that no command is running.
type cache string

const (
	// cacheLayout names the folder of all caches. A release that reads them otherwise takes another.
	cacheLayout = "builds-1"
	indexName   = "index"
	recordExt   = ".record"
	workerName  = "worker.exe"

	// unusedFor is how long what has not been renewed is kept, as in the go command's own cache.
	unusedFor = 5 * 24 * time.Hour
)

// cacheFor returns the cache of the workspace at root: in the user's cache
// folder, or if that cannot be had, in the workspace's own state.
func cacheFor(root string) cache {
	if top, err := os.UserCacheDir(); err == nil {
		dir := filepath.Join(top, "puzzlerunner", cacheLayout, digest(root))
		if os.MkdirAll(dir, 0o700) == nil {
			return cache(dir)
		}
	}
	ws := workspace.Workspace{Root: root}
	_ = ws.Ignore(workspace.StateDir) // building reports a folder that cannot be written
	return cache(ws.Abs(workspace.StateDir + "/" + cacheLayout + "/" + digest(root)))
}

func (c cache) path(name string) string { return filepath.Join(string(c), name) }

// read decodes a file into a value, and reports whether it could.
func (c cache) read(name string, value any) bool {
	content, err := os.ReadFile(c.path(name))
	return err == nil && gob.NewDecoder(bytes.NewReader(content)).Decode(value) == nil
}

// write replaces a file whole. It waits for no disk and reports no failure, since a lost file costs only a build.
func (c cache) write(name string, value any) {
	var content bytes.Buffer
	temp := c.path(rand.Text())
	if gob.NewEncoder(&content).Encode(value) != nil || os.WriteFile(temp, content.Bytes(), 0o600) != nil || os.Rename(temp, c.path(name)) != nil {
		_ = os.Remove(temp)
	}
}

// hold keeps a worker's folder from being removed until the lock is closed. A
// bench starts its worker again and again, and a watch may rebuild meanwhile.
func hold(dir string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, "lock"))
	return lock, lock.RLock()
}

// newFolder makes and holds a folder for a worker.
func (c cache) newFolder(key string) (string, *flock.Flock, error) {
	dir := c.path(key + "-" + strings.ToLower(rand.Text()[:8]))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", nil, fmt.Errorf("cannot keep a build: %w", err)
	}
	lock, err := hold(dir)
	return dir, lock, err
}

// trim removes the earlier workers of a key, and whatever is old in any cache.
func (c cache) trim(key string) {
	isOld := func(entry os.DirEntry) bool {
		info, err := entry.Info()
		return err == nil && time.Since(info.ModTime()) > unusedFor
	}
	top := filepath.Dir(string(c))
	caches, _ := os.ReadDir(top) // what cannot be read or removed is left
	for _, other := range caches {
		dir := filepath.Join(top, other.Name())
		if dir != string(c) && !isOld(other) {
			continue
		}
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if isOld(entry) || dir == string(c) && strings.HasPrefix(entry.Name(), key+"-") {
				removeUnlessHeld(filepath.Join(dir, entry.Name()), entry.IsDir())
			}
		}
		_ = os.Remove(dir) // if it is empty now
	}
}

func removeUnlessHeld(path string, isFolder bool) {
	if isFolder {
		lock := flock.New(filepath.Join(path, "lock"), flock.SetFlag(os.O_RDWR))
		free, err := lock.TryLock()
		if errors.Is(err, fs.ErrNotExist) { // it is being made this moment, or was left empty
			_ = os.Remove(filepath.Join(path, workerName))
			return
		} else if !free {
			return
		}
		_ = os.Remove(filepath.Join(path, workerName)) // first, so that whoever holds it next finds it gone
		lock.Close()
	}
	_ = os.RemoveAll(path)
}

func digest(pieces ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", pieces))
	return hex.EncodeToString(sum[:8])
}
