package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// An Upgrade gives a module another release of the framework.
type Upgrade struct {
	Dir string // absolute, and in the module
	// Framework is a folder in a clone of this project, or MODULE@VERSION. If it is empty, a module
	// that follows a fork gets that fork's latest release, and any other gets this executable's framework.
	Framework string
	Force     bool // replace a later version, or an edited copy, which is then kept
}

// Run upgrades the module, and returns in words which framework it has. If it fails, it leaves every file as it was.
func (u Upgrade) Run(ctx context.Context) (o Outcome, has string, err error) {
	dir, file, err := moduleToUpgrade(u.Dir)
	if err != nil {
		return o, "", err
	}
	had := frameworkOf(file)
	o, err = transact(dir, func(c *change) error {
		r, err := u.release(ctx, c, had)
		if err != nil {
			return err
		}
		has, err = r.String(), c.install(file, r, u.Force)
		if _, isEdited := errors.AsType[editedError](err); isEdited {
			return fmt.Errorf("%w\nadd --force to go on, which keeps yours as %s/", err, c.asideName())
		} else if err != nil {
			return err
		}
		if err := cmp.Or(c.saveGoMod(file), c.moveImports(had)); err != nil {
			return err
		}
		if err := c.resolve(ctx); err != nil {
			return fmt.Errorf("nothing was changed, since the new framework does not build here:\n%w", err)
		}
		return c.fitIn(ctx)
	})
	return o, has, err
}

// moduleToUpgrade returns the folder and the go.mod of the user's module around a folder.
func moduleToUpgrade(dir string) (string, *modfile.File, error) {
	if _, err := os.Stat(dir); err != nil {
		return "", nil, err
	}
	found, err := gobuild.FindModule(dir)
	if err != nil {
		return "", nil, usage.Errorf("%w; `runner init DIR` starts one", err)
	}
	file, err := readGoMod(found.Dir)
	switch {
	case err != nil:
	case found.Path == frameworkModule():
		err = usage.Errorf("%s is the framework itself; name your own module with -C DIR", found.Dir)
	case frameworkOf(file).path == "":
		err = usage.Errorf("the module in %s does not use the framework; `runner init .` there adds it", found.Dir)
	}
	return found.Dir, file, err
}

// release chooses the release that is to follow the module's.
func (u Upgrade) release(ctx context.Context, c *change, had dependency) (release, error) {
	if u.Framework != "" {
		return namedRelease(ctx, u.Framework)
	}
	if fork := had.replace; fork.Version != "" && !had.hasMoved() {
		r, err := fetch(ctx, fork.Path, "latest")
		if err == nil && semver.Compare(r.version, fork.Version) < 0 { // a branch's commit may be later than any tag
			return fetch(ctx, fork.Path, fork.Version)
		}
		return r, err
	}
	r, err := ownRelease(ctx, c.dir)
	switch {
	case err != nil:
	case disk.SameFile(r.origin, c.path(copyDir)):
		err = fmt.Errorf("this runner has no framework but the module's own %s/; "+
			"in a newer clone of puzzlerunner, run `go tool runner -C %s upgrade`", copyDir, c.dir)
	case !u.Force:
		err = c.checkLater(had, r)
	}
	return r, err
}

// checkLater refuses a release that is known not to follow the module's, and warns of one that may not.
func (c *change) checkLater(had dependency, r release) error {
	has := had.version
	switch target := had.replace; {
	case target.Path == frameworkModule(): // the fork that it followed has become the framework's home
		has = target.Version
	case target.Version != "":
		return fmt.Errorf("go.mod takes the framework from %s; --force gives that up", target.Path)
	case had.folder(c.dir) == c.path(copyDir), disk.SameFile(had.folder(c.dir), c.path(copyDir)): // it may be gone
		old := readStamp(c.path(copyDir))
		if len(old.sums) == 0 || maps.Equal(old.sums, r.files.digests()) {
			return nil
		}
		has = old.version
	case target.Path != "":
		c.warn("the module no longer follows the clone in %s", target.Path)
		return nil
	case has == placeholderVersion(): // its replace has been deleted
		return nil
	}
	switch {
	case has == "" || r.version == "":
		c.warn("the module's framework (%s) may have been newer than this runner's (%s)",
			cmp.Or(has, "no version"), cmp.Or(r.version, "no version"))
	case semver.Compare(r.version, has) < 0:
		return fmt.Errorf("the module's framework (%s) is newer than this runner's (%s); "+
			"use a newer runner, or --force to go back", has, r.version)
	}
	return nil
}
