// Package history saves benches and reads them back. Each is a file of its
// own, written whole or not at all, so no bench can harm another.
package history

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/regular"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// Dir is the folder of a workspace that holds its saved runs.
const Dir = workspace.StateDir + "/bench"

// Save stores a run in a workspace, and returns its path there.
func Save(ws *workspace.Workspace, run *timing.Run) (string, error) {
	if err := ws.Ignore(workspace.StateDir); err != nil {
		return "", err
	}
	path := Dir + "/" + run.ID + ".txt"
	if run.League != nil {
		path = LeagueDir + "/" + run.ID + ".txt"
	}
	return path, atomicfile.Create(ws.Abs(path), encode(run), atomicfile.Public)
}

// History is saved runs, oldest first, and a warning for each file that was left out.
type History struct {
	Runs     []*timing.Run
	Warnings []string
}

// Load reads a workspace's saved runs, and those of friends. Each of these is
// a file or a folder, with "OWNER=" before it unless the path is to name the owner.
func Load(ws *workspace.Workspace, friends ...string) (History, error) {
	return load(ws, Dir, friends)
}

// LoadLeague is like [Load] for the runs of a league, which name their members themselves.
func LoadLeague(ws *workspace.Workspace, friends ...string) (History, error) {
	return load(ws, LeagueDir, friends)
}

func load(ws *workspace.Workspace, dir string, friends []string) (History, error) {
	var sources []source
	if ws.OnDisk() == nil {
		files, _ := filesAt(ws.Abs(dir)) // there may have been no bench yet
		for _, file := range files {
			sources = append(sources, source{file: file})
		}
	}
	for _, path := range friends {
		more, err := sourcesAt(path)
		if err != nil {
			return History{}, fmt.Errorf("cannot read saved runs: %w", err)
		}
		sources = append(sources, more...)
	}

	var h History
	seen, places := map[string]bool{}, map[*timing.Run][]string{}
	runs, errs := readAll(sources)
	for i, run := range runs {
		if errs[i] != nil {
			h.Warnings = append(h.Warnings, fmt.Sprintf("left out %s: %v", sources[i].file, errs[i]))
		} else if !seen[run.ID] && (run.League != nil) == (dir == LeagueDir) {
			seen[run.ID], h.Runs = true, append(h.Runs, run)
			if sources[i].friend && run.League == nil {
				places[run] = sources[i].place(run)
			}
		}
	}
	nameOwners(places)
	slices.SortFunc(h.Runs, func(a, b *timing.Run) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)) })
	return h, nil
}

// filesAt returns a file itself, or the visible files in and below a folder. A workspace stands for its saved runs.
func filesAt(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return []string{path}, nil
	}
	if info, err := os.Stat(filepath.Join(path, Dir)); err == nil && info.IsDir() {
		path = filepath.Join(path, Dir)
	}
	var files []string
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		switch file := filepath.Join(path, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			below, belowErr := filesAt(file)
			files, err = append(files, below...), cmp.Or(err, belowErr)
		default:
			files = append(files, file)
		}
	}
	return files, err
}

// readAll reads files on all cores. Each gives a run or an error.
func readAll(files []source) ([]*timing.Run, []error) {
	runs, errs := make([]*timing.Run, len(files)), make([]error, len(files))
	var readers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		readers.Go(func() {
			var d decoder
			for i := first; i < len(files); i += cores {
				runs[i], errs[i] = d.readFile(files[i].file)
			}
		})
	}
	readers.Wait()
	return runs, errs
}

func (d *decoder) readFile(path string) (*timing.Run, error) {
	file, err := regular.OpenOrPipe(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stored, err := text.Read(file)
	if err != nil {
		return nil, err
	}
	return d.decode(stored)
}
