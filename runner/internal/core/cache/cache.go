// Package cache keeps what can be made again: workers, checkouts, and the copies that programs run in.
//
// An entry is a small value or a folder, under a key that is a digest of all that it follows from.
// A lock holds a folder while it is in use, and one rule trims every entry. The whole cache may be
// deleted at any time that no command is running.
package cache

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// layout names the cache's folder. A release that reads its entries otherwise takes another.
const layout = "cache-1"

// formerLayouts are the folders that earlier releases have left beside it. They may hold private inputs.
var formerLayouts = []string{"builds-1", "programs-1", "revisions-1"}

// As in the go command's own cache, the times are coarse, so that most commands write nothing.
const (
	unusedFor    = 5 * 24 * time.Hour // after which an entry is removed
	trimInterval = 24 * time.Hour
	useInterval  = time.Hour // between two notes that an entry was used
)

// Key returns the digest of some pieces. An entry's first piece says what kind of thing it is.
func Key(pieces ...string) string {
	sum := sha256.New()
	for _, piece := range pieces {
		fmt.Fprintf(sum, "%d:%s", len(piece), piece)
	}
	return hex.EncodeToString(sum.Sum(nil)[:10])
}

// Cache is a folder of entries. Any number of commands may use it at once.
type Cache struct{ Dir string }

// User returns the cache in the user's cache folder.
func User() (Cache, error) {
	c, err := userCache()
	if err != nil {
		return c, err
	}
	return c, os.MkdirAll(c.Dir, 0o700)
}

func userCache() (Cache, error) {
	top, err := os.UserCacheDir()
	return Cache{filepath.Join(top, "puzzlerunner", layout)}, err
}

// For returns the user's cache or, if that cannot be had, one in the state of the workspace at root.
func For(root string) Cache {
	if c, err := User(); err == nil {
		return c
	}
	ws := workspace.Workspace{Root: root}
	c := Cache{ws.Abs(workspace.StateDir + "/" + layout)}
	// Making a folder in it reports a cache that cannot be written.
	_ = errors.Join(ws.Ignore(workspace.StateDir), os.MkdirAll(c.Dir, 0o700))
	return c
}

func (c Cache) path(name string) string { return filepath.Join(c.Dir, name) }

// Get decodes the value under a key into a pointer, and reports whether it could.
func (c Cache) Get(key string, value any) bool {
	content, err := os.ReadFile(c.path(key))
	if err != nil {
		return false
	}
	markUsed(c.path(key))
	return gob.NewDecoder(bytes.NewReader(content)).Decode(value) == nil
}

// Has reports whether there is an entry under a key, which does not count as using it.
func (c Cache) Has(key string) bool {
	_, exists := ageOf(c.path(key))
	return exists
}

// Put replaces the value under a key, whole. It waits for no disk and reports
// no failure, since a lost value costs only making it again.
func (c Cache) Put(key string, value any) {
	var content bytes.Buffer
	if gob.NewEncoder(&content).Encode(value) != nil {
		return
	}
	draft := c.path(unique("draft"))
	if os.WriteFile(draft, content.Bytes(), 0o600) != nil || disk.Rename(draft, c.path(key)) != nil {
		_ = os.Remove(draft)
	}
}

// Trim removes the entries that have long gone unused, and that nobody holds.
// Making a folder calls it. It looks at most once a day.
func (c Cache) Trim() {
	note := c.path("trimmed")
	if age, ok := ageOf(note); ok && age < trimInterval {
		return
	}
	_ = os.WriteFile(note, []byte(time.Now().Format(time.RFC3339)), 0o600) // without it, the next command looks again
	for _, name := range c.names() {
		age, ok := ageOf(c.path(name + lockExt)) // which records the use of a folder
		if !ok {
			age, _ = ageOf(c.path(name))
		}
		if age > unusedFor {
			c.remove(name)
		}
	}
	for _, former := range formerLayouts {
		dir := filepath.Join(c.Dir, "..", former)
		if age, _ := ageOf(dir); age > unusedFor && filepath.Base(c.Dir) == layout {
			_ = disk.RemoveAll(dir) // or else the next trim tries again
		}
	}
}

// names returns the name of each entry, and of whatever a command that was killed has left.
func (c Cache) names() []string {
	files, _ := os.ReadDir(c.Dir) // what cannot be listed is left
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), lockExt)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// unique returns a name that starts with a prefix and a hyphen, and that nothing else has.
func unique(prefix string) string { return prefix + "-" + strings.ToLower(rand.Text()[:10]) }

func ageOf(path string) (age time.Duration, exists bool) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, false
	}
	return time.Since(info.ModTime()), true
}

func markUsed(path string) {
	if age, _ := ageOf(path); age > useInterval {
		_ = os.Chtimes(path, time.Time{}, time.Now()) // at worst it is trimmed, and made again
	}
}
