package gobuild

import "testing"

func TestAMissingImportIsNamedOnce(t *testing.T) {
	for said, start := range map[string]string{
		"other@v1.0.0: module lookup disabled": "a.go:3:8: cannot find the package mine/nowhere: ",
		"package mine/nowhere is not in std":   "a.go:3:8: ",
	} {
		want := start + said
		g := graph{"mine/nowhere": {Error: &loadError{Pos: "a.go:3:8", Err: said}}}
		if got := g.faults()["mine/nowhere"]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
