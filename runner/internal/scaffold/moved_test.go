package scaffold

import (
	"maps"
	"strings"
	"testing"
)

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
	if _, err := transact(dir, func(c *change) error { return c.moveImports("z.test/old") }); err != nil {
		t.Fatal(err)
	}
	for file, content := range want {
		if got, _ := readIfThere(dir + "/" + file); got != content {
			t.Errorf("%s is\n%s\nwant\n%s", file, got, content)
		}
	}
}
