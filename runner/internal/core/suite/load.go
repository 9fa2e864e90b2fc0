package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Need says which solvers a suite is to load, and how.
type Need struct {
	Selectors []string // none means all
	// Lasting is for a command that outlives the source that it was started on.
	Lasting bool
	gobuild.Options
}

// Load loads solvers from the workspace's source as it is now, building them if
// need be. Without source, or without Go, it loads the built-in ones.
func (s *Suite) Load(ctx context.Context, need Need) error {
	s.selectors = need.Selectors
	if err := s.openProject(ctx); err != nil {
		return err
	}
	if s.project == nil || s.Unbuilt != nil {
		return s.loadWithoutBuilding()
	}
	need.Limits, need.Race = s.limits(), s.project.HasRaceDetector()
	all := s.project.Tree.Puzzles
	if !need.Lasting && s.project.IsRunning() {
		s.variants = variants{packages: all, usual: need.Options}
		return s.LoadBuiltIn()
	}
	if len(need.Selectors) > 0 {
		// The source may have misled, so a narrow build stands only if all is well in it.
		if some := s.project.Tree.Select(need.Selectors); len(some) < len(all) {
			err := s.loadPackages(ctx, some, need)
			if s.worker == nil || err == nil && s.has(need.Selectors) {
				return err
			}
		}
	}
	return s.loadPackages(ctx, all, need)
}

func (s *Suite) has(selectors []string) bool {
	_, err := s.Catalog.Select(selectors...)
	return err == nil
}

// Unreached returns a message for each package whose parts no build takes. Since
// that means a look through the workspace, it does so only if the selection could be short of them.
func (s *Suite) Unreached(selectors []string) []string {
	if s.project == nil || len(selectors) > 0 && s.has(selectors) {
		return nil
	}
	var messages []string
	for _, p := range s.project.Tree.Unreached(workspace.InputsDir, workspace.GoldenDir) {
		dir, _ := filepath.Rel(s.Workspace.Root, p.Dir) // both are absolute
		messages = append(messages, fmt.Sprintf("what ./%s registers is ignored; move it to a package of its own in %s/, not named main or internal", strings.TrimPrefix(filepath.ToSlash(dir), "."), gobuild.PuzzlesDir))
	}
	return messages
}

// MayLackParts reports whether a selection of everything could be short, since
// a broken package may hold parts whose names only a build could tell.
func (s *Suite) MayLackParts(selectors []string) bool {
	return len(selectors) == 0 && len(s.Broken) > 0
}

func (s *Suite) openProject(ctx context.Context) (err error) {
	if s.Workspace.OnDisk() != nil || s.project != nil {
		return nil //nolint:nilerr // the built-in samples have no source to open
	}
	switch s.project, err = gobuild.Open(ctx, s.Workspace.Root); {
	case errors.Is(err, gobuild.ErrNoGo):
		s.Unbuilt = fmt.Errorf("the source here is not built, since %w; these are the puzzles built into this runner", err)
	case !errors.Is(err, gobuild.ErrNoSource):
		return err
	}
	return nil
}

func (s *Suite) loadPackages(ctx context.Context, packages []*gobuild.Package, need Need) (err error) {
	s.Close()
	if s.worker, err = s.project.Worker(ctx, packages, need.Options); err != nil {
		return err
	}
	s.variants = variants{packages: packages, usual: need.Options}
	s.Broken, s.narrow = s.worker.Broken, len(packages) < len(s.project.Tree.Puzzles)
	var faulty []*catalog.Build
	nameless := false
	for _, broken := range s.Broken {
		declared, whole := s.project.Tree.Declared(s.project.Tree.Read[broken.ImportPath])
		faulty = append(faulty, &catalog.Build{Manifest: declared, Fault: broken.Summary()})
		nameless = nameless || !whole || len(declared.Solvers) == 0
	}
	if err := s.use(&s.worker.Build, faulty...); err != nil {
		return err
	}
	if nameless && !s.has(need.Selectors) {
		return fmt.Errorf("no part that builds matches %s; it may be in a package that does not", strings.Join(need.Selectors, " "))
	}
	return nil
}

// LoadBuiltIn loads the solvers in the running executable, whatever the source says.
func (s *Suite) LoadBuiltIn() error { return s.use(worker.BuiltIn(s.self)) }

