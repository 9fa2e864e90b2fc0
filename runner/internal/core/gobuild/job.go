package gobuild

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A job is the making of one worker.
type job struct {
	Options
	project  *Project
	packages []*Package

	record  record
	graph   graph
	lock    *flock.Flock
	worker  *Worker
	passing bool // some failure may pass with no change to the source, so the worker is not to be reused
}

func (p *Project) newJob(packages []*Package, options Options) *job {
	return &job{Options: options, project: p, packages: packages}
}

func (j *job) variant() string {
	return digest(append(j.flags(), j.project.index.SetUp, j.mainDir())...)
}

func (j *job) key() string { return digest(append(importPaths(j.packages), j.variant())...) }

// listingName names the job's listing, which the layout does not change.
func (j *job) listingName() string {
	usual := *j
	usual.Layout = 0
	return usual.key() + listingExt
}

func importPaths(packages []*Package) []string {
	paths := make([]string, len(packages))
	for i, p := range packages {
		paths[i] = p.ImportPath
	}
	return paths
}

// run builds the worker, again and again without the packages that turn out to be broken.
func (j *job) run(ctx context.Context) (*Worker, error) {
	p, start := j.project, time.Now()
	dir, lock, err := p.cache.newFolder(j.key())
	if err != nil {
		return nil, err
	}
	j.lock, j.record = lock, record{Variant: j.variant(), Packages: importPaths(j.packages), Folder: dir}
	var earlier listing
	if !p.cache.read(j.listingName(), &earlier) || !earlier.holds() {
		earlier = listing{}
	}
	j.graph = earlier.Graph

	sound := slices.Clone(j.packages)
	for before := -1; before != len(sound); {
		before = len(sound)
		if err = j.attempt(ctx, sound); err != nil {
			sound = j.leaveOutBroken(ctx, sound, err)
		}
	}
	stamps, steady := j.graph.stamps(p, start)
	j.record.Stamps = slices.Concat(p.index.Stamps, stamps)
	p.followed = append(p.followed, j.record.Stamps...)
	if steady && len(j.graph.faults()) == 0 && ctx.Err() == nil {
		p.cache.write(j.listingName(), newListing(j.graph, j.record.Stamps, earlier))
	}
	if err != nil {
		lock.Close()
		_ = os.RemoveAll(dir) // trimming would get it in the end
		return nil, err
	}

	if !j.Counter && j.Layout == 0 { // those are made beside the usual worker
		j.teach(sound)
		p.index.Latest, p.Tree.Changed = j.key(), true
		p.saveIndex()
	}
	if !j.passing {
		p.cache.write(j.key()+recordExt, j.record)
	}
	p.cache.trim(j.key())
	j.worker.stamps = j.record.Stamps
	return j.worker, nil
}

// attempt builds the worker with some packages, and asks it for its manifest.
func (j *job) attempt(ctx context.Context, packages []*Package) error {
	main, overlay, err := j.writeMain(packages)
	if err != nil {
		return err
	}
	g, flags := j.project.index.Go, append(j.flags(), "-overlay="+overlay)
	executable := filepath.Join(j.record.Folder, workerName)
	if j.Counter {
		if flags, err = j.withCounters(ctx, main, flags); err != nil {
			return err
		}
	}

	// Linking leaves a core free for listing. The first list has all that later ones would.
	var listing sync.WaitGroup
	var listErr error
	if j.graph == nil {
		listing.Go(func() {
			var listed []ListedPackage
			listed, listErr = g.List(ctx, main, flags...)
			j.graph = newGraph(listed)
		})
	}
	err = g.Build(ctx, main, executable, flags...)
	listing.Wait()
	if err = cmp.Or(err, listErr); err != nil {
		return fmt.Errorf("the code does not build:\n%w", err)
	}

	if err := j.graph.checkFramework(); err != nil {
		return fmt.Errorf("%s: %w", j.project.Tree.Module.Path, err)
	}
	j.worker = j.project.newWorker(j.record, j.lock)
	if err := j.worker.declare(ctx, j.Limits); err != nil {
		return fmt.Errorf("the code builds, but does not start: %w", err)
	}
	return nil
}

// leaveOutBroken returns the packages that a failed attempt does not blame, and records the rest.
func (j *job) leaveOutBroken(ctx context.Context, packages []*Package, failure error) []*Package {
	blamed := map[string]string{}
	if build, ok := errors.AsType[*BuildError](failure); ok {
		blamed = build.Failures
		for path, report := range j.graph.faults() {
			blamed[path], j.passing = report, true // a module that could not be fetched, say
		}
	} else if start, ok := errors.AsType[*worker.StartError](failure); ok {
		culprit, report := j.blameStart(ctx, packages, start)
		blamed[culprit], j.passing = "at start-up, "+report, true
	}
	return slices.DeleteFunc(packages, func(p *Package) bool {
		var reports []string
		for _, path := range j.graph.closure(p.ImportPath) {
			if report, ok := blamed[path]; ok {
				reports, j.passing = append(reports, report), j.passing || !strings.Contains(report, ".go:")
			}
		}
		if reports != nil {
			j.record.Broken = append(j.record.Broken, Broken{p.ImportPath, strings.Join(reports, "\n")})
		}
		return reports != nil
	})
}

// teach tells the tree what each package declared, itself or through what only it brought in.
func (j *job) teach(packages []*Package) {
	tree, all := j.project.Tree, importPaths(j.project.Tree.Puzzles)
	declaredBy := func(own string) []string {
		return slices.DeleteFunc(j.graph.closure(own), func(path string) bool { return path != own && slices.Contains(all, path) })
	}
	for _, p := range packages {
		tree.Learn(p, func() wire.Manifest { return j.worker.Manifest.From(declaredBy(p.ImportPath)) })
	}
	if tree.Main != nil {
		tree.Learn(tree.Main, func() wire.Manifest {
			return j.worker.Manifest.From(append(j.graph.closure(tree.Main.ImportPath, all...), "", "main"))
		})
	}
}
