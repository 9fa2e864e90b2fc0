package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

const (
	// packageDir is this package's folder in the framework's folder runner/.
	packageDir = "internal/scaffold"
	// topDir holds the framework's go.mod, go.sum and LICENSE, without what only its tests need.
	topDir = "templates/framework"
)

// A release is the framework in the form that a module is given it: as a copy,
// as a link to a clone, or as a version of it or of a fork that the go command downloads.
type release struct {
	version string         // empty if unknown
	replace module.Version // the folder or the fork that go.mod names for it; empty if it is published
	files   tree           // of a copy
	origin  string         // the folder that a copy was read from, if any
	goMod   *modfile.File
	goSum   string
}

// readRelease returns a release with the requirements that it keeps in this package's folder.
func readRelease(source fs.FS, dir, version string) (release, error) {
	goMod, modErr := fs.ReadFile(source, path.Join(dir, topDir, "go.mod.txt"))
	goSum, sumErr := fs.ReadFile(source, path.Join(dir, topDir, "go.sum.txt"))
	file, err := modfile.Parse("go.mod", goMod, nil)
	return release{version: version, goMod: file, goSum: string(goSum)}, cmp.Or(modErr, sumErr, err)
}

// String says where the release comes from.
func (r release) String() string {
	switch {
	case r.files != nil:
		return "this runner's framework"
	case r.replace.Path != "":
		return "the framework of " + r.replace.String()
	}
	return "the framework at " + r.version
}

// carried is the framework's folder runner/, if this executable embeds it.
var carried fs.FS

// Carry hands over the source of the framework's folder runner/.
func Carry(source fs.FS) { carried = source }

func frameworkModule() string { return path.Dir(gobuild.Framework()) }

// ownRelease returns the framework that this executable was built with. A user's
// own runner embeds none, so it reads the source that it was built from or,
// failing that, the source that the module around a folder uses.
func ownRelease(ctx context.Context, near string) (release, error) {
	const useOriginal = "use a runner built in a clone of puzzlerunner"
	built := builtModule()
	switch fork := built.Replace; {
	case isPublished(built):
		return readRelease(templates, ".", built.Version)
	case fork != nil && !modfile.IsDirectoryPath(fork.Path):
		return fetch(ctx, fork.Path, fork.Version)
	case carried != nil:
		return copyOf(carried, built.Version)
	}
	_, file, _, _ := runtime.Caller(0) // not absolute under -trimpath
	for _, dir := range []string{filepath.Dir(file), cmp.Or(built.Replace, built).Path, near} {
		if dir = frameworkNear(dir); dir != "" {
			r, err := copyOf(os.DirFS(filepath.Join(dir, "runner")), readStamp(dir).version)
			if err != nil {
				return r, fmt.Errorf("cannot copy the framework from %s: %w; %s", dir, err, useOriginal)
			}
			r.origin = dir
			return r, nil
		}
	}
	return release{}, usage.Errorf("this runner carries no framework, and the one that it was built from is not "+
		"here; run it in its own module, or %s", useOriginal)
}

// builtModule returns what the go command recorded of the framework's module.
func builtModule() *debug.Module {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range slices.Concat(info.Deps, []*debug.Module{&info.Main}) {
			if m.Path == frameworkModule() {
				return m
			}
		}
	}
	return new(debug.Module)
}

// isPublished reports whether the go command can download the framework that an executable was built with.
func isPublished(built *debug.Module) bool {
	if built.Replace != nil || !semver.IsValid(built.Version) {
		return false
	}
	wasDownloaded := built.Sum != "" || carried == nil // vendor/ gives no sum
	return wasDownloaded || slices.Contains(releases(), module.Version{Path: built.Path, Version: built.Version})
}

// frameworkNear returns the folder of the framework that an absolute folder lies in, or that its module uses, or "".
func frameworkNear(dir string) string {
	for range 2 { // the module itself, and then what it replaces the framework with
		found, err := gobuild.FindModule(dir)
		if !filepath.IsAbs(dir) || err != nil {
			break
		} else if found.Path == frameworkModule() {
			return found.Dir
		}
		file, err := readGoMod(found.Dir)
		if err != nil {
			break
		}
		dir = frameworkOf(file).folder(found.Dir)
	}
	return ""
}

func copyOf(source fs.FS, version string) (release, error) {
	r, err := readRelease(source, packageDir, version)
	if !semver.IsValid(version) {
		r.version = ""
	}
	files, copyErr := copyFiles(source)
	r.files, r.replace = files, module.Version{Path: "./" + copyDir}
	return r, cmp.Or(err, copyErr)
}

// namedRelease returns the release that --framework names: a clone's folder, or MODULE@VERSION.
func namedRelease(ctx context.Context, name string) (release, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return linkTo(name)
	}
	if modulePath, query, _ := strings.Cut(name, "@"); module.CheckPath(modulePath) == nil && query != "" {
		return fetch(ctx, modulePath, query)
	}
	return release{}, usage.Errorf("%s is neither a folder nor MODULE@VERSION, "+
		"such as github.com/you/puzzlerunner@latest", name)
}

// linkTo returns the clone of this project that a folder lies in. It starts from this runner's
// requirements, which the go command completes if the clone's differ.
func linkTo(dir string) (release, error) {
	abs, _ := filepath.Abs(dir) // on failure, no module is found
	clone, err := gobuild.FindModule(abs)
	if err != nil || clone.Path != frameworkModule() {
		return release{}, usage.Errorf("%s is not a clone of %s; name one with --framework DIR, or leave that flag out",
			dir, frameworkModule())
	}
	r, err := readRelease(templates, ".", "")
	goSum, sumErr := readIfThere(filepath.Join(clone.Dir, "go.sum"))
	r.replace, r.goSum = module.Version{Path: clone.Dir}, goSum
	return r, cmp.Or(err, sumErr)
}

// fetch returns a release that the go command can download: of the framework, or of a fork under another path.
func fetch(ctx context.Context, modulePath, query string) (release, error) {
	got, err := gobuild.DownloadModule(ctx, modulePath, query)
	if err != nil {
		return release{}, fmt.Errorf("cannot download the framework: %w\n"+
			"check its path and version; a private repository must be in GOPRIVATE", err)
	}
	name := module.Version{Path: modulePath, Version: got.Version}
	r, err := readRelease(os.DirFS(got.Dir), "runner/"+packageDir, got.Version)
	if err != nil || r.goMod.Module == nil {
		return r, usage.Errorf("%s does not hold the framework; name a fork of %s", name, frameworkModule())
	}
	if declared := r.goMod.Module.Mod.Path; declared != frameworkModule() {
		return r, usage.Errorf("%s is the framework under the path %s, and this runner's is %s; "+
			"use a runner that is built from it", name, declared, frameworkModule())
	}
	r.goSum += fmt.Sprintf("%s %s %s\n%[1]s %[2]s/go.mod %[4]s\n", name.Path, name.Version, got.Sum, got.GoModSum)
	if modulePath != frameworkModule() {
		r.replace = name
	}
	return r, nil
}
