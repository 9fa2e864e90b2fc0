package gobuild

import (
	"context"
	"os"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
)

// confine gives the job a go command that needs no network, with a Go cache that it has to itself until release.
func (j *job) confine(ctx context.Context) (release func(), err error) {
	tree := j.project.Tree
	own, err := j.project.cache.Own(cache.Key("tools", tree.Root))
	if err != nil {
		return nil, err
	}
	// Fetching its libraries must change none of the module's files, and so none of a go.work's.
	args := slices.Concat([]string{"go", "build", "-mod=readonly"}, j.flags(), []string{Framework() + "/cli"})
	if isVendored(tree.Module.Dir) {
		args[2] = "-mod=vendor"
	}
	for _, p := range tree.withMain(j.packages) {
		args = append(args, p.Dir)
	}
	caches := toolchain.Caches{Dir: own.Dir}
	j.goCommand, err = caches.OfflineGo(ctx, j.project.index.Go, toolchain.Build{
		Command: toolchain.Command{Args: args, Dir: tree.Root, Env: []string{"GOWORK=off"}},
		Area:    tree.Module.Dir,
		Run:     func(command toolchain.Command) (string, error) { return j.runTool(ctx, command) },
	})
	if err != nil {
		own.Close()
		return nil, err
	}
	return own.Close, nil
}

// runTool runs a command of the build, confined if the job has a policy.
func (j *job) runTool(ctx context.Context, command toolchain.Command) (string, error) {
	if j.Policy != nil {
		command.Env = slices.Concat(command.Env, []string{"TMPDIR=" + j.folder.Dir, "GOTMPDIR=" + j.folder.Dir})
		policy := *j.Policy
		policy.Read = slices.Concat(policy.Read, j.frameworkFiles(), command.Read)
		policy.Write = slices.Concat(command.Write, []string{j.folder.Dir})
		ctx = sandbox.Within(ctx, policy)
	}
	return tool.Run(ctx, command.Dir, command.Env, command.Args[0], command.Args[1:]...)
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
		if found, err := FindModule(disk.From(module.Dir, r.New.Path)); err == nil && found.Path == r.Old.Path {
			dirs = append(dirs, found.Dir)
		}
	}
	for _, dir := range dirs {
		for _, path := range disk.Under(dir, "go.mod", "go.sum", "vendor", "runner") {
			if info, err := os.Lstat(path); err == nil && info.Mode()&os.ModeSymlink == 0 {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
