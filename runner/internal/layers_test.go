package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// layers lists the folders of internal/ from the bottom up. Each may import itself and the layers before it.
var layers = [][]string{{"base"}, {"guest"}, {"core"}, features, {"command"}, {"discover"}, {"testkit"}}

var features = []string{"site", "adopt", "league", "watch", "web", "scaffold"}

// ties lists the features that build on another.
var ties = map[string]string{"league": "adopt", "watch": "site"}

// unknown lists what a folder may not import beyond that, by the start of the path.
var unknown = map[string][]string{
	"internal/core":         {"net/http"},
	"internal/core/catalog": {"os", "io/fs", "net"},
	"internal/core/event":   {"os", "io/fs", "net"},
	"internal/core/verdict": {"os", "io/fs", "net"},
	"puzzletest":            {"internal/site", "internal/adopt", "internal/league", "internal/command"},
}

// An edge is an import by a file that is no test. Both paths start at runner/ if they lie in it.
type edge struct{ from, to string }

func edges(t *testing.T) (all []edge) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		} else if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			all = append(all, edge{path.Dir(name), strings.TrimPrefix(imported, gobuild.Framework()+"/")})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func areaOf(pkg string) string {
	if rest, ok := strings.CutPrefix(pkg, "internal/"); ok {
		area, _, _ := strings.Cut(rest, "/")
		return area
	}
	return ""
}

func within(pkg string, tops ...string) bool {
	return slices.ContainsFunc(tops, func(top string) bool { return pkg == top || strings.HasPrefix(pkg, top+"/") })
}

func layerOf(area string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, area) })
}

func TestAFolderImportsOnlyTheLayersBelowIt(t *testing.T) {
	for _, e := range edges(t) {
		from, to := areaOf(e.from), areaOf(e.to)
		switch {
		case from == "" || from == to || ties[from] == to:
		case layerOf(from) < 0:
			t.Errorf("%s lies in no layer", e.from)
		case layerOf(to) >= layerOf(from):
			t.Errorf("%s may not import %s", e.from, e.to)
		}
		for folder, refused := range unknown {
			if within(e.from, folder) && within(e.to, refused...) {
				t.Errorf("%s may not import %s", e.from, e.to)
			}
		}
	}
}

// What is linked with solvers is linked again at every save.
func TestWhatIsLinkedWithSolversIsLight(t *testing.T) {
	all := edges(t)
	for _, start := range []string{"puzzle", "parse", "internal/guest/serve"} {
		for linked, i := []string{start}, 0; i < len(linked); i++ {
			for _, e := range all {
				if e.from != linked[i] || slices.Contains(linked, e.to) {
					continue
				}
				top, _, _ := strings.Cut(e.to, "/")
				foreign := strings.Contains(top, ".") && (areaOf(start) == "" || !within(e.to, "golang.org/x/sys"))
				if foreign || within(e.to, "net", "os/user", "os/exec", "encoding/gob", "runtime/pprof", "regexp") {
					t.Errorf("%s links %s, through %s", start, e.to, e.from)
				}
				linked = append(linked, e.to)
			}
		}
	}
}
