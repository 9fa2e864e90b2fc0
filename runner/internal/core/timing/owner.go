package timing

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A saved bench does not say whose it is, so a friend's is known by where it lies.

// splitOwner reads PATH or OWNER=PATH.
func splitOwner(friend string) (owner, path string) {
	owner, path, named := strings.Cut(friend, "=")
	if _, err := os.Lstat(friend); err != nil && named && wire.CheckName(owner) == nil {
		return owner, path
	}
	return "", friend
}

// place returns the steps of the path that stands for a run's owner: the file's own if
// it was given by itself and renamed, and otherwise its folder's, or its workspace's.
func (s source) place(run *Run) []string {
	if s.owner != "" {
		return []string{s.owner}
	}
	path, _ := filepath.Abs(s.file) // it has just been read
	renamed := filepath.Base(path) != PublishedFile && !strings.HasPrefix(filepath.Base(path), run.ID+".")
	if s.alone && renamed {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	} else {
		path = filepath.Dir(path)
	}
	return strings.Split(strings.TrimSuffix(filepath.ToSlash(path), "/"+RunsDir), "/")
}

// nameOwners gives each run's timings the shortest end of its place that tells it from the others.
func nameOwners(places map[*Run][]string) {
	end := func(place []string, steps int) string { return strings.Join(place[max(len(place)-steps, 0):], "/") }
	var all [][]string
	for _, place := range places {
		all = append(all, place)
	}
	slices.SortFunc(all, slices.Compare)
	all = slices.CompactFunc(all, slices.Equal)

	for run, place := range places {
		steps := 1
		clashes := func(other []string) bool {
			return !slices.Equal(other, place) && end(other, steps) == end(place, steps)
		}
		for steps < len(place) && (end(place, steps) == "" || slices.ContainsFunc(all, clashes)) {
			steps++
		}
		for _, t := range run.Timings {
			t.Owner = end(place, steps)
		}
	}
}
