package config

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestAnEntryIsReadAsItWasWritten(t *testing.T) {
	word := rapid.OneOf(rapid.String(), rapid.StringMatching(`['"\\\n\r\ta.é{}]{0,12}`))
	pick := rapid.Ptr(rapid.Custom(func(t *rapid.T) Pick {
		return Pick{Pattern: word.Draw(t, "label") + "{answer}", Nth: rapid.IntRange(-1, 1).Draw(t, "nth")}
	}), true)
	rapid.Check(t, func(t *rapid.T) {
		want := Entry{
			Selector: "2015",
			Source:   word.Draw(t, "source"),
			Build:    append([]string{}, rapid.SliceOfN(word, 0, 3).Draw(t, "build")...),
			Add:      rapid.MapOfN(rapid.StringMatching(`[a./ é"]{1,6}`), word, 0, 3).Draw(t, "add"),
			Replace:  [][2]string{{word.Draw(t, "old"), word.Draw(t, "new")}},
			CRLF:     rapid.Ptr(rapid.Bool(), true).Draw(t, "crlf"),
			Answer2:  pick.Draw(t, "pick"),
		}
		var got Settings
		written := Format(want, want)
		if _, err := DecodeTOML(written, &got); err != nil || !reflect.DeepEqual(got.Programs, []Entry{want, want}) {
			t.Fatalf("%s\nwas read as %+v, %v", written, got.Programs, err)
		}
	})
}

func TestAnOverridingEntryInheritsNothing(t *testing.T) {
	own := Entry{Selector: "2015/2", Source: "a.js", Command: []string{"node"}}
	wider := Entry{Selector: "2015", Days: []int{2}, Source: "a.c", Build: []string{"cc"}, Input: "in", CRLF: new(true)}
	const want = `[[program]]
selector = "2015/2"
source = "a.js"
build = []
command = ["node"]
input = "stdin"
crlf = false
`
	if got := Format(own.Overriding(wider).Over(wider)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAppendKeepsWhatIsThere(t *testing.T) {
	const added = "[[program]]\nselector = \"p\"\n"
	for before, want := range map[string]string{
		"":                    added,
		"jobs = 2 # mine":     "jobs = 2 # mine\n\n" + added,
		"# mine\r\n":          "# mine\r\n\r\n" + strings.ReplaceAll(added, "\n", "\r\n"),
		"\xff\xfe#\x00\n\x00": "#\n\n" + added,
		// These cannot take an entry.
		"program = 3\n": "program = 3\n",
		"# caf\xe9\n":   "# caf\xe9\n",
	} {
		root := t.TempDir()
		path := filepath.Join(root, FileName)
		if err := os.WriteFile(path, []byte(before), 0o666); err != nil {
			t.Fatal(err)
		}
		created, err := Append(root, func([]Entry) ([]Entry, error) { return []Entry{{Selector: "p"}}, nil })
		if got, _ := os.ReadFile(path); string(got) != want || created || (err != nil) != (want == before) {
			t.Errorf("%q became %q (%v, %v), want %q", before, got, created, err, want)
		}
	}
}
