package gobuild

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
	"example.com/puzzlerunner/runner/internal/core/worker"
)

// A job is the making of one worker.
type job struct {
	Options
	project   *Project
	packages  []*Package
	goCommand toolchain.Command // without arguments

	record    record
	graph     graph
	folder    *cache.Folder
	worker    *Worker
	transient bool // some failure may pass with no change to the source, so the worker is not to be reused
}

func (p *Project) newJob(packages []*Package, options Options) *job {
	command := toolchain.Command{Args: []string{"go"}, Dir: p.Tree.Root, Env: toolchain.ForThisComputer}
	return &job{Options: options, project: p, packages: packages, goCommand: command}
}

// variant is a digest of how the worker is built, whichever packages it holds.
func (j *job) variant() string {
	confined := strconv.FormatBool(j.Policy != nil) // what is broken only then must not count for others
	flags := slices.Concat(j.flags(), j.pgoFlags())
	return cache.Key(append(flags, j.project.index.SetUp, j.project.Tree.Root, j.mainDir(), confined)...)
}

// key is that of the worker's record and folders.
func (j *job) key() string {
	return cache.Key(append([]string{"worker", j.variant()}, importPaths(j.packages)...)...)
}

// listingKey is that of the job's listing, which the layout does not change.
func (j *job) listingKey() string {
	usual := *j
	usual.Layout = 0
	return cache.Key("listing", usual.key())
}

func importPaths(packages []*Package) []string {
	paths := make([]string, len(packages))
	for i, p := range packages {
		paths[i] = p.ImportPath
	}
	return paths
}

// run builds the worker, and records it in the cache.
func (j *job) run(ctx context.Context) (*Worker, error) {
	p := j.project
	folder, err := p.cache.New(j.key())
	if err != nil {
		return nil, err
	}
	j.folder, j.record = folder, record{Variant: j.variant(), Packages: importPaths(j.packages), Folder: folder.Name}
	sound, err := j.buildSound(ctx)
	if err != nil {
		folder.Discard()
		return nil, err
	}

	if !j.Counter && j.Layout == 0 { // those are made beside the usual worker
		p.Tree.remember(j.worker.Manifest, j.graph, sound)
		p.index.Latest, p.Tree.Changed = j.key(), true
		p.saveIndex()
	}
	if !j.transient {
		p.cache.Put(j.key(), j.record)
	}
	p.cache.Drop(j.key()) // the workers that this one replaces
	j.worker.stamps, j.worker.digests = j.record.Stamps, j.record.Digests
	return j.worker, nil
}

// buildSound builds the worker, again and again without the packages that turn out to be broken, and returns
// the rest. Even if it fails, the project follows all that it read.
func (j *job) buildSound(ctx context.Context) (sound []*Package, err error) {
	p, start := j.project, time.Now()
	if j.Policy != nil {
		release, err := j.confine(ctx)
		if err != nil {
			return nil, err
		}
		defer release()
	}
	var earlier listing
	if !p.cache.Get(j.listingKey(), &earlier) || !earlier.holds() {
		earlier = listing{}
	}
	j.graph, sound = earlier.Graph, j.packages

	pgoFile, _ := p.PGOFile() // one that is not obeyed only costs a build when it changes
	profile := stamp.Take(stamp.Content, pgoFile)
	for before := -1; before != len(sound); {
		before = len(sound)
		if err = j.attempt(ctx, sound); err != nil {
			sound = j.leaveOutBroken(ctx, sound, err)
		}
	}
	stamps, steady := j.graph.stamps(p, start)
	j.record.Stamps = slices.Concat(p.index.Stamps, stamps, []stamp.Stamp{profile})
	j.record.Digests = j.graph.digests(p.Tree, j.packages, stamps)
	p.followed = append(p.followed, j.record.Stamps...)
	if steady && len(j.graph.faults()) == 0 && ctx.Err() == nil {
		p.cache.Put(j.listingKey(), newListing(j.graph, j.record.Stamps, earlier))
	}
	return sound, err
}

// attempt builds the worker with some packages, and asks it for its manifest.
func (j *job) attempt(ctx context.Context, packages []*Package) error {
	main, overlay, err := j.writeMain(packages)
	if err != nil {
		return err
	}
	flags := slices.Concat(j.flags(), j.pgoFlags(), []string{"-overlay=" + overlay})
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
			var listed []listedPackage
			listed, listErr = j.list(ctx, main, flags)
			j.graph = newGraph(listed)
		})
	}
	err = j.compile(ctx, main, flags)
	listing.Wait()
	if err = cmp.Or(err, listErr); err != nil {
		return fmt.Errorf("the code does not build:\n%w", err)
	}

	if err := j.graph.checkFramework(); err != nil {
		return fmt.Errorf("%s: %w", j.project.Tree.Module.Path, err)
	}
	j.worker = j.newWorker(j.record, j.folder)
	if err := j.worker.declare(ctx, j.Limits); err != nil {
		return fmt.Errorf("the code builds, but does not start: %w", err)
	}
	return nil
}

// leaveOutBroken returns the packages that a failed attempt does not blame, and records the rest.
func (j *job) leaveOutBroken(ctx context.Context, packages []*Package, failure error) []*Package {
	blamed := map[string]string{}
	if build, ok := errors.AsType[*buildError](failure); ok {
		blamed = build.Failures
		for path, report := range j.graph.faults() {
			blamed[path], j.transient = report, true // a module that could not be fetched, say
		}
	} else if start, ok := errors.AsType[*worker.StartError](failure); ok {
		culprit, report := j.blameStart(ctx, packages, start)
		blamed[culprit], j.transient = "at start-up, "+report, true
	}
	var sound []*Package
	for _, p := range packages {
		var reports []string
		for _, path := range j.graph.closure(p.ImportPath) {
			if report, ok := blamed[path]; ok {
				reports = append(reports, report)
				j.transient = j.transient || !strings.Contains(report, ".go:") // a full disk, say
			}
		}
		if reports == nil {
			sound = append(sound, p)
		} else {
			j.record.Broken = append(j.record.Broken, Broken{p.ImportPath, strings.Join(reports, "\n")})
		}
	}
	return sound
}
