package scripttest

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// steadyRoot returns an empty folder for a test's scripts, at the same path in every run. Go's build cache
// goes by a package's folder, so at a new path each run would compile all its modules again.
// It returns "", which leaves the choice to testscript, while another run has that path.
func steadyRoot(t *testing.T) string {
	t.Helper()
	if flag.Lookup("testwork").Value.String() == "true" { // folders that are kept must not be in the next run's way
		return ""
	}
	here, _ := os.Getwd() // without it, more runs share a path
	digest := sha256.Sum256(fmt.Append(nil, os.Getuid(), here, t.Name()))
	root := filepath.Join(os.TempDir(), fmt.Sprintf("runner-test-%x", digest[:4]))
	lock := flock.New(root + ".lock")
	if locked, _ := lock.TryLock(); !locked {
		return ""
	}
	t.Cleanup(func() { _ = lock.Unlock() })
	if errors.Join(disk.RemoveAll(root), os.Mkdir(root, 0o700)) != nil { // a run that was killed has left its files
		return ""
	}
	t.Cleanup(func() {
		if err := disk.RemoveAll(root); err != nil {
			t.Log(err)
		}
	})
	return root
}
