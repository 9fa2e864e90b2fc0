//go:build unix

package program

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(path, content string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600))
}

// copyOf arranges a copy of a folder as a new command would.
func copyOf(t *testing.T, root, home string, number int) *workCopy {
	t.Helper()
	tree, err := ListTree(root, disk.NewBounds(nil, nil))
	check(t, err, os.MkdirAll(home, 0o700))
	c := openCopy(tree, home, number)
	check(t, c.arrange(c.originals))
	return c
}

func places(t *testing.T) (root, home string) {
	t.Helper()
	return t.TempDir(), filepath.Join(t.TempDir(), "programs")
}

func TestAFileIsCopiedWithItsDateAndMode(t *testing.T) {
	root, home := places(t)
	original, old := filepath.Join(root, "a.c"), time.Unix(1e9, 0)
	check(t, write(original, "a"), os.Chtimes(original, old, old))
	c := copyOf(t, root, home, 1)
	want := func(when string, date time.Time, mode os.FileMode) {
		t.Helper()
		info, err := os.Stat(c.In("a.c"))
		if check(t, err); !info.ModTime().Equal(date) || info.Mode() != mode {
			t.Errorf("%s, it is %v of %v", when, info.Mode(), info.ModTime())
		}
	}
	want("at first", old, 0o600)

	later := old.Add(time.Hour)
	check(t, os.Chmod(c.In("a.c"), 0o700), os.Chtimes(c.In("a.c"), later, later), c.arrange(c.originals))
	want("after a run has touched it", old, 0o600)

	check(t, c.close(), os.Chmod(original, 0o700), os.Chtimes(original, later, later))
	c = copyOf(t, root, home, 1)
	want("after the user has touched it", later, 0o700)

	info, err := os.Stat(copyOf(t, root, home, cargoCopy).In("a.c"))
	if check(t, err); !info.ModTime().After(later) {
		t.Error("cargo would take an old file for one that it has compiled")
	}
}

func TestACopyHasEmptyFoldersAndPinnedVersions(t *testing.T) {
	root, home := places(t)
	for _, path := range disk.Under(root, "bin/.gitkeep", ".ruby-version", ".env") {
		check(t, write(path, ""))
	}
	c := copyOf(t, root, home, 1)
	for name, want := range map[string]bool{"bin": true, ".ruby-version": true, ".env": false} {
		if disk.Exists(c.In(name)) != want {
			t.Errorf("it has %s: %t", name, !want)
		}
	}
}

func TestARunIsGivenWhatItsBuildLeft(t *testing.T) {
	root, home := places(t)
	c, b := copyOf(t, root, home, 1), &build{Dir: t.TempDir()}
	check(t, write(c.In("lib/v1"), "one"), os.Symlink("lib", c.In("current")), os.Mkdir(c.In("logs"), 0o700))
	check(t, b.keepMade(c), b.seal(nil), os.RemoveAll(b.Dir), b.unseal(nil))
	check(t, c.arrange(c.originals.with(b.madeFor(c, []string{"sh"}), disk.Under(c.Dir, b.Folders...)...)))
	if !disk.Exists(c.In("current/v1")) || !disk.Exists(c.In("logs")) {
		t.Errorf("the build is kept as %+v", b)
	}
}

func TestNoInputIsWrittenThroughALinkThatABuildLeft(t *testing.T) {
	root, home := places(t)
	c, outside := copyOf(t, root, home, 1), t.TempDir()
	files := map[string]file{c.In("day1"): {from: outside, isLink: true}}
	check(t, c.arrange(c.originals.with(files)))
	files[c.In("day1/input.txt")] = file{text: "made up"}
	check(t, c.arrange(c.originals.with(files)))
	if disk.Exists(filepath.Join(outside, "input.txt")) || !disk.Exists(c.In("day1/input.txt")) {
		t.Error("the input is not in the copy")
	}
}

func TestACopyIsKnownByItsRealPath(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	check(t, os.Symlink(t.TempDir(), link))
	t.Setenv("HOME", link)
	t.Setenv("XDG_CACHE_HOME", link)
	h := NewHost(func() (*Tree, error) { return &Tree{Root: t.TempDir()}, nil }, catalog.Executable{})
	defer h.Close()
	check(t, h.open())
	c, release := h.take(anyCopy)
	defer release()
	if disk.Holds(link, c.Top) {
		t.Errorf("what cargo reads would not be found in %s", c.Top)
	}
	if got := (&Job{shownTop: "."}).ownPaths(c).Replace(c.In("a.rs") + " " + c.In("../lib")); got != "a.rs ../lib" {
		t.Errorf("its paths are shown as %s", got)
	}
}

func TestTheTemporaryFolderHasAShortPath(t *testing.T) {
	root, home := places(t)
	c := copyOf(t, root, home, 1)
	temp := strings.TrimPrefix(c.Env[0], "TMPDIR=")
	if !disk.SameFile(temp, c.Temp) || len(temp) > len(home) || !slices.Contains(c.Env, "XDG_CACHE_HOME="+temp) {
		t.Errorf("the variables are %q", c.Env)
	}
	if check(t, c.close()); disk.Exists(temp) {
		t.Error("the link is left")
	}
}

func TestARepositorysOwnLibrariesAreFoundInTheCopy(t *testing.T) {
	root, home := places(t)
	const site = ".venv/lib/python3.14/site-packages/"
	for name, content := range map[string]string{
		"lib/a.py": "", "src/b.py": "", "flat/c.py": "", "packages/grid/index.js": "",
		".venv/pyvenv.cfg": "", "node_modules/dep/index.js": "", "node_modules/@me/other/index.js": "",
		site + "b.pth":                    "import sys\n/elsewhere\n" + root + "/src\n",
		site + "__editable___c_finder.py": "MAPPING: dict[str, str] = {'flat': '" + root + "/flat'}\n",
	} {
		check(t, write(filepath.Join(root, name), content))
	}
	check(t, os.Symlink("../../packages/grid", filepath.Join(root, "node_modules/@me/grid")))
	t.Setenv("PYTHONPATH", root+"/lib:/opt/lib")
	c := copyOf(t, root, home, 1)

	want := "PYTHONPATH=" + strings.Join([]string{c.In("lib"), "/opt/lib", c.In("src"), c.Top}, ":")
	if !slices.Contains(c.Env, want) {
		t.Errorf("the variables are %q, want %q", c.Env, want)
	}
	if !disk.SameFile(c.In("node_modules/@me/grid"), c.In("packages/grid")) {
		t.Error("a package of the repository's own does not lead to the copy")
	}
	for _, name := range []string{"node_modules/dep", "node_modules/@me/other", ".venv"} {
		if !disk.SameFile(c.In(name), filepath.Join(root, name)) {
			t.Errorf("%s is not linked", name)
		}
	}
}

func TestABuildThatCannotTellCountsPackagesAndInputsOutside(t *testing.T) {
	tree := &Tree{Root: t.TempDir(), Packages: []string{"node_modules"}}
	outside, _ := filepath.EvalSymlinks(t.TempDir()) // it is there
	library, input := tree.Abs("node_modules/dep/index.js"), filepath.Join(outside, "day1.txt")
	check(t, write(library, "1"), write(input, "made up"), write(filepath.Join(outside, "k.h"), ""))
	before := tree.digestPackages()
	if check(t, write(library, "22")); tree.digestPackages() == before {
		t.Error("a change in an installed package goes unnoticed")
	}
	if got := (&reads{Files: stampsBelow(outside)}).inputs(); !slices.Equal(got, []string{input}) {
		t.Errorf("the inputs that it may hold are %q", got)
	}
}
