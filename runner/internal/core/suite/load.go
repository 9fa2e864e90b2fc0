package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Need says how much of the parts a command must know, and so how much is built for it.
type Need int

// The needs.
const (
	// Solvers are built from the source as it is now. Without source, or without Go, the built-in ones stand in.
	Solvers Need = iota
	// BuiltIn solvers are those in the running executable, whatever the source says.
	BuiltIn
	// Names and dates are for a command that runs no part. Only the packages
	// whose source cannot tell them are built, and no fault in those stops the load.
	Names
	// Hints are the names that the source and earlier builds show. Nothing is built.
	Hints
	// NoParts leaves the catalog empty.
	NoParts
)

// Request says what to load. The zero value is every solver, built in the usual way.
type Request struct {
	Need      Need
	Selectors []string // none means all
	// Lasting is for a command that outlives the source that it was started on.
	Lasting bool
	gobuild.Options
	// Supplier, if set, stands in for the Go source.
	Supplier Supplier
	// Foreign has the workspace's own code treated as a [Place] of someone else's is.
	Foreign bool

	elsewhere *Place // nil for the user's own workspace. No built-in puzzle can stand in for any other.
}

// Load loads a workspace's parts, from its Go source and the programs in some settings. Self must
// start this same executable as a worker. Even with an error there is a suite, which tells what
// is broken and which files could mend it. It must be closed.
func Load(
	ctx context.Context, ws *workspace.Workspace, settings config.Settings, self catalog.Executable, r Request,
) (*Suite, error) {
	s := &Suite{Workspace: ws, Settings: settings, Catalog: &catalog.Catalog{}, selectors: r.Selectors}
	s.Go = Source{root: ws.Root, self: self, unreached: sync.OnceValue(s.findUnreached)}
	s.place, s.isBeside = placeOf(ws, settings.Members, r), r.elsewhere != nil
	if s.supplier = r.Supplier; s.supplier != nil {
		return s, s.use(&catalog.Build{Manifest: s.supplier.Manifest()})
	}
	switch r.Need {
	case NoParts:
		return s, nil
	case BuiltIn:
		return s, s.use(worker.BuiltIn(self))
	}

	err := s.openSource(ctx)
	switch {
	case err != nil && r.Need == Solvers:
		return s, err
	case !s.Go.Exists() && s.isBeside:
		return s, s.use(&catalog.Build{Executable: self})
	case !s.Go.Exists(), s.Go.Unbuilt != nil && r.Need != Names:
		return s, s.use(s.standIn())
	case r.Need == Solvers:
		return s, s.loadSolvers(ctx, r)
	}
	tree := s.Go.project.Tree
	if _, whole := tree.Outline(); !whole && r.Need == Names && s.Go.Unbuilt == nil {
		_ = s.build(ctx, tree.Select(nil), r.Options) // the source is the next best
	}
	s.Catalog = &catalog.Catalog{Parts: s.known().Parts, Unnamed: s.Catalog.Unnamed}
	return s, cmp.Or(ctx.Err(), s.addPrograms())
}

// openSource reads the Go source. Without the go command, the built-in puzzles stand in for the user's own.
func (s *Suite) openSource(ctx context.Context) error {
	if s.Workspace.OnDisk() != nil {
		return nil //nolint:nilerr // the built-in samples have no source to open
	}
	err := s.Go.open(ctx, s.place.GoEnv)
	if errors.Is(err, gobuild.ErrNoGo) && !s.isBeside {
		s.Go.Unbuilt = fmt.Errorf(
			"the source here is not built, since %w; these are the puzzles built into this runner", err)
		return nil
	}
	return err
}

