package gobuild

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
)

// A localSetUp is what the work tree's builds use, and git does not keep.
// Each path is empty if there is no such thing.
type localSetUp struct {
	work   string // a go.work file
	named  bool   // GOWORK names that file, so it counts even if git tracks it
	vendor string // a folder
}

func findLocalSetUp(ctx context.Context, root string) (local localSetUp) {
	untracked := func(path string) bool {
		_, err := tool.Run(ctx, root, nil, "git", "ls-files", "--error-unmatch", "--", ":(literal)"+path)
		return err != nil && disk.Exists(path)
	}
	module, _ := FindModule(root) // building reports these faults
	g, _ := toolchain.FindGo(ctx, root)
	vendor := filepath.Join(resolved(module.Dir), "vendor")
	if filepath.IsAbs(g.GOWORK) {
		dir := resolved(filepath.Dir(g.GOWORK))
		vendor = filepath.Join(dir, "vendor")
		local.named = filepath.IsAbs(os.Getenv("GOWORK"))
		if work := filepath.Join(dir, filepath.Base(g.GOWORK)); local.named || untracked(work) {
			local.work = work
		}
	}
	if untracked(filepath.Join(vendor, "modules.txt")) {
		local.vendor = vendor
	}
	return local
}

// contents returns what tells one set-up from another.
func (l localSetUp) contents() (all [][]byte) {
	if l.work != "" {
		all = append(all, []byte(l.work), contentOf(l.work), contentOf(l.work+".sum"))
	}
	if l.named {
		all = append(all, []byte("GOWORK"))
	}
	if l.vendor != "" {
		for _, name := range []string{"modules.txt", "../go.mod"} {
			all = append(all, contentOf(filepath.Join(l.vendor, name)))
		}
	}
	return all
}

// contentOf returns nothing for a file that cannot be read.
func contentOf(path string) []byte {
	content, _ := os.ReadFile(path)
	return content
}

// resolved returns a path without symbolic links, as git gives them, if it leads anywhere.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// A relocation makes a copy of a repository build as it would in the original's place.
type relocation struct {
	top, tree string // the original and the copy
}

// prepare readies the module that holds a folder of the tree.
func (r relocation) prepare(below string, local localSetUp) error {
	if !disk.Exists(filepath.Join(r.tree, below)) {
		return errors.New("it does not have this workspace")
	}
	module, err := FindModule(filepath.Join(r.tree, below))
	if err != nil || !disk.Holds(r.tree, module.Dir) {
		return nil //nolint:nilerr // programs need no module
	}
	if err := r.copyVendor(local.vendor); err != nil {
		return err
	}
	if local.named {
		return r.bringWork(local.work, r.namedWork(local.work))
	}
	for dir := module.Dir; disk.Holds(r.tree, dir); dir = filepath.Dir(dir) {
		if work := filepath.Join(dir, "go.work"); disk.Exists(work) {
			return r.prepareWork(work, r.original(dir), work)
		}
	}
	if local.work == "" {
		return r.prepareModule(module.Dir, isVendored(module.Dir))
	}
	dir, inside := r.copied(filepath.Dir(local.work))
	if !inside || !disk.Holds(dir, module.Dir) {
		dir = filepath.Dir(r.tree)
	}
	return r.bringWork(local.work, filepath.Join(dir, "go.work"))
}

// namedWork returns the place for the copy of a file that GOWORK names:
// its own in the tree, or else beside the tree.
func (r relocation) namedWork(work string) string {
	if to, inside := r.copied(work); inside {
		return to
	}
	return filepath.Join(filepath.Dir(r.tree), "go.work")
}

// bringWork prepares the work tree's go.work at a new place, or the revision's own if that stands there.
func (r relocation) bringWork(work, to string) error {
	if disk.Exists(to) {
		return r.prepareWork(to, filepath.Dir(work), to)
	}
	if err := disk.Write(to+".sum", string(contentOf(work+".sum")), disk.Public); err != nil {
		return err
	}
	return r.prepareWork(work, filepath.Dir(work), to)
}

