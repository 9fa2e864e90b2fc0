package cache

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

// must returns a function that takes a folder, which is closed when the test ends.
func must(t *testing.T) func(*Folder, error) *Folder {
	return func(f *Folder, err error) *Folder {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(f.Close)
		return f
	}
}

// age makes all that is in a cache look as if it was last used some time ago.
func age(t *testing.T, c Cache, by time.Duration) {
	t.Helper()
	files, _ := filepath.Glob(c.path("*"))
	for _, file := range files {
		if err := os.Chtimes(file, time.Time{}, time.Now().Add(-by)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAKeyTellsWhereItsPiecesEnd(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") || Key("a") == Key("a", "") {
		t.Error("different pieces have one key")
	}
}

func TestTrimKeepsWhatIsHeldOrWasUsed(t *testing.T) {
	c, held := Cache{t.TempDir()}, must(t)
	c.Put("read", 1)
	c.Put("unread", 2)
	busy, found, unused := held(c.Own("busy")), held(c.New("found")), held(c.New("unused"))
	found.Close()
	unused.Close()
	age(t, c, unusedFor+time.Hour)

	var n int
	if !c.Get("read", &n) || n != 1 {
		t.Fatalf("the value came back as %d", n)
	}
	c.Find(found.Name).Close()
	c.Trim()
	if got, want := c.names(), []string{busy.Name, found.Name, "read", "trimmed"}; !slices.Equal(got, want) {
		t.Errorf("the cache has %v, want %v", got, want)
	}
}

func TestTrimRemovesTheCachesOfEarlierReleasesOnceTheyAreOld(t *testing.T) {
	top := Cache{t.TempDir()}
	create := func(names ...string) {
		for _, name := range names {
			if err := os.Mkdir(top.path(name), 0o700); err != nil {
				t.Fatal(err)
			}
		}
	}
	create("programs-1", "accounts")
	age(t, top, unusedFor+time.Hour)
	create("builds-1", layout)
	Cache{top.path(layout)}.Trim()
	if got, want := top.names(), []string{"accounts", "builds-1", layout}; !slices.Equal(got, want) {
		t.Errorf("there are %v, want %v", got, want)
	}
}

func TestAFolderHasOneOwnerAndASteadyPlace(t *testing.T) {
	c, held := Cache{t.TempDir()}, must(t)
	first, second := held(c.Own("k")), held(c.Own("k"))
	first.Close()
	if again := held(c.Own("k")); second.Dir == first.Dir || again.Dir != first.Dir {
		t.Errorf("the folders were %s, %s and then %s", first.Name, second.Name, again.Name)
	}
}

func TestDropSparesHoldersAndOtherKeys(t *testing.T) {
	c, held := Cache{t.TempDir()}, must(t)
	earlier, current, other := held(c.New("k")), held(c.New("k")), held(c.New("l"))
	earlier.Close()
	other.Close()
	c.Drop("k")
	if c.Find(earlier.Name) != nil || !current.exists() || !other.exists() {
		t.Errorf("the cache has %v", c.names())
	}
}

func TestAFilledFolderIsWholeOrAbsent(t *testing.T) {
	c, failure := Cache{t.TempDir()}, errors.New("no room")
	write := func(draft string) error { return os.WriteFile(filepath.Join(draft, "file"), nil, 0o600) }
	_, err := c.Fill("k", func(draft string) error { return errors.Join(write(draft), failure) })
	if !errors.Is(err, failure) || !slices.Equal(c.names(), []string{"trimmed"}) {
		t.Fatalf("a failure gave %v, and left %v", err, c.names())
	}

	var commands sync.WaitGroup
	for range 8 {
		commands.Go(func() {
			for range 20 {
				f, err := c.Fill("k", write)
				if err == nil {
					_, err = os.Stat(filepath.Join(f.Dir, "file"))
					f.Discard()
				}
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	commands.Wait()
}
