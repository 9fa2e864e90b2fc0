package git_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/git"
)

// A repository is one that a test has made.
type repository struct {
	*testing.T
	dir string
}

// newFolder returns a folder that is no repository yet, and keeps the user's own settings from git.
func newFolder(t *testing.T) repository {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("it needs git")
	}
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "none"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	return repository{t, t.TempDir()}
}

func (r repository) git(args ...string) string {
	r.Helper()
	own := []string{"-C", r.dir, "-c", "user.name=test", "-c", "user.email=test@example.com"}
	out, err := exec.Command("git", append(own, args...)...).CombinedOutput()
	if err != nil {
		r.Fatalf("git %s: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (r repository) write(file, content string) {
	r.Helper()
	if err := disk.Write(filepath.Join(r.dir, file), content, disk.Public); err != nil {
		r.Fatal(err)
	}
}

// commit writes a file and commits the whole folder.
func (r repository) commit(file, content string) (id string) {
	r.Helper()
	r.write(file, content)
	r.git("init", "--quiet")
	r.git("add", "--all")
	r.git("commit", "--quiet", "--message", content)
	return r.git("rev-parse", "HEAD")
}

func TestHeadTellsAChangedTree(t *testing.T) {
	r := newFolder(t)
	want := r.commit("a", "one")
	if id, changed := git.Head(t.Context(), r.dir); id != want || changed != nil {
		t.Errorf("a clean tree gave %s, %v", id, changed)
	}
	r.write("a", "changed")
	r.write("b/é c", "new")
	_, changed := git.Head(t.Context(), filepath.Join(r.dir, "b"))
	if len(changed) != 2 || filepath.Base(changed[0]) != "a" || filepath.Base(changed[1]) != "é c" {
		t.Errorf("the changed files are %q", changed)
	}
}

func TestCommitsAreAlikeBackToTheLastChangeThatCounts(t *testing.T) {
	r := newFolder(t)
	r.commit("a", "one")
	code, prose := r.commit("a", "two"), r.commit("docs/b.md", "three")
	if got, want := git.Alike(t.Context(), r.dir, "*.md"), []string{prose, code}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIgnoreRulesAreKnownBeforeThereIsARepository(t *testing.T) {
	r := newFolder(t)
	r.write(".gitignore", ".*\n")
	if !git.WouldIgnore(t.Context(), r.dir, ".copy/go.mod") || git.WouldIgnore(t.Context(), r.dir, "go.mod") {
		t.Error("the rule was not followed")
	}
	if _, err := os.Stat(filepath.Join(r.dir, ".git")); err == nil {
		t.Error("asking made a repository")
	}
}

func TestTrackedTakesPathsLiterally(t *testing.T) {
	r := newFolder(t)
	r.write("a/x", "other")
	r.commit("[a]/é x", "one")
	r.write("[a]/untracked", "two")
	if got := git.Tracked(t.Context(), r.dir, []string{"[a]"}); !slices.Equal(got, []string{"[a]/é x"}) {
		t.Errorf("got %q", got)
	}
}

func TestLineageOrdersOnlyCommitsThatAreThere(t *testing.T) {
	r := newFolder(t)
	first, _, third := r.commit("a", "one"), r.commit("a", "two"), r.commit("a", "three")
	got := git.Lineage(t.Context(), r.dir, []string{third, "--all", strings.Repeat("1", 40), "", first, third})
	if want := []string{first, third}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACloneHoldsJustTheRevision(t *testing.T) {
	r := newFolder(t)
	outside := repository{t, t.TempDir()}
	outside.write("own", "the user's")
	if err := os.Symlink(filepath.Join(outside.dir, "own"), filepath.Join(r.dir, "link")); err != nil {
		t.Skip("it needs symbolic links")
	}
	first := r.commit("a", "one")
	r.commit("a", "two")

	copied := repository{t, t.TempDir()}
	clone := git.Clone(copied.dir)
	if err := clone.Fetch(t.Context(), r.dir); err != nil {
		t.Fatal(err)
	}
	for revision, want := range map[string]string{first: "one", "HEAD": "two"} {
		copied.write("left", "by a build")
		if err := clone.CheckOut(t.Context(), revision); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(filepath.Join(copied.dir, "a"))
		if string(got) != want || disk.Exists(filepath.Join(copied.dir, "left")) {
			t.Errorf("%s has %q in a, want %q and nothing of a build", revision, got, want)
		}
		// On Windows git may write a link as a plain file.
		if disk.SameFile(filepath.Join(copied.dir, "link"), filepath.Join(outside.dir, "own")) {
			t.Errorf("%s has a link that leads out", revision)
		}
	}
	if err := clone.CheckOut(t.Context(), "gone"); err == nil {
		t.Error("a revision that is not there was checked out")
	}
}

func TestACloneTakesItsRepositorysKindOfHash(t *testing.T) {
	for theirs, usual := range map[string]string{"sha1": "sha256", "sha256": "sha1"} {
		r := newFolder(t)
		t.Setenv("GIT_DEFAULT_HASH", theirs)
		r.commit("a", "one")
		t.Setenv("GIT_DEFAULT_HASH", usual)
		clone := git.Clone(filepath.Join(t.TempDir(), "new"))
		for range 2 {
			if err := errors.Join(clone.Fetch(t.Context(), r.dir), clone.CheckOut(t.Context(), "HEAD")); err != nil {
				t.Errorf("from a repository with %s: %v", theirs, err)
			}
		}
	}
}
