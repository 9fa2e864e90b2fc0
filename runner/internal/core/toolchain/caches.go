package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
)

// Caches is what the tools keep between the builds of one repository.
// It is safe for concurrent use, but for the builds of cargo, which must take turns.
type Caches struct {
	Dir string

	standardLock sync.Mutex

	mu           sync.Mutex
	privateSince time.Time
	libraries    map[string]bool // the hashes in the names of what cargo has made of downloaded crates
}

// Builds may write in these two folders. Only the runner writes in the others.
func (c *Caches) compiledDir() string  { return filepath.Join(c.Dir, "compiled") }
func (c *Caches) downloadsDir() string { return filepath.Join(c.Dir, "downloads") }

// standardDir is a Go cache that holds only the standard library. Other caches have links to its entries.
func (c *Caches) standardDir() string { return filepath.Join(c.Dir, "standard") }

// cached gives a command the caches that builds share.
func (c *Caches) cached(command Command) (Command, error) {
	if err := os.MkdirAll(c.compiledDir(), 0o700); err != nil {
		return command, err
	}
	_ = c.linkStandard(c.compiledDir(), "go") // the build is then only slower
	command.Read = append(slices.Clip(command.Read), c.standardDir())
	command.Write = append(slices.Clip(command.Write), c.compiledDir())
	return command.with("GOCACHE=" + filepath.Join(c.compiledDir(), "go")), nil
}

// runCached runs a command of a build with those caches.
func (c *Caches) runCached(b Build, command Command) (string, error) {
	command, err := c.cached(command)
	if err != nil {
		return "", err
	}
	return b.Run(command)
}

// online lets a command download libraries by itself, to folders that are not the user's. Own is its entry's variables.
func (c *Caches) online(ctx context.Context, command Command, own []string) Command {
	if root, err := openRoot(c.downloadsDir()); err == nil { // or else the tool reports it
		defer root.Close()
		settings := filepath.Join(cargoHome(), "config.toml")
		if disk.Exists(settings) && root.Mkdir("cargo", 0o700) == nil {
			_ = root.Symlink(settings, filepath.Join("cargo", "config.toml")) // they may name a mirror
		}
	}
	folders := []string{
		"CARGO_HOME=" + filepath.Join(c.downloadsDir(), "cargo"), "GOMODCACHE=" + filepath.Join(c.downloadsDir(), "go"),
	}
	command.Env = slices.Concat(command.Env, folders, goSources(ctx, c.Dir), own)
	command.Write = append(slices.Clip(command.Write), c.downloadsDir())
	return command
}

// openRoot makes a folder if need be, and opens it such that no link which a build has left in it leads out.
func openRoot(dir string) (*os.Root, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	return os.OpenRoot(dir)
}

// NotePrivate says that a build, which started at some moment, may have read private text.
func (c *Caches) NotePrivate(start time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.privateSince.IsZero() || start.Before(c.privateSince) {
		c.privateSince = start
	}
}

// RemovePrivate removes all that has been compiled since the first such
// build started, but for downloaded crates. No build may be going on.
func (c *Caches) RemovePrivate() error {
	if c.privateSince.IsZero() {
		return nil
	}
	const coarsestClock = 2 * time.Second // of a file system
	since := c.privateSince.Add(-coarsestClock)
	err := filepath.WalkDir(c.compiledDir(), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		below, _ := filepath.Rel(c.compiledDir(), path) // it lies in it
		if c.isLibrary(below) || !(stamp.Stamp{Path: path}).ChangedSince(since) {
			return nil
		}
		return disk.RemoveAll(path)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
