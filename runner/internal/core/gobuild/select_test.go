package gobuild

import (
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// scanned returns the tree of a module with a package under puzzles/ for each body.
func scanned(t *testing.T, bodies map[string]string) *Tree {
	root, files := t.TempDir(), fstest.MapFS{"go.mod": {Data: []byte("module mine\n")}}
	for name, body := range bodies {
		source := "package p\nimport \"" + Framework() + "/puzzle\"\n" + body
		files["puzzles/"+name+"/p.go"] = &fstest.MapFile{Data: []byte(source)}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	tree, err := Scan(root, nil)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func selected(tree *Tree, selector string) (names []string) {
	for _, p := range tree.Select([]string{selector}) {
		names = append(names, path.Base(p.ImportPath))
	}
	return names
}

func TestABuildLeavesOutOnlyWhatIsKnownToBeAboutOtherPuzzles(t *testing.T) {
	tree := scanned(t, map[string]string{
		"a": `const n = "a"; func init() { puzzle.Register(n+"-part1", f)
			puzzle.Describe(n, puzzle.About{Year: 2020, Day: 2}) }`,
		"b":      `func init() { puzzle.Register[int]("b", f) }`,
		"c":      `func init() { puzzle.Register("c", f) }; func f( {`,
		"rivals": `func init() { puzzle.Rival("b", "x", f); puzzle.Rival("c", "x", f) }`,
		"loop":   `func init() { puzzle.Register(name(), f) }`,
	})
	for selector, want := range map[string][]string{
		"2020/2": {"a", "loop"}, "a-part1": {"a", "loop"}, "b": {"b", "c", "loop", "rivals"}, "other": {"loop"},
	} {
		if got := selected(tree, selector); !slices.Equal(got, want) {
			t.Errorf("%s takes %v, want %v", selector, got, want)
		}
	}

	built := wire.Solver{Part: "d", Name: wire.Main, Declaration: wire.Declaration{Package: "mine/puzzles/loop"}}
	tree.remember(wire.Manifest{Solvers: []wire.Solver{built}}, graph{}, tree.Puzzles)
	a, d := selected(tree, "a"), selected(tree, "d")
	if !slices.Equal(a, []string{"a"}) || !slices.Equal(d, []string{"loop"}) {
		t.Errorf("once a build has shown what loop declares, a takes %v and d takes %v", a, d)
	}
}

func TestSourceThatCouldMisleadIsNeverLeftOut(t *testing.T) {
	for name, body := range map[string]string{
		"a shadowed constant": `const n = "b"; func init() { for _, n := range all { puzzle.Register(n, f) } }`,
		"a function value":    `func init() { puzzle.Register("b", f); add := puzzle.Register[int]; add("a", f) }`,
		"a computed date":     `func init() { puzzle.Register("b", f); puzzle.Describe("b", about) }`,
		"an imported number": `func init() { puzzle.Register("b", f)
			puzzle.Describe("b", puzzle.About{Day: time.May}) }`,
		"a helper":       `import "mine/puzzles/internal/h"; func init() { puzzle.Register("b", f); h.Add("a") }`,
		"another module": `import "aoclib"; func init() { puzzle.Register("b", f); aoclib.Add("a") }`,
	} {
		const helper = `func Add(name string) { puzzle.Register(name, f) }`
		tree := scanned(t, map[string]string{"x": body, "internal/h": helper})
		if got := selected(tree, "a"); !slices.Equal(got, []string{"x"}) {
			t.Errorf("with %s, a build takes %v", name, got)
		}
	}
}

func TestConstantsAreReadAsTheCompilerReadsThem(t *testing.T) {
	tree := scanned(t, map[string]string{"x": `
		const (_ = iota; first; second)
		const name string = "day" + string('0'+second)
		func other(name string) {}
		func init() {
			puzzle.Both((name), func(in *puzzle.Input) (a, b int, err error) { return })
			puzzle.Describe(name, puzzle.About{Year: 2000 + 20, Day: second, Title: title()})
		}`})
	m, whole := tree.Declared(tree.Puzzles[0])
	want := wire.Manifest{
		Solvers: []wire.Solver{{Part: "day2-part1", Name: wire.Main}, {Part: "day2-part2", Name: wire.Main}},
		Abouts:  []wire.About{{Puzzle: "day2", Year: 2020, Day: 2}},
	}
	if !whole || !reflect.DeepEqual(m, want) {
		t.Errorf("got %+v, whole: %v", m, whole)
	}
}

func FuzzHalfTypedSourceIsStillScanned(f *testing.F) {
	f.Add(`const a, b = b, a; func init() { puzzle.Describe(a, puzzle.About{Year: `)
	f.Add(`func init() { puzzle.Describe("x"); puzzle.Register(`)
	f.Fuzz(func(t *testing.T, body string) {
		tree := scanned(t, map[string]string{"p": body})
		outline, _ := tree.Outline()
		for _, part := range catalog.Merge(outline...).Parts {
			if len(selected(tree, part.Name)) != 1 {
				t.Errorf("a build of %q lacks the package that declares it", part.Name)
			}
		}
	})
}

func TestASolversDigestCoversAllThatItsPackageIsBuiltFrom(t *testing.T) {
	const embeds = "import _ \"embed\"\n//go:embed \"my tables\"\nvar tables embed.FS\n"
	tree := scanned(t, map[string]string{"a": embeds + `func init() { puzzle.Register("a", f) }`})
	for _, change := range []struct {
		file, content string
		counts        bool
	}{
		{"my tables/primes.md", "2", true}, {"my tables/primes.md", "3", true}, {"fast.s", "", true},
		{"notes.md", "x", false}, {"p_test.go", "package p", false},
	} {
		before := tree.Sources()["a/main"].Digest
		file := filepath.Join(tree.Root, "puzzles/a", change.file)
		if err := disk.Write(file, change.content, disk.Public); err != nil {
			t.Fatal(err)
		}
		tree = scan(tree.Module, tree.Root, nil, tree.Read)
		if changed := tree.Sources()["a/main"].Digest != before; changed != change.counts {
			t.Errorf("after %+v, the digest has changed: %v", change, changed)
		}
	}
}

func TestASolversDigestCoversItsLibraries(t *testing.T) {
	const imports = "import (\"local.example/lib\"; \"far.example/sets\")\n"
	tree := scanned(t, map[string]string{"a": imports + `func init() { puzzle.Register("a", f) }`})
	own := "module " + tree.Module.Path + "\n"
	for _, change := range []struct {
		file, content string
		counts        bool
	}{
		{"lib/go.mod", "module local.example/lib", false},
		{"lib/lib.go", "package lib", false},
		{"go.work", "use (\n.\n./lib\n)", true},
		{"lib/lib.go", "package lib; const N = 2", true},
		{"lib/unused/u.go", "package unused", false},
		{"go.mod", own + "require far.example/sets v1.0.0", true},
		{"go.mod", own + "require far.example/sets v1.1.0", true},
		{"go.mod", own + "require far.example/sets v1.1.0\nrequire far.example/other v1.0.0", false},
	} {
		before := tree.Sources()["a/main"].Digest
		if err := disk.Write(filepath.Join(tree.Root, change.file), change.content, disk.Public); err != nil {
			t.Fatal(err)
		}
		if changed := tree.Sources()["a/main"].Digest != before; changed != change.counts {
			t.Errorf("after %+v, the digest has changed: %v", change, changed)
		}
	}
}
