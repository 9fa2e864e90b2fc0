package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// Upgrade gives the module around an absolute folder the framework that this executable was built with.
// Only by force does it replace a later version, a fork or an edited copy, which it then keeps.
func Upgrade(ctx context.Context, dir string, force bool) (Report, error) {
	if _, err := os.Stat(dir); err != nil {
		return Report{}, err
	}
	found, err := gobuild.FindModule(dir)
	if err != nil {
		return Report{}, usage.Errorf("%w; `runner init DIR` starts one", err)
	}
	file, err := readGoMod(found.Dir)
	switch {
	case err != nil:
		return Report{}, err
	case found.Path == frameworkModule():
		return Report{}, usage.Errorf("%s is the framework itself; name your own module with -C DIR", found.Dir)
	case required(file, frameworkModule()) == "":
		return Report{}, usage.Errorf("the module in %s does not use the framework; `runner init .` there adds it",
			found.Dir)
	}
	r, err := ownRelease(found.Dir)
	if err != nil {
		return Report{}, err
	}
	if sameDir(r.origin, filepath.Join(found.Dir, copyDir)) {
		return Report{}, fmt.Errorf("this runner has no framework but the module's own %s/; "+
			"in a newer clone of puzzlerunner, run `go tool runner -C %s upgrade`", copyDir, found.Dir)
	}
	return transact(found.Dir, func(c *change) error { return c.upgrade(ctx, file, r, force) })
}

func (c *change) upgrade(ctx context.Context, file *modfile.File, r release, force bool) error {
	if !force {
		if err := c.checkLater(file, r); err != nil {
			return err
		}
	}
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
		return fmt.Errorf("%s/ has edits:\n  %s\n`runner upgrade --force` replaces it, and keeps yours as %s/",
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
