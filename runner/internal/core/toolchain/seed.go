package toolchain

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// A Seed is some of Go's standard library, as a build needs it compiled. Its
// fields may come from anyone: what could make the go command run other code is left out.
type Seed struct {
	Go      string   // the go command, if it is not the one on the PATH
	Imports []string // of which those outside the standard library are ignored
	Flags   []string // of the build, each in one word
	Env     []string // that the build adds
}

// Plant copies the packages, with all that they import, from the user's own Go cache to
// the one in a folder. If it fails, a build with that cache is only slower.
func (s Seed) Plant(ctx context.Context, gocache string) error {
	args := slices.Concat([]string{"list", "-e", "-export", "-deps", "-json=BuildID,Export"}, harmlessFlags(s.Flags),
		[]string{"runtime"})
	for _, name := range s.Imports {
		if isStandard(name) {
			args = append(args, name)
		}
	}
	if err := os.MkdirAll(gocache, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(gocache) // an earlier build may have left links in it
	if err != nil {
		return err
	}
	defer root.Close()
	env := append(harmlessEnv(s.Env), "GO111MODULE=off", "GOWORK=off", "GOPATH="+filepath.Join(os.DevNull, "none"))
	top := filepath.VolumeName(gocache) + string(filepath.Separator) // where no repository has a say
	listed, err := tool.Run(ctx, top, env, cmp.Or(s.Go, "go"), args...)
	if err != nil {
		return err
	}
	packages, err := decodeAll[compiledPackage](listed)
	for _, p := range packages {
		for _, entry := range p.entries() {
			err = cmp.Or(err, copyEntry(entry, root))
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

// ImportsOf returns what the Go files among some files import.
func ImportsOf(files []string) (imports []string) {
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

// decodeAll reads the JSON values that a tool printed one after another.
func decodeAll[T any](printed string) (values []T, err error) {
	for decoder := json.NewDecoder(strings.NewReader(printed)); decoder.More(); {
		var value T
		if err := decoder.Decode(&value); err != nil {
			return values, fmt.Errorf("cannot read what the tool reports: %w", err)
		}
		values = append(values, value)
	}
	return values, nil
}
