package disk

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func TestGitDoesNotSeeAWriteHalfDone(t *testing.T) {
	dir := t.TempDir()
	if err := exec.Command("git", "init", dir).Run(); err != nil {
		t.Skip("this needs git:", err)
	}
	err := place(filepath.Join(dir, "inputs", "a.age"), "text", Public, func(string) error {
		seen, err := exec.Command("git", "-C", dir, "status", "--porcelain", "--untracked-files=all").Output()
		if len(seen) > 0 {
			t.Errorf("git sees %s", seen)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
