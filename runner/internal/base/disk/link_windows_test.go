package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAJunctionServesAsALink(t *testing.T) {
	target, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(Write(filepath.Join(target, "a"), "", Public), makeJunction(target, link)); err != nil {
		t.Fatal(err)
	}
	if got, err := os.Readlink(link); got != target || !Exists(filepath.Join(link, "a")) {
		t.Errorf("it leads to %q (%v), want %s", got, err, target)
	}
	if err := RemoveAll(link); err != nil || !Exists(filepath.Join(target, "a")) {
		t.Errorf("removing it gave %v, or removed what it leads to", err)
	}
}
