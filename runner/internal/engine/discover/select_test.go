package discover

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func parsed(t *testing.T, name, body string) (Package, bool) {
	path := filepath.Join(t.TempDir(), "p.go")
	if err := os.WriteFile(path, []byte("package p\nimport \""+Framework()+"/puzzle\"\n"+body), 0o666); err != nil {
		t.Fatal(err)
	}
	pkg := Package{ImportPath: name}
	return pkg, pkg.read([]string{path})
}

func TestABuildTakesOnlyThePackagesThatItNeeds(t *testing.T) {
	var packages []Package
	for name, body := range map[string]string{
		"a":      `const n = "a"; func init() { puzzle.Register(n+"-part1", f); puzzle.Describe(n, puzzle.About{Year: 2020, Day: 2}) }`,
		"b":      `func init() { puzzle.Register[int]("b", f) }`,
		"c":      `func init() { puzzle.Register("c", f) }; func f( {`,
		"rivals": `func init() { puzzle.Rival("b", "x", f); puzzle.Rival("c", "x", f) }`,
		"loop":   `func init() { puzzle.Register(name(), f) }`,
	} {
		pkg, _ := parsed(t, name, body)
		packages = append(packages, pkg)
	}
	for selector, want := range map[string][]string{"2020/2": {"a"}, "a-part1": {"a"}, "b": {"b", "c", "rivals"}, "other": {"loop"}} {
		chosen, err := Select(packages, []string{selector})
		var got []string
		for _, pkg := range chosen {
			got = append(got, pkg.ImportPath)
		}
		if slices.Sort(got); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s takes %v, want %v: %v", selector, got, want, err)
		}
	}
}

func FuzzHalfTypedSourceIsStillScanned(f *testing.F) {
	f.Add(`const a, b = b, a; func init() { puzzle.Describe(a, puzzle.About{Year: `)
	f.Add(`func init() { puzzle.Describe("x"); puzzle.Register(`)
	f.Fuzz(func(t *testing.T, body string) {
		pkg, declares := parsed(t, "p", body)
		if parts := Catalog([]Package{pkg}).Parts; len(parts) > 0 && !declares {
			t.Errorf("it has parts, and declares nothing")
		}
	})
}
