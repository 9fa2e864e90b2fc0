package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/build"
	"go/version"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/discover"
	"example.com/puzzlerunner/runner/internal/engine/toolchain"
)

// Module is a user's own module, to be started or added to.
type Module struct {
	Dir       string // absolute
	Path      string // for a new go.mod; empty for the folder's name
	Framework string // the absolute folder of a clone of this project
}

func frameworkModule() string { return path.Dir(discover.Framework()) }

// FindFramework returns the clone of this project that a folder lies in or, if
// none is named, the one here or the one that this executable was built from.
func FindFramework(named string) (string, error) {
	candidates := []string{named}
	if _, source, _, _ := runtime.Caller(0); named == "" && filepath.IsAbs(source) {
		candidates = append(candidates, filepath.Dir(source))
	}
	for _, dir := range candidates {
		abs, _ := filepath.Abs(dir) // on failure, no module is found
		if found, err := discover.FindModule(abs); err == nil && found.Path == frameworkModule() {
			return found.Dir, nil
		}
	}
	return "", usage.Errorf("the new module needs a clone of %s to import; name its folder with --framework DIR", frameworkModule())
}

// Write adds what the module lacks of a workspace.
func (m Module) Write(ctx context.Context) (Outcome, error) {
	var o Outcome
	if err := m.checkRoom(); err != nil {
		return o, err
	}
	modulePath, err := m.writeGoMod(&o)
	if err != nil {
		return o, err
	}
	data := struct{ Module, Framework string }{modulePath, discover.Framework()}
	for _, f := range []struct{ file, template string }{
		{"runner/main.go", "main.go"},
		{"golden/golden_test.go", "golden_test.go"},
		{"inputs/.gitignore", "inputs-gitignore"}, // which also keeps the folder in git
		{"inputs/.gitattributes", "inputs-gitattributes"},
		{".gitignore", "gitignore"},
		{m.justfile(), "justfile"},
	} {
		if err := o.create(m.Dir, f.file, f.template, data); err != nil {
			return o, err
		}
	}
	if err := cmp.Or(discover.WriteImports(m.Dir), m.mergeGoSum()); err != nil {
		return o, err
	}
	o.Updated = append(o.Updated, "go.sum", discover.ImportsFile)
	if err := toolchain.Resolve(ctx, m.Dir, "./runner", "./golden"); err != nil {
		return o, fmt.Errorf("the files are written, but do not build yet; mend this, then run `go mod tidy` there:\n%w", err)
	}
	return o, nil
}

// checkRoom refuses a folder in which the new files would break a package of the user's.
func (m Module) checkRoom() error {
	for dir, want := range map[string]string{"runner": "main", "golden": "golden", discover.Dir: "puzzles"} {
		switch pkg, err := build.ImportDir(filepath.Join(m.Dir, dir), 0); {
		case err != nil:
		case pkg.Name != want:
			return fmt.Errorf("%s holds package %s, where the runner needs package %s; move it, or name a subfolder", pkg.Dir, pkg.Name, want)
		case pkg.IsCommand() && !slices.Contains(pkg.Imports, discover.Framework()+"/cli"):
			return fmt.Errorf("%s holds another program, where the runner needs its own; move it, or name a subfolder", pkg.Dir)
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

// writeGoMod makes go.mod require the framework, keeping all that it says already, and returns the module's path.
func (m Module) writeGoMod(o *Outcome) (string, error) {
	framework, err := readGoMod(m.Framework)
	if err != nil {
		return "", err
	}
	file, err := readGoMod(m.Dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if file, err = m.newGoMod(); err != nil {
			return "", err
		}
		o.Created = append(o.Created, "go.mod")
	case err != nil:
		return "", err
	case m.Path != "" && m.Path != file.Module.Mod.Path:
		return "", usage.Errorf("go.mod names the module %s already; leave out --module", file.Module.Mod.Path)
	default:
		o.Updated = append(o.Updated, "go.mod")
	}
	own := file.Module.Mod.Path
	if own == frameworkModule() {
		return "", usage.Errorf("%s is the framework itself; name a folder for your own module", m.Dir)
	}

	var errs []error
	if file.Go == nil || version.Compare("go"+file.Go.Version, "go"+framework.Go.Version) < 0 {
		errs = append(errs, file.AddGoStmt(framework.Go.Version))
	}
	lacks := func(path string) bool {
		return !slices.ContainsFunc(file.Require, func(r *modfile.Require) bool { return r.Mod.Path == path })
	}
	if lacks(frameworkModule()) {
		errs = append(errs, file.AddRequire(frameworkModule(), "v0.0.0"), file.AddReplace(frameworkModule(), "", m.Framework, ""))
	}
	// With the framework's own requirements listed, the go command needs nothing that building the framework did not.
	for _, r := range framework.Require {
		if lacks(r.Mod.Path) {
			file.AddNewRequire(r.Mod.Path, r.Mod.Version, true)
		}
	}
	file.SetRequireSeparateIndirect(file.Require)
	file.Cleanup()
	if err := errors.Join(append(errs, file.AddTool(own+"/runner"))...); err != nil {
		return "", err
	}
	return own, atomicfile.Write(filepath.Join(m.Dir, "go.mod"), string(modfile.Format(file.Syntax)), atomicfile.Public)
}

func (m Module) newGoMod() (*modfile.File, error) {
	// The prefix keeps a folder named, say, "time" from hiding a standard package.
	name := cmp.Or(m.Path, "example.com/"+strings.Join(strings.Fields(strings.ToLower(filepath.Base(m.Dir))), "-"))
	if module.CheckImportPath(name) != nil || name == frameworkModule() {
		return nil, usage.Errorf("%q cannot be the module's path; give one with --module, such as github.com/you/advent", name)
	}
	file := new(modfile.File)
	return file, file.AddModuleStmt(name)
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

// mergeGoSum adds the framework's checksums, so that nothing has to be looked up again.
func (m Module) mergeGoSum() error {
	var lines []string
	for _, dir := range []string{m.Framework, m.Dir} {
		content, err := os.ReadFile(filepath.Join(dir, "go.sum"))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for line := range strings.Lines(string(content)) {
			lines = append(lines, strings.TrimSpace(line)+"\n")
		}
	}
	slices.Sort(lines)
	return atomicfile.Write(filepath.Join(m.Dir, "go.sum"), strings.Join(slices.Compact(lines), ""), atomicfile.Public)
}
