package gobuild

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
)

// confine has the job's go command run by its policy, with a Go cache of the project's own, until release is called.
func (j *job) confine(ctx context.Context) (release func(), err error) {
	g, tree := &j.command, j.project.Tree
	settings, err := g.settings(ctx)
	if err != nil {
		return nil, err
	}
	own, err := j.project.cache.Own(cache.Key("go-cache", tree.Root))
	if err != nil {
		return nil, err
	}
	j.download(ctx)

	// The command is the toolchain that go.mod has chosen, which cannot choose again without a network.
	g.path = filepath.Join(g.GOROOT, "bin", "go")
	g.extra = append(settings, "GOENV=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GOCACHEPROG=",
		"GOCACHE="+own.Dir, "TMPDIR="+j.folder.Dir, "GOTMPDIR="+j.folder.Dir)
	g.policy = &sandbox.Policy{
		Read:  slices.Concat(j.Policy.Read, []string{g.GOROOT, g.GOMODCACHE}, j.frameworkFiles()),
		Write: []string{j.folder.Dir, own.Dir},
		Hide:  j.Policy.Hide,
	}
	j.seed(ctx, own.Dir)
	return own.Close, nil
}

// settings returns the variables that a build goes by. The file that may set them is hidden from a confined one.
func (g Go) settings(ctx context.Context) (env []string, err error) {
	out, err := g.run(ctx, nil, "env", "-json", "GOFLAGS", "GOROOT", "GOPATH", "GOMODCACHE", "GOEXPERIMENT", "GOAMD64",
		"GOARM64", "CGO_ENABLED", "CC", "CXX", "CGO_CFLAGS", "CGO_CXXFLAGS", "CGO_LDFLAGS")
	if err != nil {
		return nil, err
	}
	var values map[string]string
	err = json.Unmarshal([]byte(out), &values)
	for name, value := range values {
		env = append(env, name+"="+value)
	}
	return env, err
}

// download fetches the module's libraries, which runs none of its code. It works on
// a copy of go.mod and go.sum, since it may add to them. The build reports any that is missing.
func (j *job) download(ctx context.Context) {
	module := j.project.Tree.Module
	if isVendored(module.Dir) {
		return
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, _ := disk.ReadFile(filepath.Join(module.Dir, name))
		copied := filepath.Join(j.folder.Dir, name)
		if os.WriteFile(copied, content, 0o600) != nil {
			return
		}
		defer os.Remove(copied)
	}
	_, _ = tool.Run(ctx, module.Dir, []string{"GOWORK=off", "GIT_TERMINAL_PROMPT=0"},
		"go", "mod", "download", "-modfile="+filepath.Join(j.folder.Dir, "go.mod"))
}

// seed gives a Go cache the standard library as the user's has it. Without that, the build is only slower.
func (j *job) seed(ctx context.Context, gocache string) {
	main, overlay, err := j.writeMain(j.packages)
	if err != nil {
		return
	}
	listed, _ := j.command.List(ctx, main, append(j.flags(), "-overlay="+overlay)...)
	seed := toolchain.Seed{Go: j.command.path, Flags: j.flags()}
	for _, p := range listed {
		if p.Standard {
			seed.Imports = append(seed.Imports, p.ImportPath)
		}
	}
	_ = seed.Plant(ctx, gocache)
}

// frameworkFiles returns what a build needs from a module that its code lies in, and from a clone of the
// framework that go.mod points at. Either may be someone's workspace, so the rest of it stays closed.
func (j *job) frameworkFiles() (paths []string) {
	module := j.project.Tree.Module
	dirs := []string{module.Dir}
	for _, r := range module.file().Replace {
		if r.New.Version != "" || !(Module{Path: r.Old.Path}).holds(Framework()) {
			continue
		}
		dir := r.New.Path
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(module.Dir, dir)
		}
		if found, err := FindModule(dir); err == nil && found.Path == r.Old.Path {
			dirs = append(dirs, found.Dir)
		}
	}
	for _, dir := range dirs {
		for _, name := range []string{"go.mod", "go.sum", "vendor", "runner"} {
			path := filepath.Join(dir, name)
			if info, err := os.Lstat(path); err == nil && info.Mode()&os.ModeSymlink == 0 {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
