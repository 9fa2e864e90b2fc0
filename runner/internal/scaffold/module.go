package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/report"
)

// Module is a user's own module, to be started or added to.
type Module struct {
	Dir       string // absolute
	Path      string // for a new go.mod; empty for the folder's name
	Framework string // a folder in a clone of this project, or MODULE@VERSION; empty for this executable's framework
}

// Write adds what the module lacks of a workspace. If it fails, it leaves every file as it was.
func (m Module) Write(ctx context.Context) (Report, error) {
	if err := m.checkRoom(); err != nil {
		return Report{}, err
	}
	file, isNew, err := m.goMod()
	if err != nil {
		return Report{}, err
	}
	return transact(m.Dir, func(c *change) error {
		if err := c.edit(func() error { return m.writeFramework(ctx, c, file, isNew) },
			"go.mod", "go.sum"); err != nil {
			return err
		}
		if err := m.writeWorkspace(ctx, c, file.Module.Mod.Path); err != nil {
			return err
		}
		if err := m.writeReadme(c, file.Module.Mod.Path); err != nil {
			return err
		}
		if err := m.writeWorkflow(ctx, c); err != nil {
			return err
		}
		// Only the proxy has the checksums for a published framework's tests.
		if isNew && replacementDir(m.Dir, file) == "" {
			if err := gobuild.Tidy(ctx, m.Dir); err != nil {
				c.warn("go.sum may be incomplete; run `go mod tidy` when you are online")
			}
		}
		if git.Ignored(ctx, m.Dir, "inputs/.gitignore") {
			c.warn("git ignores inputs/ here, so a fresh clone would have no workspace; " +
				"remove that rule, since private cases are ignored anyway")
		}
		return c.fitIn(ctx)
	})
}

// goMod returns the module's go.mod, which is new if the folder has none.
func (m Module) goMod() (file *modfile.File, isNew bool, err error) {
	file, err = readGoMod(m.Dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		file, err = m.newGoMod()
		return file, true, err
	case err != nil:
	case m.Path != "" && m.Path != file.Module.Mod.Path:
		err = usage.Errorf("go.mod names the module %s already; leave out --module", file.Module.Mod.Path)
	case file.Module.Mod.Path == frameworkModule():
		err = usage.Errorf("%s is the framework itself; name a folder for your own module", m.Dir)
	case formerPath(file) != "":
		err = usage.Errorf("the module imports the framework as %s; run `runner upgrade` in it first", formerPath(file))
	}
	return file, false, err
}

func (m Module) newGoMod() (*modfile.File, error) {
	// The prefix keeps a folder named, say, "time" from hiding a standard package.
	name := cmp.Or(m.Path, "example.com/"+strings.Join(strings.Fields(strings.ToLower(filepath.Base(m.Dir))), "-"))
	if module.CheckImportPath(name) != nil || name == frameworkModule() {
		return nil, usage.Errorf("%q cannot be the module's path; "+
			"give one with --module, such as github.com/you/advent", name)
	}
	file := new(modfile.File)
	return file, file.AddModuleStmt(name)
}

func (m Module) release(ctx context.Context) (release, error) {
	if m.Framework != "" {
		return namedRelease(ctx, m.Framework)
	}
	here, _ := os.Getwd() // without it, there is one place fewer to look
	return ownRelease(ctx, here)
}

// writeFramework makes go.mod name the tool, and require the framework unless it does already.
func (m Module) writeFramework(ctx context.Context, c *change, file *modfile.File, isNew bool) error {
	var err error
	if required(file, frameworkModule()) == "" {
		err = m.addRelease(ctx, c, file)
	} else {
		c.warn("the module keeps the framework that it has; `runner upgrade` renews that")
	}
	if err != nil {
		return err
	}
	if err := errors.Join(file.AddTool(file.Module.Mod.Path+"/runner"), c.writeGoMod(file)); err != nil {
		return err
	}
	switch err := c.resolve(ctx); {
	case err == nil:
	case isNew && ctx.Err() == nil: // its files are right as they are
		c.warn("the module will not build until the go command has its libraries:\n%v", err)
	default:
		return fmt.Errorf("nothing was changed, since the framework does not build in this module:\n%w", err)
	}
	return nil
}

func (m Module) addRelease(ctx context.Context, c *change, file *modfile.File) error {
	r, err := m.release(ctx)
	if err != nil {
		return err
	}
	if r.files != nil {
		now, err := readDigests(c.path(copyDir))
		if err != nil {
			return err
		}
		if len(readStamp(c.path(copyDir)).edits(now, r.files.digests())) > 0 {
			return fmt.Errorf("%s holds files of yours, where the framework's copy goes; move it", c.path(copyDir))
		}
		if err := c.swapCopy(r, ""); err != nil {
			return err
		}
	}
	return c.writeRequirements(file, r)
}

func (m Module) writeWorkspace(ctx context.Context, c *change, modulePath string) error {
	data := struct{ Module, Framework string }{modulePath, gobuild.Framework()}
	for _, f := range []struct{ file, template string }{
		{"runner/main.go", "main.go"},
		{"golden/golden_test.go", "golden_test.go"},
		{"inputs/.gitignore", "inputs-gitignore"}, // which also keeps the folder in git
		{"inputs/.gitattributes", "inputs-gitattributes"},
		{".gitignore", "gitignore"},
		{m.justfile(), "justfile"},
	} {
		if err := c.add(f.file, f.template, data); err != nil {
			return err
		}
	}
	return c.edit(func() error { return gobuild.WriteImports(ctx, m.Dir) }, gobuild.ImportsFile)
}

// writeReadme adds a README with a place for the year's table, unless the folder has one in any format.
func (m Module) writeReadme(c *change, modulePath string) error {
	entries, _ := os.ReadDir(m.Dir) // it may be new
	for _, entry := range entries {
		if name, _, _ := strings.Cut(entry.Name(), "."); strings.EqualFold(name, "readme") {
			c.Kept = append(c.Kept, entry.Name())
			return nil
		}
	}
	data := struct{ Name, Start, End string }{path.Base(modulePath), report.StartMarker, report.EndMarker}
	return c.add("README.md", "readme.md", data)
}

// checkRoom refuses a folder in which the new files would break a package of the user's.
func (m Module) checkRoom() error {
	for dir, want := range map[string]string{"runner": "main", "golden": "golden", gobuild.PuzzlesDir: "puzzles"} {
		switch pkg, err := build.ImportDir(filepath.Join(m.Dir, dir), 0); {
		case err != nil:
		case pkg.Name != want:
			return fmt.Errorf("%s holds package %s, where the runner needs package %s; move it, or name a subfolder",
				pkg.Dir, pkg.Name, want)
		case pkg.IsCommand() && !slices.Contains(pkg.Imports, gobuild.Framework()+"/cli"):
			return fmt.Errorf("%s holds another program, where the runner needs its own; move it, or name a subfolder",
				pkg.Dir)
		}
	}
	return nil
}

// justfile returns the name that the folder's justfile has, or should have. just refuses to find two.
func (m Module) justfile() string {
	entries, _ := os.ReadDir(m.Dir) // it may be new
	for _, entry := range entries {
		if strings.EqualFold(strings.TrimPrefix(entry.Name(), "."), "justfile") {
			return entry.Name()
		}
	}
	return "justfile"
}
