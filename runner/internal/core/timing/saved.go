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

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

const (
	// RunsDir is the folder of a workspace that holds its saved runs.
	RunsDir = workspace.StateDir + "/bench"
	// LeagueRunsDir holds a league's runs. They are kept from the benches, where
	// a release that knows no league would take every member's times for one's own.
	LeagueRunsDir = workspace.StateDir + "/league/runs"

	// maxWatched is how many of the newest files are watched for being written over, which
	// no bench does but a copy may. For the rest, their folder tells when one comes or goes.
	maxWatched = 50
)

// Save stores a run in a workspace, and returns its path there.
func Save(ws *workspace.Workspace, run *Run) (string, error) {
	if err := ws.Ignore(workspace.StateDir); err != nil {
		return "", err
	}
	path := run.dir() + "/" + run.ID + ".txt"
	return path, disk.Create(ws.Abs(path), encode(run), disk.Public)
}

func (r *Run) dir() string {
	if r.League != nil {
		return LeagueRunsDir
	}
	return RunsDir
}

// History is saved runs, oldest first, and a warning for each file that was left out.
type History struct {
	Runs      []*Run
	Published []*Run // as [PublishedFile] has them; Runs has them too, and whole if they are saved here
	Warnings  []string
	// Stamps hold for as long as reading again would give the same runs. Their number does not grow with the runs'.
	Stamps []stamp.Stamp

	dir string // of a workspace, for the kind of run that is wanted
}

// A source is a file that may hold runs, and what came of reading it.
type source struct {
	file      string
	friend    bool   // it is not the workspace's own
	published bool   // it is the workspace's [PublishedFile]
	alone     bool   // it was given by itself, not with its folder
	owner     string // if the user gave one

	stamp stamp.Stamp
	runs  []*Run
	err   error
}

// Benches reads a workspace's saved and published runs, and those of friends. Each of these
// is a file or a folder, with "OWNER=" before it unless the path is to name the owner.
func Benches(ws *workspace.Workspace, friends ...string) (History, error) {
	return load(ws, RunsDir, friends)
}

// LeagueRuns is like [Benches] for the runs of a league, which name their members themselves.
func LeagueRuns(ws *workspace.Workspace, friends ...string) (History, error) {
	return load(ws, LeagueRunsDir, friends)
}

func load(ws *workspace.Workspace, dir string, friends []string) (History, error) {
	h := History{dir: dir}
	sources, err := h.find(ws, friends)
	if err != nil {
		return h, fmt.Errorf("cannot read saved runs: %w", err)
	}
	readAll(sources)
	seen, places := map[string]*Run{}, map[*Run][]string{}
	for _, from := range sources {
		if from.err != nil {
			h.Warnings = append(h.Warnings, fmt.Sprintf("left out %s: %v", from.file, from.err))
		} else if from.published {
			h.Published = from.runs
		}
		for _, run := range from.runs {
			switch whole := seen[run.ID]; {
			case run.dir() != dir:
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
	slices.SortFunc(h.Runs, compareRuns)

	// A stamp without a status is of just now.
	written := func(s source) int64 { return cmp.Or(s.stamp.Status.Changed, math.MaxInt64) }
	slices.SortFunc(sources, func(a, b source) int { return cmp.Compare(written(b), written(a)) })
	for _, newest := range sources[:min(len(sources), maxWatched)] {
		h.Stamps = append(h.Stamps, newest.stamp)
	}
	return h, nil
}

// find returns the files to read. Published runs come last, since they may have only some of their timings.
func (h *History) find(ws *workspace.Workspace, friends []string) (sources []source, err error) {
	if ws.OnDisk() == nil {
		files, _ := h.filesAt(ws.Abs(h.dir)) // there may have been no bench yet
		for _, file := range files {
			sources = append(sources, source{file: file})
		}
	}
	for _, friend := range friends {
		owner, path := splitOwner(friend)
		files, err := h.filesAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			sources = append(sources, source{file: file, friend: true, alone: file == path, owner: owner})
		}
	}
	if h.dir == RunsDir && ws.OnDisk() == nil && h.exists(ws.Abs(PublishedFile)) {
		sources = append(sources, source{file: ws.Abs(PublishedFile), published: true})
	}
	return sources, nil
}

// exists reports whether there is anything at a path, which it watches from then on.
func (h *History) exists(path string) bool {
	h.Stamps = append(h.Stamps, identify(path))
	_, err := os.Stat(path)
	return err == nil
}

// filesAt returns a file itself, or the visible files in and below a folder.
// A workspace stands for its saved runs, or else for its published ones.
func (h *History) filesAt(path string) (files []string, err error) {
	h.Stamps = append(h.Stamps, identify(path))
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return []string{path}, nil
	}
	if runs := filepath.Join(path, h.dir); h.exists(runs) {
		path = runs
	} else if published := filepath.Join(path, PublishedFile); h.dir == RunsDir && h.exists(published) {
		return []string{published}, nil
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		switch file := filepath.Join(path, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			below, belowErr := h.filesAt(file)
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

// readAll reads the sources, on all cores.
func readAll(sources []source) {
	var readers sync.WaitGroup
	for some := range slices.Chunk(sources, 1+len(sources)/runtime.GOMAXPROCS(0)) {
		readers.Go(func() {
			var d decoder
			for i := range some {
				s := &some[i]
				s.stamp = identify(s.file)
				s.runs, s.err = d.readFile(s.file)
			}
		})
	}
	readers.Wait()
}
