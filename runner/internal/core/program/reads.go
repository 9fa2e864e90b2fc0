package program

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
)

// reads is all that a build depends on, beside its entry.
type reads struct {
	Files    []stamp.Stamp // of the user's own files, and not their copies
	Tools    []stamp.Stamp
	Patterns []toolchain.Pattern // with folders of the tree
	Names    string              // identifies the files of the tree that those match
	Packages string              // identifies what is in the tree's installed packages, if it may have read them
}

func (r *reads) hold(h *Host) bool {
	if r.Packages != "" && r.Packages != h.packages() {
		return false
	}
	return r.Names == h.tree.namesMatching(r.Patterns) && stamp.AllHold(r.Files) && stamp.AllHold(r.Tools)
}

// readsOf turns what a tool read in a copy into what must stay the same among the user's files.
func (j *Job) readsOf(c *workCopy, told toolchain.Reads) (r reads) {
	tree := j.host.tree
	for _, path := range append(told.Tools, j.buildTool()) {
		r.Tools = append(r.Tools, stamp.Take(stamp.Identity, path))
	}
	if told.Partial {
		r.Packages = j.host.packages()
		told.Patterns = append(told.Patterns, toolchain.Pattern{Dir: c.Top, Glob: "*"})
		for _, name := range tree.Files {
			told.Files = append(told.Files, c.In(name))
		}
		for _, place := range j.Program.Reads {
			r.Files = append(r.Files, stampsBelow(located(place, tree.Root))...)
		}
	}
	links := j.links(c)
	for _, path := range told.Files {
		path = throughLinks(path, links)
		if name, isCopy := disk.Below(c.Top, path); isCopy {
			r.Files = append(r.Files, c.originalOf(name, tree))
		} else if !disk.Holds(j.host.home.Dir, path) {
			r.Files = append(r.Files, stamp.Take(stamp.Content, path))
		}
	}
	for _, p := range told.Patterns {
		p.Dir = throughLinks(p.Dir, links)
		if dir, isCopy := disk.Below(c.Top, p.Dir); isCopy {
			r.Patterns = append(r.Patterns, toolchain.Pattern{Dir: dir, Glob: p.Glob})
		} else {
			r.Files = append(r.Files, stamp.Match(p.Dir, p.Glob))
		}
	}
	r.Names = tree.namesMatching(r.Patterns)
	return r
}

// throughLinks returns where a path of a copy leads, if it passes one of some links.
func throughLinks(path string, links map[string]file) string {
	for link, to := range links {
		if name, isBelow := disk.Below(link, path); isBelow {
			return filepath.Join(to.from, name)
		}
	}
	return path
}

// originalOf returns the stamp of a file of the tree as it was when it was copied, or else as it is.
func (c *workCopy) originalOf(name string, tree *Tree) stamp.Stamp {
	if h := c.held[c.In(name)]; h != nil && h.Original.Content.Path != "" {
		return h.Original.Content
	}
	return stamp.Take(stamp.Content, tree.Abs(name))
}

// stampsBelow covers a file, or a folder with all that is in it. It reads what is small enough to be an input.
func stampsBelow(place string) (stamps []stamp.Stamp) {
	const largestInput = 1 << 20 // it spares reading an archive of libraries
	walkReal(place, func(path string) {
		kind := stamp.Identity
		if info, err := os.Stat(path); err == nil && !info.IsDir() && info.Size() <= largestInput {
			kind = stamp.Content
		}
		stamps = append(stamps, stamp.Take(kind, path))
	})
	return stamps
}

func (t *Tree) digestPackages() string {
	var digests []string
	for _, dir := range t.Packages {
		walkReal(t.Abs(dir), func(path string) { digests = append(digests, stamp.Take(stamp.Identity, path).Digest) })
	}
	return cache.Key(digests...)
}

// walkReal visits a place and all that is where it leads, even what cannot be read, since that may change.
func walkReal(place string, visit func(path string)) {
	if target, err := filepath.EvalSymlinks(place); err == nil && target != place {
		visit(place)
		place = target
	}
	_ = filepath.WalkDir(place, func(path string, _ fs.DirEntry, _ error) error {
		visit(path)
		return nil
	})
}

func (t *Tree) namesMatching(patterns []toolchain.Pattern) string {
	var names []string
	for _, name := range t.Files {
		if slices.ContainsFunc(patterns, func(p toolchain.Pattern) bool { return matches(p, name) }) {
			names = append(names, name)
		}
	}
	return cache.Key(names...)
}

func matches(p toolchain.Pattern, file string) bool {
	if !Within(file, p.Dir) {
		return false
	}
	for name := strings.TrimPrefix(file, p.Dir+"/"); name != "."; name = path.Dir(name) {
		if isMatch, _ := path.Match(p.Glob, name); isMatch { // a malformed pattern matches nothing
			return true
		}
	}
	return false
}

// inputs returns the files that were read and could be a puzzle's input.
func (r *reads) inputs() (files []string) {
	for _, s := range r.Files {
		if s.Kind == stamp.Content && s.Digest != "" && couldBeInput(s.Path) {
			files = append(files, s.Path)
		}
	}
	return files
}

// follow adds what a build read to what [Host.BuildStamps] returns. It leaves out what is absent
// above the tree, and the records at the tree's top, to which the runner's own output may be going.
func (h *Host) follow(puzzle string, r reads) {
	h.mu.Lock()
	defer h.mu.Unlock()
	readsAll := slices.Contains(r.Patterns, toolchain.Pattern{Dir: ".", Glob: "*"})
	for _, s := range r.Files {
		name, inTree := disk.Below(h.tree.Root, s.Path)
		isAbsentAbove, isOutput := !inTree && s.Digest == "", inTree && readsAll && IsOutput(name)
		if isAbsentAbove || isOutput {
			continue
		}
		if h.followed[s] == nil {
			h.followed[s] = map[string]bool{}
		}
		h.followed[s][puzzle] = true
	}
}

// BuildStamps covers the files that the builds so far have read: those for a puzzle, or all if it is "".
func (h *Host) BuildStamps(puzzle string) (stamps []stamp.Stamp) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s, readers := range h.followed {
		if puzzle == "" || readers[puzzle] {
			stamps = append(stamps, s)
		}
	}
	return stamps
}