// loadSolvers builds as little as will do: nothing, the packages of the selected puzzles, or all.
func (s *Suite) loadSolvers(ctx context.Context, r Request) error {
	project := s.Go.project
	r.Race = project.HasRaceDetector()
	all := project.Tree.Puzzles
	if !r.Lasting && project.IsRunning() {
		r.Limits = s.limits()
		s.Go.packages, s.Go.options = all, r.Options
		return s.use(worker.BuiltIn(s.Go.self))
	}
	if len(r.Selectors) > 0 {
		// The source may have misled, so a narrow build stands only if all is well in it.
		if some := project.Tree.Select(r.Selectors); len(some) < len(all) {
			err := s.build(ctx, some, r.Options)
			if s.Go.worker == nil || err == nil && s.has(r.Selectors) {
				return err
			}
			s.Close()
		}
	}
	return s.build(ctx, all, r.Options)
}

// build makes the catalog from a worker of some packages. The parts of those that are broken are in it too, and fail.
func (s *Suite) build(ctx context.Context, packages []*gobuild.Package, options gobuild.Options) error {
	options.Limits, options.Policy = s.limits(), s.place.goPolicy(ctx)
	faulty, err := s.Go.build(ctx, packages, options)
	if err != nil {
		return err
	}
	if err := s.use(&s.Go.worker.Build, faulty...); err != nil {
		return err
	}
	if s.Go.unnamed != nil && !s.has(s.selectors) {
		return fmt.Errorf(
			"no part that builds matches %s; it may be in a package that does not", strings.Join(s.selectors, " "))
	}
	if s.Incomplete = s.mayLackParts(); s.Incomplete && s.Go.unnamed != nil {
		s.Catalog.Unnamed = s.Go.unnamed.ImportPath
	}
	return nil
}

// mayLackParts reports whether a broken package could hold a selected part that the catalog does not have.
func (s *Suite) mayLackParts() bool {
	if len(s.selectors) == 0 {
		return len(s.Go.Broken) > 0
	}
	return s.Go.unnamed != nil && slices.ContainsFunc(s.selectors, s.isOpenEnded)
}

// isOpenEnded reports whether a selector takes any number of puzzles, as a glob or a year does.
func (s *Suite) isOpenEnded(selector string) bool {
	date, _ := event.Parse(selector)
	return s.Catalog.Part(selector) == nil && s.Catalog.Puzzle(selector) == nil && date.Day == 0
}

func (s *Suite) has(selectors []string) bool {
	_, err := s.Catalog.Select(selectors...)
	return err == nil
}

// standIn returns the built-in puzzles. A workspace of programs or members is spared those that it has no golden for.
func (s *Suite) standIn() *catalog.Build {
	builtIn := worker.BuiltIn(s.Go.self)
	if !s.Go.Exists() && len(s.Settings.Programs)+len(s.Settings.Members) > 0 {
		all := catalog.Merge(builtIn)
		var checked []string
		for _, part := range s.Workspace.PartsWithGoldens(func(name string) bool { return all.Part(name) != nil }) {
			checked = append(checked, all.Part(part).Puzzle.Name)
		}
		builtIn.Manifest = builtIn.Manifest.For(checked)
	}
	return builtIn
}

// use makes the catalog from a build, what is known of the packages that it lacks, and the settings.
func (s *Suite) use(sound *catalog.Build, faulty ...*catalog.Build) error {
	s.Go.sound, s.Catalog = sound, catalog.Merge(append([]*catalog.Build{sound}, faulty...)...)
	if err := s.Catalog.Check(sound.Manifest); err != nil {
		return err
	}
	return s.addPrograms()
}

// known returns the parts that are loaded, and those that the source shows besides.
func (s *Suite) known() *catalog.Catalog {
	if !s.Go.Exists() {
		return s.Catalog
	}
	return catalog.Merge(s.Go.outline()...)
}

// everything returns the parts that are [Suite.known], and those of programs, by name only.
func (s *Suite) everything() *catalog.Catalog {
	var loaded []string
	for _, part := range s.Catalog.Parts {
		loaded = append(loaded, part.Name)
	}
	return s.known().With(loaded...)
}
