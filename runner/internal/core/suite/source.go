package suite

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/worker"
)

// Source is a workspace's Go source, and the workers that have been built from it.
// Where there is none, the running executable's own solvers stand in.
type Source struct {
	// Broken are the packages that were wanted, and do not build. Their parts are in the catalog, and fail.
	Broken []gobuild.Broken
	// Unbuilt says why the built-in puzzles stand in for source that is there, if they do.
	Unbuilt error

	root    string
	self    catalog.Executable // the running executable, as a worker
	project *gobuild.Project   // nil without source
	worker  *gobuild.Worker    // nil if the built-in puzzles serve
	sound   *catalog.Build     // what has the solvers that can run
	unnamed *gobuild.Broken    // a broken package whose parts are not all known, if there is one

	packages []*gobuild.Package // that were asked for
	options  gobuild.Options    // that they were built with
	variants map[Variant]builtVariant

	unreached func() []string // the folders of packages that no build takes
}

// open reads the source, if there is any.
func (src *Source) open(ctx context.Context, env []string) (err error) {
	if src.project, err = gobuild.Open(ctx, src.root, env...); errors.Is(err, gobuild.ErrNoSource) {
		return nil
	}
	return err
}

// build makes a worker of some packages. It returns what the source tells of those that are broken.
func (src *Source) build(
	ctx context.Context, packages []*gobuild.Package, options gobuild.Options,
) (faulty []*catalog.Build, err error) {
	if src.worker, err = src.project.Worker(ctx, packages, options); err != nil {
		return nil, err
	}
	src.packages, src.options, src.Broken, src.unnamed = packages, options, src.worker.Broken, nil
	tree := src.project.Tree
	for i, broken := range src.Broken {
		declared, whole := tree.Declared(tree.Read[broken.ImportPath])
		faulty = append(faulty, &catalog.Build{Manifest: declared, Fault: broken.Summary()})
		if !whole || len(declared.Solvers) == 0 {
			src.unnamed = &src.Broken[i]
		}
	}
	return faulty, nil
}

func (src *Source) close() {
	for _, built := range src.variants {
		if built.err == nil {
			built.worker.Close()
		}
	}
	if src.worker != nil {
		src.worker.Close()
	}
	src.worker, src.variants = nil, nil
}

// outline returns what has been built, and then what the source shows besides.
func (src *Source) outline() []*catalog.Build {
	builds, _ := src.project.Tree.Outline()
	switch {
	case src.Unbuilt != nil:
		return append(builds, worker.BuiltIn(src.self))
	case src.sound != nil:
		return slices.Insert(builds, 0, src.sound)
	}
	return builds
}

// Exists reports whether the workspace has puzzles in Go.
func (src *Source) Exists() bool { return src.project != nil }

// isNarrow reports whether the worker lacks some of the source.
func (src *Source) isNarrow() bool {
	return src.worker != nil && len(src.packages) < len(src.project.Tree.Puzzles)
}

// HasFramework reports whether the workspace is in a Go module whose packages can register puzzles.
func (src *Source) HasFramework() bool {
	module, err := gobuild.FindModule(src.root)
	return src.Exists() || err == nil && module.HasFramework()
}

// IsBuiltIn reports whether the running executable holds the very solvers that were loaded.
func (src *Source) IsBuiltIn() bool {
	return src.worker == nil || src.project.IsOwn() && src.worker.SourcePredates(src.self.Path)
}

// Version returns the version of Go that the solvers were built with, or "" if none is loaded.
func (src *Source) Version() string { return cmp.Or(src.sound, &catalog.Build{}).GoVersion }

// BuildFlags returns the unusual flags that the solvers were built with.
func (src *Source) BuildFlags() string {
	return gobuild.FlagsOf(cmp.Or(src.sound, &catalog.Build{}).Path)
}

// Stamps returns the state of all source that loading depended on, even if it failed.
func (src *Source) Stamps() []stamp.Stamp {
	if !src.Exists() {
		return nil
	}
	return src.project.Stamps()
}

// solvers returns the package of each solver, by "part/solver".
func (src *Source) solvers() map[string]gobuild.Source {
	if !src.Exists() {
		return nil
	}
	return src.project.Tree.Sources()
}

// Folders returns the folders that a puzzle's solvers are built from.
func (src *Source) Folders(puzzle string) []string { return src.project.Tree.Folders(puzzle) }

// Files returns the files of a puzzle's packages, with any that they could embed, from the workspace's top.
func (src *Source) Files(puzzle string) []string {
	files := []string{"go.mod", "go.sum"}
	for _, dir := range src.Folders(puzzle) {
		_ = filepath.WalkDir(dir, func(file string, found fs.DirEntry, err error) error {
			if err != nil {
				return fs.SkipDir // what cannot be read is not built either
			}
			name := found.Name()
			isUnused := name[0] == '.' || name == "testdata" || strings.HasSuffix(name, "_test.go")
			switch below, _ := filepath.Rel(src.root, file); {
			case file == dir:
			case found.IsDir() && (isUnused || len(stamp.Names(stamp.Sources, file)) > 0): // another package
				return fs.SkipDir
			case !found.IsDir() && !isUnused && filepath.Ext(name) != ".md":
				files = append(files, below)
			}
			return nil
		})
	}
	return files
}
