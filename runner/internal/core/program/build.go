package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A build is what is kept of building a program.
type build struct {
	Copy  int           // that it was made in, and so must run in
	Dir   string        // holds what it made
	Made  []string      // the files that it left among the sources, by their paths from the copy's folder
	Files string        // identifies the names of the tree's files
	Reads []stamp.Stamp // of all that it depends on
}

// out returns the folder that stands for {out}.
func (b *build) out() string { return filepath.Join(b.Dir, "out") }

// made returns where a file is kept that the build left among the sources.
func (b *build) made(name string) string { return filepath.Join(b.Dir, "made", name) }

func executable(out string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(out, "program.exe")
	}
	return filepath.Join(out, "program")
}

// build returns the build of a job's program for an input. It builds unless one is kept, or has failed in this command.
func (j *Job) build(ctx context.Context, input wire.Input) (*build, error) {
	h, p, sources := j.host, j.Program, maps.Clone(j.edits)
	if p.CompiledIn {
		maps.Copy(sources, j.inputFiles(input, Input(input, p.LineEnds)))
	}
	recipe := fmt.Sprintf("%q %q", p.Build, p.Env)
	if strings.Contains(recipe, "{source}") {
		recipe += p.Source
	}
	key := cache.Key("build", h.home.Name, recipe, fmt.Sprintf("%q", sources), os.Getenv("GOFLAGS"),
		os.Getenv("RUSTFLAGS"))
	return h.builds.do(ctx, key, func() (*build, error) {
		b, names := &build{}, cache.Key(h.tree.Files...)
		if h.home.Cache().Get(key, b) && b.Files == names && stamp.AllHold(b.Reads) && exists(b.out()) {
			return b, nil
		}
		b = &build{Dir: filepath.Join(h.home.Dir, "builds", key), Files: names}
		if err := j.runBuild(ctx, b, sources); err != nil {
			_ = disk.RemoveAll(b.Dir) // without it, what is recorded of an earlier build does not count
			return nil, cmp.Or(ctx.Err(), fmt.Errorf("its build failed: %w", err))
		}
		h.home.Cache().Put(key, b)
		return b, nil
	})
}

func (j *Job) runBuild(ctx context.Context, b *build, sources edits) error {
	c, release := j.host.take(anyCopy)
	defer release()
	b.Copy = c.number
	err := errors.Join(disk.RemoveAll(b.Dir), os.MkdirAll(b.out(), 0o700), c.arrange(c.originals.with(sources.in(c))))
	if err != nil {
		return err
	}
	tool, _ := exec.LookPath(j.Program.Build[0]) // building reports one that is missing
	b.Reads = []stamp.Stamp{stamp.Take(stamp.Identity, tool)}
	for _, name := range j.host.tree.Files {
		b.Reads = append(b.Reads, cmp.Or(c.held[c.In(name)].Original, stamp.Take(stamp.Content, j.host.tree.Abs(name))))
	}

	command := j.command(c, b, j.Program.Build)
	command.Dir, command.Policy = c.Top, j.buildPolicy(ctx, c, b)
	tools := filepath.Join(j.host.home.Dir, "tools")
	if err := os.MkdirAll(tools, 0o700); err != nil {
		return err
	}
	if j.Program.Build[0] == "go" {
		seed := toolchain.Seed{Imports: toolchain.ImportsOf(slices.Collect(maps.Keys(c.held))), Flags: command.Args}
		_ = seed.Plant(ctx, filepath.Join(tools, "go")) // the build is then only slower
	}
	command.Env = append(command.Env, "GOCACHE="+filepath.Join(tools, "go"), "CARGO_HOME="+filepath.Join(tools, "cargo"))
	if command.Policy != nil {
		command.Policy.Write = append(command.Policy.Write, tools)
	}
	if _, err := j.runTool(ctx, c, command); err != nil {
		return err
	}
	return b.keepMade(c)
}

// keepMade moves what a build left in the copy to the build's own folder, from which each run is given it.
func (b *build) keepMade(c *Copy) error {
	if err := disk.RemoveAll(c.Temp); err != nil {
		return err
	}
	_, err := c.survey(func(path string) error {
		name, _ := filepath.Rel(c.Dir, path) // it lies in it
		return cmp.Or(os.MkdirAll(filepath.Dir(b.made(name)), 0o700), os.Rename(path, b.made(name)))
	})
	if err != nil || !exists(b.made(".")) {
		return err
	}
	return fs.WalkDir(os.DirFS(b.made(".")), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() { // a link could lead anywhere
			b.Made = append(b.Made, name)
		}
		return err
	})
}

// runTool runs a command that is no solver, such as a compiler, and returns its standard output.
func (j *Job) runTool(ctx context.Context, c *Copy, command wire.Command) (string, error) {
	command.Keep, command.Limits = []wire.Stream{wire.Stdout}, wire.Limits{Timeout: j.Limits.Preparation()}
	ran := j.launch(ctx, c, command, nil)
	if ctx.Err() != nil || ran.Failure == nil {
		return strings.TrimSpace(ran.Stdout), ctx.Err()
	}
	return "", errors.New(strings.TrimSpace(ran.Failure.Message + "\n" + ran.Prints + worker.Clipped(ran.Stdout)))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
