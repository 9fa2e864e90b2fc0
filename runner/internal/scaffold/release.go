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

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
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
	built := builtModule()
	if isPublished(built) {
		return published(built.Version)
	}
	if fork := built.Replace; fork != nil && !modfile.IsDirectoryPath(fork.Path) {
		return fetch(ctx, fork.Path, fork.Version)
	}
	if carried != nil {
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

// isPublished reports whether the go command can download the framework that an executable was built with.
func isPublished(built *debug.Module) bool {
	if built.Replace != nil || !semver.IsValid(built.Version) {
		return false
	}
	wasDownloaded := built.Sum != "" || carried == nil // vendor/ gives no sum
	return wasDownloaded || slices.Contains(releases(), module.Version{Path: built.Path, Version: built.Version})
}

const useOriginal = "use a runner built in a clone of puzzlerunner"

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

// frameworkNear returns the folder of the framework that an absolute folder lies in, or that its module uses, or "".
func frameworkNear(dir string) string {
	if !filepath.IsAbs(dir) {
		return ""
	}
	found, err := gobuild.FindModule(dir)
	if err == nil && found.Path != frameworkModule() {
		file, err := readGoMod(found.Dir)
		if err != nil {
			return ""
		}
		if dir = replacementDir(found.Dir, file); dir == "" {
			return ""
		}
		found, _ = gobuild.FindModule(dir) // on failure, it has no path
	}
	if found.Path != frameworkModule() {
		return ""
	}
	return found.Dir
}

func published(version string) (release, error) {
	top, err := topFiles(templates, topDir)
	if err != nil {
		return release{}, err
	}
	goMod, err := modfile.Parse("go.mod", []byte(top["go.mod"]), nil)
	return release{version: version, goMod: goMod, goSum: top["go.sum"]}, err
}

func copyOf(source fs.FS, version string) (release, error) {
	files, err := copyFiles(source)
	if err != nil {
		return release{}, err
	}
	if !semver.IsValid(version) {
		version = ""
	}
	goMod, err := modfile.Parse("go.mod", []byte(files["go.mod"]), nil)
	replace := module.Version{Path: "./" + copyDir}
	return release{version: version, replace: replace, files: files, goMod: goMod, goSum: files["go.sum"]}, err
}

// linkTo returns the clone of this project that a folder lies in.
func linkTo(dir string) (release, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return release{}, usage.Errorf("there is no folder %s; give --framework that of a clone or MODULE@VERSION, "+
			"or leave it out", dir)
	}
	abs, _ := filepath.Abs(dir) // on failure, no module is found
	clone, err := gobuild.FindModule(abs)
	if err != nil || clone.Path != frameworkModule() {
		return release{}, usage.Errorf("%s is not a clone of %s; name one with --framework DIR, or leave that flag out",
			dir, frameworkModule())
	}
	goMod, err := readGoMod(clone.Dir)
	if err != nil {
		return release{}, err
	}
	// The clone's go.mod also lists what only its tests need, and that of a copy does not.
	copied, err := published("")
	if err != nil {
		return release{}, err
	}
	goMod.Require = slices.DeleteFunc(goMod.Require, func(r *modfile.Require) bool {
		return required(copied.goMod, r.Mod.Path) == ""
	})
	goSum, err := readIfThere(filepath.Join(clone.Dir, "go.sum"))
	return release{replace: module.Version{Path: clone.Dir}, goMod: goMod, goSum: goSum}, err
}
