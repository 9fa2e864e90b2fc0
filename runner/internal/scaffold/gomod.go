package scaffold

import (
	"cmp"
	"errors"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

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

// replacement returns what a go.mod replaces the framework with, if anything.
func replacement(file *modfile.File) module.Version {
	for _, r := range file.Replace {
		if r.Old.Path == frameworkModule() {
			return r.New
		}
	}
	return module.Version{}
}

// replacementDir returns the absolute folder that the module in dir replaces the framework with, or "".
func replacementDir(dir string, file *modfile.File) string {
	if target := replacement(file); target.Path != "" && target.Version == "" {
		return from(dir, target.Path)
	}
	return ""
}

func olderGo(a, b *modfile.Go) bool {
	return a == nil || version.Compare("go"+a.Version, "go"+b.Version) < 0
}

// placeholderVersion returns the least version that the framework's path allows, which stands beside a replace.
func placeholderVersion() string {
	_, major, _ := module.SplitPathVersion(frameworkModule())
	return cmp.Or(module.PathMajorPrefix(major), "v0") + ".0.0"
}

// require makes a go.mod require the release, and lowers nothing else that it says.
func (r release) require(file *modfile.File) error {
	var errs []error
	if olderGo(file.Go, r.goMod.Go) {
		errs = append(errs, file.AddGoStmt(r.goMod.Go.Version))
	}
	if file.Toolchain != nil && version.IsValid(file.Toolchain.Name) &&
		version.Compare(file.Toolchain.Name, "go"+file.Go.Version) <= 0 {
		file.DropToolchainStmt()
	}
	if r.replace.Path != "" {
		errs = append(errs, file.AddRequire(frameworkModule(), placeholderVersion()),
			file.AddReplace(frameworkModule(), "", r.replace.Path, r.replace.Version))
	} else {
		errs = append(errs, file.AddRequire(frameworkModule(), r.version))
		for _, old := range file.Replace {
			if old.Old.Path == frameworkModule() {
				errs = append(errs, file.DropReplace(old.Old.Path, old.Old.Version))
			}
		}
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

// sums returns the go.sum for a go.mod that requires the release. What it held
// before stays only if the module has requirements of its own.
func (r release) sums(file *modfile.File, before string) string {
	own := func(need *modfile.Require) bool {
		return need.Mod.Path != frameworkModule() && required(r.goMod, need.Mod.Path) != need.Mod.Version
	}
	if r.files != nil && len(file.Replace) == 1 && !slices.ContainsFunc(file.Require, own) {
		return r.goSum
	}
	var lines [][]string
	for line := range strings.Lines(r.goSum + "\n" + before) {
		if fields := strings.Fields(line); len(fields) > 0 {
			lines = append(lines, fields)
		}
	}
	slices.SortFunc(lines, compareSums)
	var merged strings.Builder
	for _, fields := range slices.CompactFunc(lines, slices.Equal) {
		fmt.Fprintln(&merged, strings.Join(fields, " "))
	}
	return merged.String()
}

// compareSums orders the lines of a go.sum as the go command does.
func compareSums(a, b []string) int {
	versionOf := func(fields []string) string { return strings.TrimSuffix(fields[min(1, len(fields)-1)], "/go.mod") }
	return cmp.Or(cmp.Compare(a[0], b[0]), semver.Compare(versionOf(a), versionOf(b)), slices.Compare(a, b))
}

func (c *change) writeGoMod(file *modfile.File) error {
	file.Cleanup()
	return c.write("go.mod", string(modfile.Format(file.Syntax)))
}

// writeRequirements writes a go.mod that requires a release, with the release's checksums, so that
// none has to be looked up.
func (c *change) writeRequirements(file *modfile.File, r release) error {
	before, err := readIfThere(c.path("go.sum"))
	if err = cmp.Or(err, r.require(file)); err != nil {
		return err
	}
	return errors.Join(c.writeGoMod(file), c.write("go.sum", r.sums(file, before)))
}
