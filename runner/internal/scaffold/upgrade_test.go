package scaffold

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/puzzlerunner/runner/internal/base/disk"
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
		return errors.Join(c.renewCopy(release{files: tree{"b.go": "new"}}, true), c.add("new/file", "new"),
			c.write("go.mod", "new"), c.write("go.mod", "newer"), c.write("go.sum", "new"), failure)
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
	if r, err := namedRelease(t.Context(), here); err != nil || !disk.SameFile(r.replace.Path, "../../..") {
		t.Errorf("a folder in the clone gave %q, %v", r.replace, err)
	}
	for _, name := range []string{"gone", "scaffold.go"} {
		if r, err := namedRelease(t.Context(), filepath.Join(here, name)); err == nil {
			t.Errorf("%s was taken for the clone in %s", name, r.replace)
		}
	}
}

func TestAnUpgradeNeverGoesBackUnasked(t *testing.T) {
	const untagged = "v0.0.0-20250101000000-0123456789ab" // which sorts before the placeholder
	home := module.Version{Path: frameworkModule(), Version: "v1.2.0"}
	fork := module.Version{Path: "a.org/fork", Version: "v1.0.0"}
	for _, c := range []struct {
		had     dependency
		next    string
		refuses bool
	}{
		{dependency{version: "v1.1.0"}, "v1.1.0", false},
		{dependency{version: "v1.2.0"}, "v1.1.0", true},
		{dependency{version: placeholderVersion()}, untagged, false},
		{dependency{version: placeholderVersion(), replace: home}, "v1.1.0", true},
		{dependency{version: placeholderVersion(), replace: home}, "v1.3.0", false},
		{dependency{version: placeholderVersion(), replace: fork}, "v1.3.0", true},
	} {
		work := change{dir: t.TempDir()}
		if err := work.checkLater(c.had, release{version: c.next}); (err != nil) != c.refuses || work.Warnings != nil {
			t.Errorf("from %+v to %s: error %v, warnings %q", c.had, c.next, err, work.Warnings)
		}
	}
}

func TestARunnerFromACloneIsPublishedOnlyAtARelease(t *testing.T) {
	defer func(list string) { releaseList, carried = list, nil }(releaseList)
	releaseList, carried = "a.org/home v1.0.0\n", fstest.MapFS{}
	for version, want := range map[string]bool{"v1.0.0": true, "v1.0.0+dirty": false, "v1.1.0": false, "(devel)": false} {
		if isPublished(&debug.Module{Path: "a.org/home", Version: version}) != want {
			t.Errorf("at %s, it is published: %v", version, !want)
		}
	}
}

func TestOnlyTheModulesOwnImportsMove(t *testing.T) {
	const old = "package p\n\nimport (\n\t\"y.test/lib\"\n\t\"z.test/old/runner/puzzle\"\n)\n"
	moved := strings.Replace(old, "z.test/old", frameworkModule(), 1)
	sorted := "package p\n\nimport (\n\t\"" + frameworkModule() + "/runner/puzzle\"\n\t\"y.test/lib\"\n)\n"
	before := tree{
		"a.go": old, "broken/b.go": old + "func {", ownTemplate: old + "{{.Name}}", "notes.md": old,
		"vendor/c.go": old, ".hidden/d.go": old, "other/go.mod": "", "other/e.go": old,
		"alike.go": strings.Replace(old, "old", "older", 1),
	}
	want := maps.Clone(before)
	maps.Copy(want, tree{"a.go": sorted, "broken/b.go": moved + "func {", ownTemplate: moved + "{{.Name}}"})

	dir := t.TempDir()
	if err := before.write(dir); err != nil {
		t.Fatal(err)
	}
	move := func(c *change) error { return c.moveImports(dependency{path: "z.test/old"}) }
	if _, err := transact(dir, move); err != nil {
		t.Fatal(err)
	}
	for file, content := range want {
		if got, _ := readIfThere(dir + "/" + file); got != content {
			t.Errorf("%s is\n%s\nwant\n%s", file, got, content)
		}
	}
}
