package examples_test

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/advent"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// A label lists the right proposals for one part of a page.
// It lists none if no block is an example with a stated answer.
type label struct {
	Page  string // its file
	Set   string // the figures are given for each
	Part  int
	Right []struct {
		Block  int
		Answer string
	}
}

// judge returns what became of a labelled part.
func (l label) judge(page site.Page) string {
	best, proposed := examples.Best(page.Examples, l.Part)
	switch {
	case len(l.Right) == 0 && proposed:
		return "needless"
	case len(l.Right) == 0:
		return "silent"
	case !proposed:
		return "declined"
	}
	for _, right := range l.Right {
		if best.Answer == right.Answer && text.Same(best.Input, page.Blocks[right.Block-1].Text) {
			return "right"
		}
	}
	return "wrong"
}

// TestMeasure gives the figures in docs/measurements.md, which also describes its files.
func TestMeasure(t *testing.T) {
	pages, labels := os.Getenv("EXAMPLE_PAGES"), os.Getenv("EXAMPLE_LABELS")
	if pages == "" || labels == "" {
		t.Skip("it needs real pages, which cannot be published: set EXAMPLE_PAGES and EXAMPLE_LABELS")
	}
	tallies, total := map[string]map[string]int{}, map[string]int{}
	for decoder := json.NewDecoder(strings.NewReader(readFile(t, labels))); ; {
		var l label
		if err := decoder.Decode(&l); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		page, err := advent.Site.ParsePage(readFile(t, filepath.Join(pages, l.Page)))
		if err != nil {
			t.Fatalf("%s: %v", l.Page, err)
		}
		outcome := l.judge(page)
		if outcome != "right" && outcome != "silent" {
			best, _ := examples.Best(page.Examples, l.Part)
			t.Logf("%s part %d: %s: block %d, %q; want %v", l.Page, l.Part, outcome, best.Block, best.Answer, l.Right)
		}
		if tallies[l.Set] == nil {
			tallies[l.Set] = map[string]int{}
		}
		tallies[l.Set][outcome]++
		total[outcome]++
	}
	for _, set := range slices.Sorted(maps.Keys(tallies)) {
		t.Logf("%s: %v", set, tallies[set])
	}
	parts := total["right"] + total["wrong"] + total["declined"]
	if parts == 0 || 100*total["right"] < 85*parts || 100*total["wrong"] > 10*parts {
		t.Errorf("in all: %v; want at least 85%% right and at most 10%% wrong", total)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
