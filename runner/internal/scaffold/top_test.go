package scaffold

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

var update = flag.Bool("update", false, "rewrite "+topDir+" from the project's go.mod, go.sum and LICENSE")

// The top of a copy is the project's own, tidied once the tests are gone.
func TestTopFilesFollowTheProject(t *testing.T) {
	const project = "../../.."
	files, err := copyFiles(os.DirFS(project + "/runner"))
	if err != nil {
		t.Fatal(err)
	}
	stored := map[string]string{"LICENSE": "LICENSE", "go.mod": "go.mod.txt", "go.sum": "go.sum.txt"}
	for name := range stored {
		if files[name], err = readIfThere(filepath.Join(project, name)); err != nil {
			t.Fatal(err)
		}
	}
	files["go.mod"] = strings.Replace(files["go.mod"], "tool "+frameworkModule()+"/runner", "", 1)
	dir := t.TempDir()
	if err := files.write(dir); err != nil {
		t.Fatal(err)
	}
	if !*update {
		t.Setenv("GOPROXY", "off")
	}
	if err := gobuild.Tidy(t.Context(), dir); err != nil && strings.Contains(err.Error(), "GOPROXY=off") {
		t.Skip("the module cache lacks what `go mod tidy` reads; run that first")
	} else if err != nil {
		t.Fatal(err)
	}
	for name, storedAs := range stored {
		want, err := os.ReadFile(filepath.Join(dir, name))
		path := filepath.Join(topDir, storedAs)
		if err == nil && *update {
			err = os.WriteFile(path, want, 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != string(want) {
			t.Errorf("%s is out of date; run `go test ./runner/internal/scaffold -update`", path)
		}
	}
}
