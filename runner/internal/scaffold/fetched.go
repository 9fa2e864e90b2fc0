package scaffold

import (
	"context"
	"fmt"
	"os"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// namedRelease returns the release that --framework names: a clone's folder, or MODULE@VERSION.
func namedRelease(ctx context.Context, name string) (release, error) {
	path, query, hasVersion := strings.Cut(name, "@")
	if _, err := os.Stat(name); err == nil || !hasVersion {
		return linkTo(name)
	}
	if module.CheckPath(path) != nil || query == "" {
		return release{}, usage.Errorf("%q is neither a folder nor MODULE@VERSION, "+
			"such as github.com/you/puzzlerunner@latest", name)
	}
	return fetch(ctx, path, query)
}

// latestOf returns the latest release of a fork, or the given one if that is later, as a branch's commit may be.
func latestOf(ctx context.Context, fork module.Version) (release, error) {
	r, err := fetch(ctx, fork.Path, "latest")
	if err == nil && semver.Compare(r.version, fork.Version) < 0 {
		return fetch(ctx, fork.Path, fork.Version)
	}
	return r, err
}

// fetch returns a release that the go command can download: of the framework, or of a fork under another path.
func fetch(ctx context.Context, path, query string) (release, error) {
	got, err := gobuild.DownloadModule(ctx, path, query)
	if err != nil {
		return release{}, fmt.Errorf("cannot download the framework: %w\n"+
			"check its path and version; a private repository must be in GOPRIVATE", err)
	}
	top, err := topFiles(os.DirFS(got.Dir), "runner/internal/scaffold/"+topDir)
	if err != nil {
		return release{}, usage.Errorf("%s@%s does not hold the framework; name a fork of %s",
			path, got.Version, frameworkModule())
	}
	if declared := modfile.ModulePath([]byte(top["go.mod"])); declared != frameworkModule() {
		return release{}, usage.Errorf("%s@%s is the framework under the path %s, and this runner's is %s; "+
			"use a runner that is built from it", path, got.Version, declared, frameworkModule())
	}
	r := release{version: got.Version, goSum: top["go.sum"]}
	r.goSum += fmt.Sprintf("%[1]s %[2]s %[3]s\n%[1]s %[2]s/go.mod %[4]s\n", path, got.Version, got.Sum, got.GoModSum)
	if path != frameworkModule() {
		r.replace = module.Version{Path: path, Version: got.Version}
	}
	r.goMod, err = modfile.Parse("go.mod", []byte(top["go.mod"]), nil)
	return r, err
}
