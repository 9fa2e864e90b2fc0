package gobuild

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
)

// A graph is the packages of a build other than the standard library's, by import path.
type graph map[string]listedPackage

func newGraph(listed []listedPackage) graph {
	g := graph{}
	for _, p := range listed {
		if !p.Standard {
			g[p.ImportPath] = p
		}
	}
	return g
}

// closure returns a package and all that it imports, without passing through some others.
func (g graph) closure(importPath string, not ...string) []string {
	all := []string{importPath}
	for i := 0; i < len(all); i++ {
		for _, next := range g[all[i]].Imports {
			if _, ok := g[next]; ok && !slices.Contains(all, next) && !slices.Contains(not, next) {
				all = append(all, next)
			}
		}
	}
	return all
}

// faults returns why each package could not even be loaded, of those that could not.
func (g graph) faults() map[string]string {
	faults := map[string]string{}
	for path, p := range g {
		if p.Error == nil {
			continue
		}
		fault := *p.Error
		// Looking for a package, the go command may fail at some other module, and name only that.
		if p.Dir == "" && !strings.Contains(fault.Err, path) {
			fault.Err = "cannot find the package " + path + ": " + fault.Err
		}
		faults[path] = fault.Error()
	}
	return faults
}

// errOldFramework reports a module whose copy of the framework cannot be built as a worker.
var errOldFramework = errors.New("its framework is too old for this runner; run `runner upgrade` in that module")

// checkFramework refuses a build without the worker's loop, which would run as a whole command if it were started.
func (g graph) checkFramework() error {
	if _, ok := g[Framework()+"/internal/guest/serve"]; !ok {
		return errOldFramework
	}
	return nil
}

// stamps covers every file of the build that can change. The compiler may have
// missed a change that came after its start, so the stamp of such a file is void,
// and the build was not steady.
func (g graph) stamps(p *Project, start time.Time) (stamps []stamp.Stamp, steady bool) {
	files := map[string]bool{}
	for _, pkg := range g {
		if pkg.Dir == "" || strings.HasPrefix(pkg.Dir, p.index.Go.GOMODCACHE+string(filepath.Separator)) {
			continue
		}
		stamps = append(stamps, stamp.Take(stamp.Sources, pkg.Dir))
		for _, pattern := range pkg.EmbedPatterns {
			stamps = append(stamps, stamp.Match(pkg.Dir, strings.TrimPrefix(pattern, "all:")))
		}
		for _, file := range filesOf(pkg) {
			files[file] = true
		}
	}
	if p.Tree.importList().HasList { // which the overlay replaces
		delete(files, filepath.Join(p.Tree.Root, ImportsFile))
	}
	for file := range files {
		stamps = append(stamps, stamp.Take(stamp.Content, file))
	}
	steady = true
	for i, s := range stamps {
		if s.Kind != stamp.Matches && s.ChangedSince(start) && !p.heldAtStart(s) {
			stamps[i], steady = s.Void(), false
		}
	}
	return stamps, steady
}

// heldAtStart reports whether a folder's listing is the same as when the source was read, before the build.
func (p *Project) heldAtStart(now stamp.Stamp) bool {
	return now.Kind == stamp.Sources && slices.ContainsFunc(p.followed, func(s stamp.Stamp) bool {
		return s.Kind == now.Kind && s.Path == now.Path && s.Digest == now.Digest
	})
}
