package gobuild

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/stamp"
)

func TestAWorkerIsReusedOnlyIfItWillDo(t *testing.T) {
	project := &Project{Tree: scanned(t, map[string]string{"a": "", "b": ""})}
	both := project.Tree.Puzzles
	one, usual := both[:1], project.newJob(both, Options{})
	built := record{Variant: usual.variant(), Packages: importPaths(both), Stamps: both[0].Stamps}
	narrow := record{Variant: usual.variant(), Packages: importPaths(one)}

	if !built.serves(usual) || !built.serves(project.newJob(one, Options{})) {
		t.Error("a worker does not serve for its own packages")
	}
	if narrow.serves(usual) || built.serves(project.newJob(one, Options{Exact: true})) {
		t.Error("a worker serves with the wrong packages")
	}
	for _, options := range []Options{{Race: true}, {Profiler: true}, {Counter: true}, {Layout: 1}} {
		if built.serves(project.newJob(both, options)) {
			t.Errorf("the usual worker serves for %+v", options)
		}
	}
	rewrite(t, filepath.Join(both[0].Dir, "p.go"), "package p\n")
	if built.serves(usual) {
		t.Error("a worker serves after its source has changed")
	}
}

func TestAListingOutlastsOnlyEditsThatKeepTheImports(t *testing.T) {
	file := filepath.Join(t.TempDir(), "p.go")
	for edited, holds := range map[string]bool{
		"package p\nimport \"os\"\nvar x = 22\n":                     true,
		"package p\nimport \"fmt\"\nvar x = 1\n":                     false,
		"package p\nimport \"os\"\n//go:embed a.txt\nvar x string\n": false,
		"//go:build no\n\npackage p\nimport \"os\"\nvar x = 1\n":     false,
	} {
		rewrite(t, file, "package p\nimport \"os\"\nvar x = 1\n")
		l := newListing(graph{}, []stamp.Stamp{stamp.Take(stamp.Content, file)}, listing{})
		rewrite(t, file, edited)
		if l.holds() != holds {
			t.Errorf("after an edit to %q, holds is %v", edited, !holds)
		}
	}
}

func rewrite(t *testing.T, file, content string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}
