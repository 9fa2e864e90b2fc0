package toolchain

import (
	"cmp"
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
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// Caches is what the tools keep between the builds of one repository.
// It is safe for concurrent use, but for the builds that [TakeTurns].
type Caches struct {
	Dir string

	planting sync.Mutex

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

// online lets a command download libraries by itself, to folders that are not the user's. Own is its entry's variables.
func (c *Caches) online(command Command, own []string) Command {
	home := filepath.Join(c.downloadsDir(), "cargo")
	_ = os.MkdirAll(c.downloadsDir(), 0o700) // the tool reports a folder that it cannot make
	if root, err := os.OpenRoot(c.downloadsDir()); err == nil {
		defer root.Close()
		settings := filepath.Join(cargoHome(), "config.toml")
		if exists(settings) && root.Mkdir("cargo", 0o700) == nil {
			_ = root.Symlink(settings, filepath.Join("cargo", "config.toml")) // they may name a mirror
		}
	}
	env := []string{"CARGO_HOME=" + home, "GOMODCACHE=" + filepath.Join(c.downloadsDir(), "go")}
	if g, err := findGo(context.Background(), c.Dir, nil); err == nil {
		env = append(env, g.sources()...)
	}
	command.Env = slices.Concat(command.Env, env, own)
	command.Write = append(slices.Clip(command.Write), c.downloadsDir())
	return command
}

// plant adds a seed to the standard library's cache, but for the packages that it has been given before.
func (c *Caches) plant(ctx context.Context, g goSetup, seed Seed) {
	c.planting.Lock()
	defer c.planting.Unlock()
	notes := cache.Cache{Dir: c.Dir}
	key := cache.Key(slices.Concat(g.settings(), []string{g["GOVERSION"]}, harmlessFlags(seed.Flags),
		harmlessEnv(seed.Env))...)
	var planted, missing []string
	notes.Get(key, &planted)
	for _, name := range append(seed.Imports, "runtime") {
		if isStandard(name) && !slices.Contains(planted, name) {
			missing = append(missing, name)
		}
	}
	seed.Go, seed.Imports = g.command(), missing
	if missing != nil && seed.Plant(ctx, c.standardDir()) == nil {
		notes.Put(key, append(planted, missing...))
	}
}

// linkStandard gives the standard library's entries to the Go cache of some name in a folder.
func (c *Caches) linkStandard(dir, name string) error {
	c.planting.Lock()
	defer c.planting.Unlock()
	entries, err := fs.Glob(os.DirFS(c.standardDir()), "*/*")
	if entries == nil {
		return err
	}
	outer, err := os.OpenRoot(dir) // a build may have left links in it
	if err != nil {
		return err
	}
	defer outer.Close()
	_ = outer.Mkdir(name, 0o700) // opening reports any fault
	root, err := outer.OpenRoot(name)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, entry := range entries {
		from := filepath.Join(c.standardDir(), entry)
		_ = root.Mkdir(filepath.Dir(entry), 0o700)
		if root.Symlink(from, entry) != nil { // it is there already, or the system allows no links
			err = cmp.Or(err, copyEntry(from, root))
		}
	}
	return err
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