// prepareWork writes a go.work, whose paths start at the folder origin, to a new place,
// and prepares the modules that it uses.
func (r relocation) prepareWork(from, origin, to string) error {
	file, err := modfile.ParseWork("go.work", contentOf(from), nil)
	if err != nil {
		return err
	}
	dir := filepath.Dir(to)
	for _, use := range file.Use {
		path := r.redirect(use.Path, origin, dir)
		use.Syntax.Token[len(use.Syntax.Token)-1] = modfile.AutoQuote(path)
		if !filepath.IsAbs(path) {
			err = errors.Join(err, r.prepareModule(filepath.Join(dir, path), isVendored(dir)))
		}
	}
	if !isVendored(dir) {
		r.redirectReplacements(file.Replace, origin, dir)
	}
	_ = os.Remove(to) // it may be a link to a file of the user's
	return errors.Join(err, os.WriteFile(to, modfile.Format(file.Syntax), 0o600))
}

// prepareModule repairs the paths in a go.mod of the tree.
// A vendored build follows none, and insists that they stay as they are.
func (r relocation) prepareModule(dir string, vendored bool) error {
	if vendored {
		return nil
	}
	path := filepath.Join(dir, "go.mod")
	file, err := modfile.Parse("go.mod", contentOf(path), nil)
	if err != nil {
		return err
	}
	r.redirectReplacements(file.Replace, r.original(dir), dir)
	_ = os.Remove(path) // it may be a link to a file of the user's
	return os.WriteFile(path, modfile.Format(file.Syntax), 0o600)
}

func (r relocation) redirectReplacements(replacements []*modfile.Replace, origin, dir string) {
	for _, replace := range replacements {
		if words := replace.Syntax.Token; replace.New.Version == "" {
			words[len(words)-1] = modfile.AutoQuote(r.redirect(replace.New.Path, origin, dir))
		}
	}
}

// redirect returns the path, from a folder of the copy, of the module that a path names from origin.
// It is relative if the revision has that module, and otherwise leads to the one that is on disk now.
func (r relocation) redirect(path, origin, dir string) string {
	path = disk.From(origin, path)
	if target, inside := r.copied(resolved(path)); inside && disk.Exists(filepath.Join(target, "go.mod")) {
		relative, _ := filepath.Rel(dir, target) // both are absolute
		return "./" + filepath.ToSlash(relative)
	}
	return path
}

// copyVendor gives the tree the work tree's vendor folder, if it lacks one and requires the same modules.
// Those that stand in the repository are then taken from the revision.
func (r relocation) copyVendor(vendor string) error {
	to, inside := r.copied(vendor)
	dir := filepath.Dir(to)
	goMod := contentOf(filepath.Join(dir, "go.mod"))
	if !inside || disk.Exists(to) || !bytes.Equal(goMod, contentOf(filepath.Join(filepath.Dir(vendor), "go.mod"))) {
		return nil
	}
	err := os.CopyFS(to, os.DirFS(vendor))
	for line := range strings.Lines(string(contentOf(filepath.Join(to, "modules.txt")))) {
		module, path, replaced := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "# ")), " => ")
		module, _, required := strings.Cut(module, " ")
		if !replaced || !required || !filepath.IsLocal(module) {
			continue
		}
		path = r.redirect(path, filepath.Dir(vendor), dir)
		source, vendored := filepath.Join(dir, path), filepath.Join(to, module)
		if !filepath.IsAbs(path) && !disk.Holds(source, to) {
			err = errors.Join(err, os.RemoveAll(vendored), os.CopyFS(vendored, os.DirFS(source)))
		}
	}
	return err
}

func isVendored(dir string) bool { return disk.Exists(filepath.Join(dir, "vendor", "modules.txt")) }

// copied returns the place in the tree of a path, and whether the path is in the repository.
func (r relocation) copied(path string) (string, bool) {
	name, inside := disk.Below(r.top, path)
	return filepath.Join(r.tree, name), inside
}

// original returns the place in the work tree of a path in the tree.
func (r relocation) original(path string) string {
	below, _ := filepath.Rel(r.tree, path) // both are absolute
	return filepath.Join(r.top, below)
}
