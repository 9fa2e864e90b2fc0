//go:build unix

package disk_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

func TestWritingKeepsWhatAFileIs(t *testing.T) {
	dir := t.TempDir()
	script, link, pipe := filepath.Join(dir, "script"), filepath.Join(dir, "link"), filepath.Join(dir, "pipe")
	if err := errors.Join(os.WriteFile(script, nil, 0o700), os.Symlink(script, link),
		syscall.Mkfifo(pipe, 0o600)); err != nil {
		t.Fatal(err)
	}

	if err := disk.Write(link, "new", disk.Public); err != nil {
		t.Fatal(err)
	}
	if err := disk.Create(script, "newer", disk.Public); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating a file that exists gave %v", err)
	}
	if disk.Write(pipe, "new", disk.Public) == nil {
		t.Error("a pipe was replaced")
	}

	content, _ := os.ReadFile(script)
	info, _ := os.Stat(script)
	entries, _ := os.ReadDir(dir)
	if string(content) != "new" || info.Mode() != 0o700 || len(entries) != 3 {
		t.Errorf("the file holds %q with mode %v, among %v", content, info.Mode(), entries)
	}
}
