package scaffold

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

//go:embed templates/framework/releases.txt
var releaseList string

// releases returns each path that the framework has had, with each version that was published there.
func releases() (all []module.Version) {
	for line := range strings.Lines(releaseList) {
		if modulePath, published, _ := strings.Cut(strings.TrimSpace(line), " "); modulePath != "#" {
			all = append(all, module.Version{Path: modulePath, Version: published})
		}
	}
	return all
}

func readGoMod(dir string) (*modfile.File, error) {
	path := filepath.Join(dir, "go.mod")
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse(path, content, nil)
	if err == nil && file.Module == nil {
		err = fmt.Errorf("%s has no module line; add one", path)
	}
	return file, err
}

// required returns the version of a module that a go.mod requires, or "".
func required(file *modfile.File, path string) string {
	for _, r := range file.Require {
		if r.Mod.Path == path {
			return r.Mod.Version
		}
	}
	return ""
}

// A dependency is what a go.mod says of the framework. Its path is empty if the module does not require that.
type dependency struct {
	path, version string
	replace       module.Version // a fork, or without a version a folder
}

// frameworkOf returns a module's dependency on the framework, under the earliest path by which it has one.
func frameworkOf(file *modfile.File) (d dependency) {
	for _, r := range append(releases(), module.Version{Path: frameworkModule()}) {
		if has := required(file, r.Path); has != "" {
			d = dependency{path: r.Path, version: has}
			break
		}
	}
	for _, r := range file.Replace {
		if r.Old.Path == d.path {
			d.replace = r.New
		}
	}
	return d
}

// hasMoved reports whether the framework has another path now.
func (d dependency) hasMoved() bool { return d.path != "" && d.path != frameworkModule() }

// folder returns the absolute folder that the module in dir replaces the framework with, or "".
func (d dependency) folder(dir string) string {
	if d.replace.Path == "" || d.replace.Version != "" {
		return ""
	}
	return disk.From(dir, d.replace.Path)
}

func olderGo(a, b *modfile.Go) bool {
	return a == nil || version.Compare("go"+a.Version, "go"+b.Version) < 0
}

// placeholderVersion returns the version that stands beside a replace, and says nothing of the framework's age.
func placeholderVersion() string {
	_, major, _ := module.SplitPathVersion(frameworkModule())
	return cmp.Or(module.PathMajorPrefix(major), "v0") + ".0.0"
}

// require makes a go.mod require the release in place of any other, and lowers nothing else that it says.
func (r release) require(file *modfile.File) error {
	var errs []error
	if olderGo(file.Go, r.goMod.Go) {
		errs = append(errs, file.AddGoStmt(r.goMod.Go.Version))
	}
	if t := file.Toolchain; t != nil && version.IsValid(t.Name) && version.Compare(t.Name, "go"+file.Go.Version) <= 0 {
		file.DropToolchainStmt()
	}
	had := frameworkOf(file)
	if had.hasMoved() {
		errs = append(errs, file.DropRequire(had.path))
	}
	for _, old := range file.Replace {
		isStale := old.Old.Path == frameworkModule() && r.replace.Path == ""
		if isStale || had.hasMoved() && old.Old.Path == had.path {
			errs = append(errs, file.DropReplace(old.Old.Path, old.Old.Version))
		}
	}
	if r.replace.Path == "" {
		errs = append(errs, file.AddRequire(frameworkModule(), r.version))
	} else {
		errs = append(errs, file.AddRequire(frameworkModule(), placeholderVersion()),
			file.AddReplace(frameworkModule(), "", r.replace.Path, r.replace.Version))
	}
	// With the framework's own requirements listed, the go command needs nothing that building the framework did not.
	for _, need := range r.goMod.Require {
		switch has := required(file, need.Mod.Path); {
		case has == "":
			file.AddNewRequire(need.Mod.Path, need.Mod.Version, true)
		case semver.Compare(has, need.Mod.Version) < 0:
			errs = append(errs, file.AddRequire(need.Mod.Path, need.Mod.Version))
		}
	}
	file.Cleanup()
	file.SetRequireSeparateIndirect(file.Require)
	return errors.Join(errs...)
}

// sortSums returns the lines of a go.sum in the go command's order. Of two for one version, the later counts.
func sortSums(goSum string) string {
	hashes := map[module.Version]string{}
	for line := range strings.Lines(goSum) {
		if fields := strings.Fields(line); len(fields) == 3 {
			hashes[module.Version{Path: fields[0], Version: fields[1]}] = fields[2]
		}
	}
	versions := slices.Collect(maps.Keys(hashes))
	module.Sort(versions)
	var sorted strings.Builder
	for _, v := range versions {
		fmt.Fprintln(&sorted, v.Path, v.Version, hashes[v])
	}
	return sorted.String()
}

// install puts a release in the module, and in a go.mod that is yet to be saved.
// go.sum gets the release's checksums, so that none has to be looked up.
func (c *change) install(file *modfile.File, r release, force bool) error {
	before, err := readIfThere(c.path("go.sum"))
	if err = cmp.Or(err, r.require(file), c.track("go.mod")); err != nil {
		return err
	}
	if err := c.renewCopy(r, force); err != nil {
		return err
	}
	return c.write("go.sum", sortSums(r.goSum+"\n"+before))
}

func (c *change) saveGoMod(file *modfile.File) error {
	file.Cleanup()
	return cmp.Or(c.write("go.mod", string(modfile.Format(file.Syntax))), c.track("go.sum"))
}

// resolve has the go command check the saved requirements, and complete them.
func (c *change) resolve(ctx context.Context) error {
	if err := gobuild.Resolve(ctx, c.dir, gobuild.Framework()+"/cli"); err != nil {
		return err
	}
	// Building a runner does not download goldie, so a computer that is offline may lack it.
	if err := gobuild.Resolve(ctx, c.dir, gobuild.Framework()+"/puzzletest"); err != nil {
		c.warn("`go test` needs libraries that could not be downloaded now; run `go mod tidy` when you are online")
	}
	return ctx.Err()
}
