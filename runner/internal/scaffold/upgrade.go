package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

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
func (u Upgrade) Run(ctx context.Context) (report Report, has string, err error) {
	dir, file, err := moduleToUpgrade(u.Dir)
	if err != nil {
		return Report{}, "", err
	}
	report, err = transact(dir, func(c *change) error {
		r, err := u.release(ctx, c, file)
		if err != nil {
			return err
		}
		has = r.String()
		return c.upgrade(ctx, file, r, u.Force)
	})
	return report, has, err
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
	case required(file, frameworkModule()) == "" && formerPath(file) == "":
		err = usage.Errorf("the module in %s does not use the framework; `runner init .` there adds it", found.Dir)
	}
	return found.Dir, file, err
}

// release chooses the release, and moves a module that has the framework under a former path.
func (u Upgrade) release(ctx context.Context, c *change, file *modfile.File) (release, error) {
	fork := replacement(file) // a fork under a former path cannot be followed, so this is read first
	if former := formerPath(file); former != "" {
		if err := errors.Join(renameFramework(file, former), c.moveImports(former)); err != nil {
			return release{}, err
		}
	}
	if u.Framework != "" {
		return namedRelease(ctx, u.Framework)
	}
	if fork.Version != "" {
		return latestOf(ctx, fork)
	}
	r, err := ownRelease(ctx, c.dir)
	switch {
	case err != nil:
	case sameDir(r.origin, c.path(copyDir)):
		err = fmt.Errorf("this runner has no framework but the module's own %s/; "+
			"in a newer clone of puzzlerunner, run `go tool runner -C %s upgrade`", copyDir, c.dir)
	case !u.Force:
		err = c.checkLater(file, r)
	}
	return r, err
}

func (c *change) upgrade(ctx context.Context, file *modfile.File, r release, force bool) error {
	if err := c.renewCopy(r, force); err != nil {
		return err
	}
	if err := c.edit(func() error {
		if err := c.writeRequirements(file, r); err != nil {
			return err
		}
		if err := c.resolve(ctx); err != nil {
			return fmt.Errorf("nothing was changed, since the new framework does not build here:\n%w", err)
		}
		return nil
	}, "go.mod", "go.sum"); err != nil {
		return err
	}
	return c.fitIn(ctx)
}

// checkLater refuses a release that is known not to follow the module's, and warns of one that may not.
func (c *change) checkLater(file *modfile.File, r release) error {
	has := required(file, frameworkModule())
	switch target := replacement(file); {
	case target.Path == frameworkModule(): // the fork that it followed has become the framework's home
		has = target.Version
	case target.Version != "":
		return fmt.Errorf("go.mod takes the framework from %s; --force gives that up", target.Path)
	case target.Path != "" && !sameDir(replacementDir(c.dir, file), c.path(copyDir)):
		c.warn("the module no longer follows the clone in %s", target.Path)
		return nil
	case target.Path != "":
		old := readStamp(c.path(copyDir))
		if len(old.sums) == 0 || maps.Equal(old.sums, r.files.digests()) {
			return nil
		}
		has = old.version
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

// renewCopy makes the module's copy that of a release, unless it is already.
func (c *change) renewCopy(r release, force bool) error {
	now, err := readDigests(c.path(copyDir))
	if err != nil {
		return err
	}
	old, next := readStamp(c.path(copyDir)), r.files.digests()
	if maps.Equal(now, next) && maps.Equal(old.sums, next) && semver.Compare(r.version, old.version) <= 0 {
		return nil
	}
	edits := old.edits(now, next)
	if len(edits) == 0 {
		return c.swapCopy(r, "")
	}
	keepAs := c.freeName(copyDir + ".old-")
	if !force {
		const most = 10 // that are listed
		if len(edits) > most {
			edits = append(edits[:most], fmt.Sprintf("and %d more", len(edits)-most))
		}
		return fmt.Errorf("%s/ has edits:\n  %s\nadd --force to go on, which keeps yours as %s/",
			copyDir, strings.Join(edits, "\n  "), keepAs)
	}
	c.warn("your edited copy is kept as %s/; remove it when you have what you need", keepAs)
	return c.swapCopy(r, keepAs)
}

// freeName adds to a prefix the first number that gives a name that the module lacks.
func (c *change) freeName(prefix string) string {
	for n := 1; ; n++ {
		name := fmt.Sprint(prefix, n)
		if _, err := os.Lstat(c.path(name)); err != nil {
			return name
		}
	}
}
