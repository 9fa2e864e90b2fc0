package gobuild

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Options say how to build a worker. The zero value is the usual way.
type Options struct {
	Profiler bool // link the profiler, which takes a while
	Race     bool // with the race detector
	Counter  bool // count the steps that solvers take, which slows them
	NoPGO    bool // without the guidance of default.pgo
	Layout   int  // unless 0, the seed of a random order for the linker to put functions in
	Exact    bool // reuse no worker that holds more packages, so that a change to those outdates nothing
	Limits   wire.Limits
	// Policy, if set, confines the build and every process of the worker. Each is given a folder to write in.
	Policy *wire.Policy
	// Building, if set, is called before the go command is.
	Building func()
}

// workerName is the executable in a worker's folder.
const workerName = "worker.exe"

// Worker is a built worker. It stays on disk until it is closed.
type Worker struct {
	catalog.Build
	Broken []Broken // the packages that had to be left out

	stamps  []stamp.Stamp
	digests map[string]string
	cache   cache.Cache
	folder  *cache.Folder
	spare   atomic.Pointer[worker.Worker] // the process that gave the manifest
}

// Broken is a puzzle package that does not build, or does not start.
type Broken struct {
	ImportPath string
	Report     string // from the compiler or the runtime
}

// Summary returns the first line of the report, as a reason. One that ends in a colon takes the next along.
func (b Broken) Summary() string {
	first, _, _ := strings.Cut(strings.Replace(b.Report, ":\n\t", ": ", 1), "\n")
	return "its package does not build: " + first
}

// Close lets the worker be removed from the cache.
func (w *Worker) Close() {
	w.Dismiss()
	w.folder.Close()
}

// Dismiss stops the spare process, if it is still waiting.
func (w *Worker) Dismiss() {
	if spare := w.Spare(); spare != nil {
		spare.Close()
	}
}

// Spare returns a process of the worker that is running already, once, or else nil.
func (w *Worker) Spare() *worker.Worker { return w.spare.Swap(nil) }

// declare asks the worker for its manifest.
func (w *Worker) declare(ctx context.Context, limits wire.Limits) error {
	manifest, spare, err := worker.Manifest(ctx, w.Executable, limits)
	w.Manifest = manifest
	w.spare.Store(spare)
	return err
}

// Recall returns what was noted about this very build under a name, if anything was.
func (w *Worker) Recall(finding string) (holds, noted bool) {
	noted = w.cache.Get(w.findingKey(finding), &holds)
	return holds, noted
}

// Note keeps a finding about this very build.
func (w *Worker) Note(finding string, holds bool) {
	w.cache.Put(w.findingKey(finding), holds)
}

func (w *Worker) findingKey(finding string) string {
	return cache.Key("finding", w.folder.Name, finding)
}

// A record describes a worker in the cache.
type record struct {
	Variant  string   // a digest of how it was built
	Packages []string // that it was asked to hold
	Folder   string   // its name in the cache
	Broken   []Broken
	Stamps   []stamp.Stamp
	Digests  map[string]string // of what was read for each package
}

// Worker returns a worker that holds at least some of the tree's puzzle packages,
// but for those that are broken. It builds one only if none is current.
func (p *Project) Worker(ctx context.Context, packages []*Package, options Options) (*Worker, error) {
	p.followed = append(p.followed, p.Tree.Stamps(packages)...)
	job := p.newJob(packages, options)
	for _, key := range []string{job.key(), p.index.Latest, p.newJob(p.Tree.Puzzles, options).key()} {
		if w := p.reuse(ctx, key, job); w != nil {
			return w, nil
		}
	}
	if options.Building != nil {
		options.Building()
	}
	return job.run(ctx)
}

// serves reports whether a recorded worker will do for a job.
func (r record) serves(j *job) bool {
	lacks := func(p *Package) bool { return !slices.Contains(r.Packages, p.ImportPath) }
	hasMore := len(r.Packages) > len(j.packages)
	if slices.ContainsFunc(j.packages, lacks) || j.Exact && hasMore {
		return false
	}
	return r.Variant == j.variant() && stamp.AllHold(r.Stamps)
}

// reuse returns the worker that is recorded under a key, if it will do for a job, or else nil.
func (p *Project) reuse(ctx context.Context, key string, job *job) *Worker {
	var r record
	if key == "" || !p.cache.Get(key, &r) || !r.serves(job) {
		return nil
	}
	folder := p.cache.Find(r.Folder)
	if folder == nil {
		return nil
	}
	w := job.newWorker(r, folder)
	// It is asked afresh, since what a program declares can depend on more than its source.
	if w.declare(ctx, job.Limits) != nil {
		w.Close()
		return nil
	}
	wanted := importPaths(job.packages)
	w.Broken = subset.Where(w.Broken, func(b Broken) bool { return slices.Contains(wanted, b.ImportPath) })
	p.followed = append(p.followed, r.Stamps...)
	return w
}

func (j *job) newWorker(r record, folder *cache.Folder) *Worker {
	w := &Worker{Broken: r.Broken, stamps: r.Stamps, digests: r.Digests, cache: j.project.cache, folder: folder}
	w.Path, w.GoVersion, w.Policy = filepath.Join(folder.Dir, workerName), j.project.index.Go.GOVERSION, j.Policy
	return w
}

// SourcePredates reports whether all the worker's source was as it is now when a file was written.
func (w *Worker) SourcePredates(file string) bool {
	info, err := os.Stat(file)
	if err != nil {
		return false
	}
	isNewer := func(s stamp.Stamp) bool { return s.Kind == stamp.Content && s.ChangedSince(info.ModTime()) }
	return !slices.ContainsFunc(w.stamps, isNewer)
}
