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
func (m Module) Write(ctx context.Context) (Outcome, error) {
	file, isNew, err := m.goMod()
	if err = cmp.Or(err, m.checkRoom()); err != nil {
		return Outcome{}, err
	}
	return transact(m.Dir, func(c *change) error {
		if err := m.addFramework(ctx, c, file); err != nil {
			return err
		}
		switch err := c.resolve(ctx); {
		case err == nil:
		case isNew && ctx.Err() == nil: // its files are right as they are
			c.warn("the module will not build until the go command has its libraries:\n%v", err)
		default:
			return fmt.Errorf("nothing was changed, since the framework does not build in this module:\n%w", err)
		}
		if err := m.addFiles(ctx, c, file.Module.Mod.Path); err != nil {
			return err
		}
		// Only the proxy has the checksums for a published framework's tests.
		if isNew && frameworkOf(file).folder(m.Dir) == "" && gobuild.Tidy(ctx, m.Dir) != nil {
			c.warn("go.sum may be incomplete; run `go mod tidy` when you are online")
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
	case frameworkOf(file).hasMoved():
		err = usage.Errorf("the module imports the framework as %s; run `runner upgrade` in it first",
			frameworkOf(file).path)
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

// addFramework makes go.mod name the tool, and require the framework unless it does already.
func (m Module) addFramework(ctx context.Context, c *change, file *modfile.File) error {
	if err := file.AddTool(file.Module.Mod.Path + "/runner"); err != nil {
		return err
	}
	if frameworkOf(file).path != "" {
		c.warn("the module keeps the framework that it has; `runner upgrade` renews that")
		return c.saveGoMod(file)
	}
	r, err := m.release(ctx)
	if err != nil {
		return err
	}
	err = c.install(file, r, false)
	if _, isEdited := errors.AsType[editedError](err); isEdited {
		return fmt.Errorf("%s holds files of yours, where the framework's copy goes; move it", c.path(copyDir))
	} else if err != nil {
		return err
	}
	return c.saveGoMod(file)
}

// addFiles adds those of a workspace's files that the module lacks.
func (m Module) addFiles(ctx context.Context, c *change, modulePath string) error {
	flow, err := m.workflow(ctx)
	if err != nil {
		return err
	}
	files := []struct{ name, template string }{
		{"runner/main.go", "main.go"},
		{"golden/golden_test.go", "golden_test.go"},
		{"inputs/.gitignore", "inputs-gitignore"}, // which also keeps the folder in git
		{"inputs/.gitattributes", "inputs-gitattributes"},
		{".gitignore", "gitignore"},
		{m.existingName("justfile", "justfile", ".justfile"), "justfile"}, // just refuses to find two
		{m.existingName("README.md", "readme", "readme.*"), "readme.md"},
		{flow.file, "workflow.yml"},
	}
	if strings.Contains(flow.Dir, "${{") {
		c.warn("there is no workflow for GitHub Actions, which would read the folder's name as an expression")
		files = files[:len(files)-1]
	}
	data := struct {
		Module, Name, Framework, Start, End string
		Workflow                            workflow
	}{modulePath, path.Base(modulePath), gobuild.Framework(), report.StartMarker, report.EndMarker, flow}
	for _, f := range files {
		content, err := render(f.template, builtIn(f.template), data)
		if err = cmp.Or(err, c.add(f.name, content)); err != nil {
			return err
		}
	}
	return c.writeImports(ctx)
}

// existingName returns the name of a file in the folder that matches a pattern in any case, or else the usual name.
func (m Module) existingName(usual string, patterns ...string) string {
	entries, _ := os.ReadDir(m.Dir) // it may be new
	for _, entry := range entries {
		for _, pattern := range patterns {
			if matches, _ := path.Match(pattern, strings.ToLower(entry.Name())); matches {
				return entry.Name()
			}
		}
	}
	return usual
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
