package scaffold

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// fitIn brings what surrounds a module into step with its go.mod: git's ignore rules, go.work and vendor/.
func (c *change) fitIn(ctx context.Context) error {
	if err := c.unignoreCopy(ctx); err != nil {
		return err
	}
	work, err := c.joinWork(ctx)
	if err != nil {
		return err
	}
	// Vendoring comes last, since it cannot be taken back.
	workVendor := filepath.Join(filepath.Dir(work), "vendor")
	list, _ := os.ReadFile(c.path(filepath.Join(workVendor, "modules.txt"))) // most have none
	sharesVendor := work != "" && strings.HasPrefix(string(list), "## workspace")
	if sharesVendor {
		if err := gobuild.VendorWork(ctx, c.dir); err != nil {
			return fmt.Errorf("nothing was changed, since `go work vendor` fails:\n%w", err)
		}
		c.Updated = append(c.Updated, filepath.ToSlash(workVendor)+"/")
	}
	if !sharesVendor || workVendor != "vendor" {
		if err := c.vendor(ctx); err != nil {
			return err
		}
	}
	if work != "" {
		if err := gobuild.Load(ctx, c.dir, gobuild.Framework()+"/cli"); err != nil {
			c.warn("the module does not build under %s; mend this, or set GOWORK=off:\n%v", c.path(work), err)
		}
	}
	return nil
}

// unignoreCopy excepts the copy's folder from a rule such as `.*`, which no rule inside the folder can undo.
func (c *change) unignoreCopy(ctx context.Context) error {
	const probe = copyDir + "/go.mod"
	isHidden := disk.Exists(c.path(probe)) && git.WouldIgnore(ctx, c.dir, probe) && !git.Ignored(ctx, c.dir, ".")
	if !isHidden {
		return nil
	}
	rules, err := readIfThere(c.path(".gitignore"))
	if err != nil {
		return err
	}
	return c.write(".gitignore", rules+"\n# A clone needs this copy of the framework.\n!/"+copyDir+"/\n")
}

// joinWork returns the go.work that uses the module, if any, as a path from the module.
// It raises that file's Go version to the module's, as the go command demands.
func (c *change) joinWork(ctx context.Context) (string, error) {
	path := gobuild.WorkFile(ctx, c.dir)
	if path == "" {
		return "", nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	work, err := modfile.ParseWork(path, content, nil)
	if err != nil {
		return "", err
	}
	isModule := func(use *modfile.Use) bool { return disk.SameFile(disk.From(filepath.Dir(path), use.Path), c.dir) }
	if !slices.ContainsFunc(work.Use, isModule) {
		c.warn("%s does not use this module, so the go command will not build it; "+
			"run `go work use .` in %s, or set GOWORK=off", path, c.dir)
		return "", nil
	}
	file, err := filepath.Rel(c.dir, path)
	if err != nil {
		return "", err
	}
	goMod, err := readGoMod(c.dir)
	if err != nil || goMod.Go == nil || !olderGo(work.Go, goMod.Go) {
		return file, err
	}
	if err := work.AddGoStmt(goMod.Go.Version); err != nil {
		return "", err
	}
	return file, c.write(file, string(modfile.Format(work.Syntax)))
}

// vendor renews the module's vendor/, if it has one.
func (c *change) vendor(ctx context.Context) error {
	entries, err := os.ReadDir(c.path("vendor"))
	if err != nil {
		return nil //nolint:nilerr // it has none
	}
	if !disk.Exists(c.path("vendor/modules.txt")) && len(entries) > 0 {
		return fmt.Errorf("the go command would look for the framework in %s, which holds other files; "+
			"rename that folder", c.path("vendor"))
	}
	if err := gobuild.Vendor(ctx, c.dir); err != nil {
		return fmt.Errorf("nothing was changed, since `go mod vendor` fails:\n%w", err)
	}
	c.Updated = append(c.Updated, "vendor/")
	return nil
}
