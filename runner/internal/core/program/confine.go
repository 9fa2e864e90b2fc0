package program

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
)

// policy returns what the program may touch when it runs in a copy, or nil where nothing is confined.
func (j *Job) policy(ctx context.Context, c *workCopy, b *build) *sandbox.Policy {
	if !sandbox.Applies(ctx) {
		return nil
	}
	tree := j.host.tree
	p := &sandbox.Policy{
		Write: []string{c.Dir}, Hide: append([]string{tree.Root}, j.Hide...),
		Network: j.Program.Network, HideSecrets: j.Foreign,
	}
	if b.Dir != "" {
		p.Read = append(p.Read, b.out())
	}
	p.Read = slices.Concat(p.Read, disk.Under(tree.Root, tree.Packages...), sandbox.ToolchainsIn(tree.Root, j.Hide))
	for _, path := range j.allowed() {
		p.Read = append(p.Read, located(path, tree.Root))
	}
	for _, input := range j.Inputs {
		for _, arg := range input.Args {
			if arg.Path != "" {
				p.Read = append(p.Read, arg.Path)
			}
		}
	}
	return p
}

// buildPolicy is like [Job.policy] for the program's build.
func (j *Job) buildPolicy(ctx context.Context, c *workCopy, b *build) *sandbox.Policy {
	p := j.policy(ctx, c, b)
	if p != nil {
		p.Network = j.buildsOnline()
	}
	return p
}

// buildsOnline reports whether the build may use the network, as that of one's own entry may.
func (j *Job) buildsOnline() bool { return j.Program.Network || !j.Foreign }

// allowed returns the paths that the program may read beside its copy: those that its entry lists,
// and an executable that the user has built in a place which the copy leaves out, such as cargo's target folder.
func (j *Job) allowed() []string {
	p, tree := j.Program, j.host.tree
	if j.Foreign || len(p.Build) > 0 || filepath.IsAbs(p.Command[0]) || filepath.Base(p.Command[0]) == p.Command[0] {
		return p.Reads
	}
	name := filepath.ToSlash(filepath.Join(p.Dir, p.Command[0]))
	found, err := exec.LookPath(tree.Abs(name)) // which on Windows adds the extension
	isLinked := slices.ContainsFunc(tree.Packages, func(dir string) bool { return Within(name, dir) })
	if err != nil || isLinked {
		return p.Reads
	}
	return append(slices.Clip(p.Reads), name+strings.TrimPrefix(found, tree.Abs(name)))
}

// located returns where a path is that an entry names: from the home folder if it starts with ~, or else from root.
func located(path, root string) string {
	if below, inHome := strings.CutPrefix(path+"/", "~/"); inHome {
		home, _ := os.UserHomeDir() // without one, the path names nothing that exists
		return filepath.Join(home, below)
	}
	return disk.From(root, path)
}

// links returns, by their paths in a copy, the allowed places that are
// named from the top of the tree, so that its code finds them where it would in place.
func (j *Job) links(c *workCopy) map[string]file {
	links := map[string]file{}
	for _, name := range j.allowed() {
		path, target := c.In(name), located(name, j.host.tree.Root)
		_, isCopied := c.originals.files[path]
		isFree := disk.Holds(c.Dir, path) && !isCopied && !c.originals.folders[path]
		if isFree && target == j.host.tree.Abs(name) {
			links[path] = file{from: target, isLink: true}
		}
	}
	return links
}

// layout returns what a copy is to hold for the program, with some files changed or added, and more folders.
func (j *Job) layout(c *workCopy, changed map[string]file, folders ...string) layout {
	files := j.links(c)
	maps.Copy(files, changed)
	return c.originals.with(files, append(folders, c.In(j.Program.Dir))...)
}
