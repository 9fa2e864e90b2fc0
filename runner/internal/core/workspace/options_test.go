package workspace

import (
	"maps"
	"testing"
	"unicode/utf8"
)

func FuzzParametersSurviveBeingStored(f *testing.F) {
	for _, seed := range []string{"3", "007", "-0", "true", "1.50", "a\"b\n[x]", `C:\words`, ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		if !utf8.ValidString(value) {
			t.Skip()
		}
		ws := &Workspace{Root: t.TempDir()}
		want := map[string]Value{"key": Value(value)}
		if err := ws.Add(NewCase{Puzzle: "p", Name: "c", Stored: "x", Options: Options{Params: want}}); err != nil {
			t.Fatal(err)
		}
		if c, err := ws.Case("p", "c"); err != nil || !maps.Equal(c.Params, want) {
			t.Errorf("stored %q, read %+v, %v", value, c, err)
		}
	})
}

func TestAmendingKeepsTheRestOfTheFile(t *testing.T) {
	for stored, want := range map[string]string{
		"":                                    "[params]\ninput = 6\n",
		"input = 'a.txt' # mine":              "input = 'a.txt' # mine\n\n[params]\ninput = 6\n",
		"[params]\nsize = 1":                  "[params]\nsize = 1\ninput = 6\n",
		"[params]\r\ninput = \"#\" # why\r\n": "[params]\r\ninput = 6 # why\r\n",
		"params = { input = 1 }":              "", // it is refused
		"parts = [1] # why":                   "parts = [1, 2] # why\n\n[params]\ninput = 6\n",
	} {
		got, err := amended(stored, []int{2}, map[string]Value{"input": "6"})
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%q became %q (%v), want %q", stored, got, err, want)
		}
	}
}
