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

	"example.com/puzzlerunner/runner/internal/engine/source"
)

// areas lists the folders of internal/ from the bottom up. Each may import only those before it.
var areas = []string{"base", "guest", "model", "store", "engine", "site", "view", "command", "discover", "testkit"}

// unknown lists what an area may not import beyond that, by the start of the path.
var unknown = map[string][]string{
	"model":  {"os", "io/fs", "net"},
	"store":  {"os/exec", "net/http"},
	"engine": {"charm.land", "golang.org/x/term", "net/http"},
	"site":   {"charm.land", "golang.org/x/term"},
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
			all = append(all, edge{path.Dir(name), strings.TrimPrefix(imported, source.Framework()+"/")})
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

func TestAnAreaImportsOnlyThoseBelowIt(t *testing.T) {
	for _, e := range edges(t) {
		from, to := areaOf(e.from), areaOf(e.to)
		switch {
		case from == "":
		case !slices.Contains(areas, from):
			t.Errorf("%s lies in no area", e.from)
		case slices.Index(areas, to) > slices.Index(areas, from) || within(e.to, unknown[from]...):
			t.Errorf("%s may not import %s", e.from, e.to)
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
