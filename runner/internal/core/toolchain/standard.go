package toolchain

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// Compiling Go's standard library anew for each repository would take many seconds. So it is compiled
// in the user's own Go cache, where it mostly is already, and copied from there.

// addStandard gives the caches the packages of the standard library among some imports, as a build with
// some flags and variables needs them. All three may come from anyone: what could run other code is left out.
func (c *Caches) addStandard(ctx context.Context, g Go, imports, flags, env []string) {
	c.standardLock.Lock()
	defer c.standardLock.Unlock()
	flags, env = harmlessFlags(flags), slices.Concat(ForThisComputer, harmlessEnv(env))
	notes, key := cache.Cache{Dir: c.Dir}, cache.Key(slices.Concat(g.Settings, []string{g.GOVERSION}, flags, env)...)
	var added, missing []string
	notes.Get(key, &added)
	for _, name := range append(imports, "runtime") {
		if isStandard(name) && !slices.Contains(added, name) {
			missing = append(missing, name)
		}
	}
	if missing != nil && c.copyStandard(ctx, g, append(flags, missing...), env) == nil { // or else builds are slower
		notes.Put(key, append(added, missing...))
	}
}

// copyStandard has the user's go command compile some packages, and copies them with all that they import.
func (c *Caches) copyStandard(ctx context.Context, g Go, args, env []string) error {
	root, err := openRoot(c.standardDir())
	if err != nil {
		return err
	}
	defer root.Close()
	args = append([]string{"list", "-e", "-export", "-deps", "-json=BuildID,Export"}, args...)
	env = append(env, "GO111MODULE=off", "GOWORK=off", "GOPATH="+filepath.Join(c.Dir, "no-packages"))
	top := filepath.VolumeName(c.Dir) + string(filepath.Separator) // where no repository has a say
	listed, err := tool.Run(ctx, top, env, g.executable(), args...)
	if err != nil {
		return err
	}
	packages, err := tool.DecodeAll[compiledPackage](listed)
	for _, p := range packages {
		for _, entry := range p.entries() {
			err = cmp.Or(err, copyEntry(entry, root))
		}
	}
	return err
}

// linkStandard gives the standard library's entries to the Go cache of some name in a folder.
func (c *Caches) linkStandard(dir, name string) error {
	c.standardLock.Lock()
	defer c.standardLock.Unlock()
	entries, err := fs.Glob(os.DirFS(c.standardDir()), "*/*")
	if entries == nil {
		return err
	}
	outer, err := openRoot(dir)
	if err != nil {
		return err
	}
	defer outer.Close()
	_ = outer.Mkdir(name, 0o700) // opening reports any fault
	root, err := outer.OpenRoot(name)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, entry := range entries {
		from := filepath.Join(c.standardDir(), entry)
		_ = root.Mkdir(filepath.Dir(entry), 0o700)
		if root.Symlink(from, entry) != nil { // it is there already, or the system allows no links
			err = cmp.Or(err, copyEntry(from, root))
		}
	}
	return err
}

// isStandard reports whether an import path is shaped like those of the standard library, and is no flag or pattern.
func isStandard(name string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz0123456789/_"
	isPattern := slices.Contains([]string{"", "all", "std", "cmd", "tool", "work", "main"}, name)
	return !isPattern && name[0] != '/' && strings.Trim(name, letters) == ""
}

// harmlessFlags returns the flags that choose what is compiled, and can name no program or file.
func harmlessFlags(flags []string) []string {
	return named(flags, "-trimpath", "-race", "-tags", "-cover")
}

// harmlessEnv is like [harmlessFlags] for variables.
func harmlessEnv(env []string) []string {
	return named(env, "CGO_ENABLED", "GOAMD64", "GOARM64", "GOEXPERIMENT", "GO111MODULE")
}

// named returns the settings, each a name with an optional "=value", that have one of some names.
func named(settings []string, names ...string) (found []string) {
	for _, setting := range settings {
		if name, _, _ := strings.Cut(setting, "="); slices.Contains(names, name) {
			found = append(found, setting)
		}
	}
	return found
}

type compiledPackage struct{ BuildID, Export string }

// entries returns the package's files in the cache: its archive, and then the entry by which that is found.
func (p compiledPackage) entries() []string {
	action, _, _ := strings.Cut(p.BuildID, "/")
	start, err := base64.RawURLEncoding.DecodeString(action)
	if err != nil || len(start) == 0 || p.Export == "" {
		return nil
	}
	prefix := hex.EncodeToString(start)
	dir := filepath.Join(filepath.Dir(filepath.Dir(p.Export)), prefix[:2])
	names, _ := os.ReadDir(dir) // without it, the package is compiled again
	entries := []string{p.Export}
	for _, name := range names {
		if strings.HasPrefix(name.Name(), prefix) {
			entries = append(entries, filepath.Join(dir, name.Name()))
		}
	}
	return entries
}

// copyEntry copies a file of one Go cache to another that lacks it. The go command ignores one that is not yet whole.
func copyEntry(entry string, to *os.Root) error {
	dir := filepath.Base(filepath.Dir(entry))
	name := filepath.Join(dir, filepath.Base(entry))
	if _, err := to.Lstat(name); err == nil {
		return nil
	}
	from, err := os.Open(entry)
	if err != nil {
		return err
	}
	defer from.Close()
	if err := to.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := to.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return errors.Join(err, file.Close())
}

// importsOf returns what the Go files among some files import.
func importsOf(files []string) (imports []string) {
	for _, file := range files {
		if filepath.Ext(file) != ".go" {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			continue // its build will say what is wrong
		}
		for _, spec := range parsed.Imports {
			name, _ := strconv.Unquote(spec.Path.Value) // it parsed
			imports = append(imports, name)
		}
	}
	slices.Sort(imports)
	return slices.Compact(imports)
}
