package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestTheInnermostFolderDecidesWhereALinkMayLead(t *testing.T) {
	top, _ := filepath.EvalSymlinks(t.TempDir()) // it is there
	at := func(names ...string) (paths []string) {
		for _, name := range names {
			paths = append(paths, filepath.Join(top, name))
		}
		return paths
	}
	member := NewBounds(at("host/ana"), at("host", "host/ana/bob"))
	owner := NewBounds(nil, at("host/ana"))
	for target, want := range map[string][2]bool{
		"host/ana/day1": {true, false},
		"host/ana/bob":  {false, false},
		"host/anatole":  {false, true},
		"home":          {false, true},
	} {
		link := filepath.Join(top, "link-"+filepath.Base(target))
		if err := errors.Join(os.MkdirAll(at(target)[0], 0o700), os.Symlink(at(target)[0], link)); err != nil {
			t.Skip("this user cannot make links:", err)
		}
		if got := [2]bool{member.Check(link) == nil, owner.Check(link) == nil}; got != want {
			t.Errorf("a link to %s is open to a member and to the owner: %v, want %v", target, got, want)
		}
	}
}
