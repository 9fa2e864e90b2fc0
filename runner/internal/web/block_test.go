package web

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

func spellBlocks(blocks []block) string {
	spelled := make([]string, len(blocks))
	for i, b := range blocks {
		if spelled[i] = spell(b.Prose); b.Table != "" {
			spelled[i] = "TABLE " + b.Table
		}
	}
	return strings.Join(spelled, " | ")
}

func withFormat(format string) *catalog.Puzzle {
	p := *advised
	p.Format = format
	return &p
}

func TestAFormatHasProseAndExamples(t *testing.T) {
	got := spellBlocks(formatBlocks(withFormat("Write `*` or ` in --param not:\n\n\t a\n\tbc\n \n\nDone.\n")))
	if want := "Write {*} or ` in [not]: | TABLE  a\nbc | Done."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyTextWithoutColumnsWraps(t *testing.T) {
	for text, want := range map[string]bool{
		"piano raft\npinto afar": true, "one line,  however it is spaced": true,
		"Saves 96 clicks.\nTakes 2 more.": true,
		"#..#\n####":                      false, "abc\ndef": false, "a b c\nd e f": false, "10 20\n30 40": false,
		"name  worth\nab    1": false, "top row\n next row": false,
	} {
		if canWrap(text) != want {
			t.Errorf("canWrap(%q) is %v", text, !want)
		}
	}
}

func TestALongExplanationIsCutBetweenRows(t *testing.T) {
	const row = "step  ↑10 ↓12"
	blocks := explanationBlocks(advised, strings.Repeat(row+"\n", maxText/8))
	if len(blocks) != 2 || !strings.HasSuffix(blocks[0].Table, "\n"+row) ||
		!strings.Contains(spell(blocks[1].Prose), "left out") {
		all := spellBlocks(blocks)
		t.Errorf("it ends %q", all[len(all)-100:])
	}
}

func FuzzPlainTextIsShownWhole(f *testing.F) {
	f.Add("a b\n\n\tc\n  d\n \n e")
	f.Fuzz(func(t *testing.T, text string) {
		want := strings.Join(strings.Fields(shorten(text)), "")
		for _, blocks := range [][]block{formatBlocks(withFormat(text)), explanationBlocks(advised, text)} {
			var shown strings.Builder
			for _, b := range blocks {
				shown.WriteString(b.Table + spell(b.Prose))
			}
			isPlain := !strings.Contains(text, "`") && !strings.Contains(text, "--param") && len(text) <= maxText
			if got := strings.Join(strings.Fields(shown.String()), ""); isPlain && got != want {
				t.Errorf("%q shows as %q", text, got)
			}
		}
	})
}
