package program

import (
	"os"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

func TestAReplacementFindsItsTextHoweverTheLinesEnd(t *testing.T) {
	tree := &Tree{Root: t.TempDir(), Files: []string{"a.py"}}
	for stored, old := range map[string]string{"a\r\nb!": "a\nb", "a\nb!": "a\r\nb"} {
		if err := os.WriteFile(tree.Abs("a.py"), []byte(stored), 0o600); err != nil {
			t.Fatal(err)
		}
		got, err := editsOf(&catalog.Program{Source: "a.py", Replace: [][2]string{{old, "c"}}}, tree)
		if err != nil || got["a.py"] != "c!" {
			t.Errorf("%q became %q (%v)", stored, got["a.py"], err)
		}
	}
}
