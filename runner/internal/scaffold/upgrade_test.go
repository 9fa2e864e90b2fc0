package scaffold

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

func TestAnEditIsWhatNeitherReleaseWrote(t *testing.T) {
	written := tree{"same": "a\n", "changed": "a", "removed": "a", "as-next": "a", "dropped": "a"}
	now := tree{"same": "a\r\n", "changed": "mine", "added": "mine", "as-next": "b"}
	next := tree{"same": "b", "changed": "b", "removed": "b", "as-next": "b"}
	got := stamp{sums: written.digests()}.edits(now.digests(), next.digests())
	if want := []string{"added", "changed", "removed"}; !slices.Equal(got, want) {
		t.Errorf("the edits are %q, want %q", got, want)
	}
}

func TestAFailedChangeLeavesTheModuleAsItWas(t *testing.T) {
	dir, failure := t.TempDir(), errors.New("it does not build")
	before := tree{"go.mod": "old", copyDir + "/a.go": "old"}
	if err := before.write(dir); err != nil {
		t.Fatal(err)
	}
	_, err := transact(dir, func(c *change) error {
		write := func() error { return errors.Join(c.write("go.mod", "new"), c.write("go.sum", "new")) }
		return errors.Join(c.swapCopy(release{files: tree{"b.go": "new"}}, ""),
			c.edit(write, "go.mod", "go.sum"), failure)
	})
	if after, _ := readDigests(dir); !errors.Is(err, failure) || !maps.Equal(after, before.digests()) {
		t.Errorf("after %v, it holds %q", err, slices.Sorted(maps.Keys(after)))
	}
}

func TestARequirementIsRaisedAndNeverLowered(t *testing.T) {
	parse := func(content string) *modfile.File {
		file, err := modfile.Parse("go.mod", []byte("module m\n"+content), nil)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	file := parse("go 1.21\nrequire (\na.org/old v1.0.0\na.org/new v1.9.0\na.org/own v1.0.0\n)")
	needs := parse("go 1.26\nrequire (\na.org/old v1.5.0\na.org/new v1.5.0\na.org/more v1.5.0\n)")
	r := release{replace: module.Version{Path: "./" + copyDir}, goMod: needs}
	if err := r.require(file); err != nil || file.Go.Version != "1.26" {
		t.Fatalf("it has Go %s, %v", file.Go.Version, err)
	}
	for name, want := range map[string]string{"old": "v1.5.0", "new": "v1.9.0", "own": "v1.0.0", "more": "v1.5.0"} {
		if got := required(file, "a.org/"+name); got != want {
			t.Errorf("%s is at %q, want %s", name, got, want)
		}
	}
}

func TestOnlyAFolderThatExistsNamesAClone(t *testing.T) {
	here, _ := os.Getwd()
	if r, err := linkTo(here); err != nil || !sameDir(r.replace.Path, "../../..") {
		t.Errorf("a folder in the clone gave %q, %v", r.replace, err)
	}
	for _, name := range []string{"gone", "scaffold.go"} {
		if r, err := linkTo(filepath.Join(here, name)); err == nil {
			t.Errorf("%s was taken for the clone in %s", name, r.replace)
		}
	}
}
