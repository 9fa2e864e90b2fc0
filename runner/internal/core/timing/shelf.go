package timing

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// maxWatched is how many of the newest files are watched for being written over, which
// no bench does but a copy may. For the rest, their folder tells when one comes or goes.
const maxWatched = 50

// A Shelf is where some saved runs lie. It reads each file once, and tells whether
// there is anything new in a time that does not grow with their number.
type Shelf struct {
	ws        *workspace.Workspace
	dir       string
	friends   []string
	published bool // [PublishedFile] is read too

	files  map[string]reading
	stamps []stamp.Stamp
	whole  bool // the last Load succeeded
}

// A reading is what came of one file.
type reading struct {
	stamp stamp.Stamp
	runs  []*Run
	err   error
}

// Benches returns the shelf of a workspace's saved and published runs, and those of friends. Each of these
// is a file or a folder, with "OWNER=" before it unless the path is to name the owner.
func Benches(ws *workspace.Workspace, friends ...string) *Shelf {
	return &Shelf{ws: ws, dir: RunsDir, friends: friends, published: true}
}

// SavedBenches is like [Benches] without what the workspace has published.
func SavedBenches(ws *workspace.Workspace, friends ...string) *Shelf {
	return &Shelf{ws: ws, dir: RunsDir, friends: friends}
}

// LeagueRuns is like [Benches] for the runs of a league, which name their members themselves.
func LeagueRuns(ws *workspace.Workspace, friends ...string) *Shelf {
	return &Shelf{ws: ws, dir: LeagueRunsDir, friends: friends}
}

// Changed reports whether [Shelf.Load] may have other runs than it last had.
func (s *Shelf) Changed() bool { return !s.whole || !stamp.AllHold(s.stamps) }

// Load returns the runs as they are now. What it returned earlier must no longer be in use.
func (s *Shelf) Load() (History, error) {
	s.stamps, s.whole = nil, false
	sources, err := s.sources()
	if err != nil {
		return History{}, err
	}
	var h History
	seen, places := map[string]*Run{}, map[*Run][]string{}
	for i, r := range s.readAll(sources) {
		from := sources[i]
		if r.err != nil {
			h.Warnings = append(h.Warnings, fmt.Sprintf("left out %s: %v", from.file, r.err))
		} else if from.published {
			h.Published = r.runs
		}
		for _, run := range r.runs {
			switch whole := seen[run.ID]; {
			case (run.League != nil) != (s.dir == LeagueRunsDir):
			case from.friend && run.Owner != "": // it is not theirs
			case whole == nil:
				seen[run.ID], h.Runs = run, append(h.Runs, run)
				if from.friend && run.League == nil {
					places[run] = from.place(run)
				}
			case from.published && run.Owner == "": // a friend's copy of it is still one's own
				delete(places, whole)
			}
		}
	}
	nameOwners(places)
	slices.SortFunc(h.Runs, func(a, b *Run) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)) })
	s.whole = true
	return h, nil
}

// sources returns the files to read. Published runs come last, since they may have only some of their timings.
func (s *Shelf) sources() (sources []source, err error) {
	if s.ws.OnDisk() == nil {
		files, _ := s.filesAt(s.ws.Abs(s.dir)) // there may have been no bench yet
		for _, file := range files {
			sources = append(sources, source{file: file})
		}
	}
	for _, friend := range s.friends {
		owner, path := splitOwner(friend)
		files, err := s.filesAt(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read saved runs: %w", err)
		}
		for _, file := range files {
			sources = append(sources, source{file: file, friend: true, alone: file == path, owner: owner})
		}
	}
	if s.published && s.ws.OnDisk() == nil && s.exists(s.ws.Abs(PublishedFile)) {
		sources = append(sources, source{file: s.ws.Abs(PublishedFile), published: true})
	}
	return sources, nil
}

// exists reports whether there is anything at a path, which it watches from then on.
func (s *Shelf) exists(path string) bool {
	s.stamps = append(s.stamps, identify(path))
	_, err := os.Stat(path)
	return err == nil
}

// filesAt returns a file itself, or the visible files in and below a folder.
// A workspace stands for its saved runs, or else for its published ones.
func (s *Shelf) filesAt(path string) ([]string, error) {
	s.stamps = append(s.stamps, identify(path))
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return []string{path}, nil
	}
	if runs := filepath.Join(path, s.dir); s.exists(runs) {
		path = runs
	} else if published := filepath.Join(path, PublishedFile); s.dir == RunsDir && s.exists(published) {
		return []string{published}, nil
	}
	var files []string
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		switch file := filepath.Join(path, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			below, belowErr := s.filesAt(file)
			files, err = append(files, below...), cmp.Or(err, belowErr)
		default:
			files = append(files, file)
		}
	}
	return files, err
}

// identify stamps a path by its size and times. One that has only just changed could
// change again and keep them, so its stamp never holds.
func identify(path string) stamp.Stamp {
	s := stamp.Take(stamp.Identity, path)
	if s.Digest != "" && s.Status == (stamp.Status{}) {
		return s.Void()
	}
	return s
}

// readAll reads, on all cores, the files that are new or have changed.
func (s *Shelf) readAll(sources []source) []reading {
	readings := make([]reading, len(sources))
	var readers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		readers.Go(func() {
			var d decoder
			for i := first; i < len(sources); i += cores {
				r, known := s.files[sources[i].file]
				if !known || !r.stamp.Holds() {
					r.stamp = identify(sources[i].file)
					r.runs, r.err = d.readFile(sources[i].file)
				}
				readings[i] = r
			}
		})
	}
	readers.Wait()

	s.files = make(map[string]reading, len(sources))
	for i, r := range readings {
		s.files[sources[i].file] = r
	}
	newestFirst := func(a, b reading) int { return cmp.Compare(b.changed(), a.changed()) }
	newest := slices.SortedFunc(slices.Values(readings), newestFirst)
	for _, r := range newest[:min(len(newest), maxWatched)] {
		s.stamps = append(s.stamps, r.stamp)
	}
	return readings
}

// changed returns when the file was last written. A stamp without a status is of just now.
func (r reading) changed() int64 { return cmp.Or(r.stamp.Status.Changed, math.MaxInt64) }