// loadWithoutBuilding is like [Suite.LoadBuiltIn], but spares a repository of programs the samples that it has no golden for.
func (s *Suite) loadWithoutBuilding() error {
	builtIn := worker.BuiltIn(s.self)
	if s.project == nil && len(s.Settings.Programs) > 0 {
		all := catalog.Merge(builtIn)
		var checked []string
		for _, part := range s.Workspace.PartsWithGoldens(func(name string) bool { return all.Part(name) != nil }) {
			checked = append(checked, all.Part(part).Puzzle.Name)
		}
		builtIn.Manifest = builtIn.Manifest.For(checked)
	}
	return s.use(builtIn)
}

// use makes the catalog from a build, what is known of the packages that it lacks, and the settings.
func (s *Suite) use(sound *catalog.Build, faulty ...*catalog.Build) error {
	s.goBuild, s.Catalog = sound, catalog.Merge(append([]*catalog.Build{sound}, faulty...)...)
	if err := s.Catalog.Check(sound.Manifest); err != nil {
		return err
	}
	return s.addPrograms()
}

// LoadNames loads the names and dates of all parts, for a command that runs
// none. It builds only the packages whose source cannot tell, and no fault in them stops it.
func (s *Suite) LoadNames(ctx context.Context, options gobuild.Options) error {
	if s.openProject(ctx) != nil || s.project == nil {
		return s.loadWithoutBuilding()
	}
	if _, whole := s.project.Tree.Outline(); !whole && s.Unbuilt == nil {
		_ = s.loadPackages(ctx, s.project.Tree.Select(nil), Need{Options: options}) // the source is the next best
	}
	s.Catalog = s.known()
	return cmp.Or(ctx.Err(), s.addPrograms())
}

// LoadUnbuilt is like [Suite.LoadNames], but goes by the source and earlier builds alone.
func (s *Suite) LoadUnbuilt(ctx context.Context) error {
	if s.openProject(ctx) != nil || s.project == nil || s.Unbuilt != nil {
		return s.loadWithoutBuilding()
	}
	s.Catalog = s.known()
	return s.addPrograms()
}

// known returns the parts that are loaded, and those that the source shows besides.
func (s *Suite) known() *catalog.Catalog {
	if s.project == nil {
		return s.Catalog
	}
	builds, _ := s.project.Tree.Outline()
	if s.Unbuilt != nil {
		builds = append(builds, worker.BuiltIn(s.self))
	} else if s.goBuild != nil {
		builds = slices.Insert(builds, 0, s.goBuild)
	}
	return catalog.Merge(builds...)
}

// everything returns the parts that are [Suite.known], and those of programs, by name only.
func (s *Suite) everything() *catalog.Catalog {
	var loaded []string
	for _, part := range s.Catalog.Parts {
		loaded = append(loaded, part.Name)
	}
	return s.known().With(loaded...)
}

// HasFramework reports whether the workspace is in a Go module whose packages can register puzzles.
func (s *Suite) HasFramework() bool {
	module, err := gobuild.FindModule(s.Workspace.Root)
	return s.project != nil || err == nil && module.HasFramework()
}

// IsBuiltIn reports whether the running executable holds the very solvers that were loaded.
func (s *Suite) IsBuiltIn() bool {
	return s.worker == nil || s.project.IsOwn() && s.worker.IsOlderThan(s.self.Path)
}

// Stamps returns the state of all source that loading depended on, even if it failed.
func (s *Suite) Stamps() []stamp.Stamp {
	if s.project == nil {
		return nil
	}
	return s.project.Stamps()
}

// CheckLinked says which of the workspace's puzzle packages the running executable was built without, if any.
func (s *Suite) CheckLinked() error {
	tree, err := gobuild.Scan(s.Workspace.Root, gobuild.OwnTags(), nil)
	if err != nil {
		return nil //nolint:nilerr // a workspace need not hold source code at all
	}
	var linked []string
	for _, d := range s.goBuild.Manifest.Declarations() {
		linked = append(linked, d.Package, tree.Module.ImportPath(filepath.Dir(d.Position)))
	}
	_, missing := tree.Unlinked(linked...)
	if len(missing) == 0 {
		return nil
	}
	var more string
	if len(missing) > 1 {
		more = fmt.Sprintf(" and %d more", len(missing)-1)
	}
	return fmt.Errorf("this build lacks the puzzle package %s%s; run `go generate ./%s`", missing[0].ImportPath, more, gobuild.PuzzlesDir)
}
