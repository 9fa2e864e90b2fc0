package program

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A build is what is kept of building a program.
type build struct {
	Copy  int    // that it was made in, and so must run in
	Dir   string // holds what it made
	Reads reads
	// Sealed says that it may hold an input, so that Dir is there only while a command uses it.
	Sealed bool

	// These are what it left among the sources, by paths from the copy's folder.
	Made, Folders []string
	Products      []string          // the executables in a tool's cache
	Links         map[string]string // with where they lead
}

// noBuild stands for the build of a command that has none.
var noBuild = &build{Copy: anyCopy}

// keptBuilds is how many builds of one program are kept, so that undoing a change finds the one before.
const keptBuilds = 2

// out returns the folder that stands for {out}.
func (b *build) out() string { return filepath.Join(b.Dir, "out") }

func executable(out string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(out, "program.exe")
	}
	return filepath.Join(out, "program")
}

// build returns the build of a job's program for an input. It builds unless one is kept, or has failed in this command.
// One that failed comes with its error, for what it read.
func (j *Job) build(ctx context.Context, input wire.Input) (*build, error) {
	h, p, sources := j.host, j.Program, maps.Clone(j.edits)
	if p.CompiledIn {
		maps.Copy(sources, j.inputFiles(input, inputText(input.Text(), p.LineEnds)))
	}
	recipe := fmt.Sprintf("%q %q", p.Build, p.Env)
	if strings.Contains(recipe, "{source}") {
		recipe += p.Source
	}
	key := cache.Key("build", h.home.Name, recipe, j.buildTool(),
		fmt.Sprintf("%q %q %q", sources, p.Reads, toolchain.Settings()))
	return h.builds.do(ctx, key, func() (*build, error) {
		var kept []*build
		h.home.Cache().Get(key, &kept)
		if at := slices.IndexFunc(kept, func(b *build) bool { return h.reuse(b, sources) }); at >= 0 {
			if at > 0 {
				kept[0], kept[at] = kept[at], kept[0]
				h.home.Cache().Put(key, kept)
			}
			return kept[0], nil
		}
		b := &build{Dir: filepath.Join(h.buildsDir(), key+"_"+strings.ToLower(rand.Text()[:10]))}
		if err := j.runBuild(ctx, b, sources); err != nil {
			h.removeOnClose(b.Dir)
			return b, cmp.Or(ctx.Err(), fmt.Errorf("its build failed: %w", err))
		}
		for ; len(kept) >= keptBuilds; kept = kept[:len(kept)-1] {
			oldest := kept[len(kept)-1]
			// What cannot be removed now goes with the copy.
			_ = errors.Join(disk.RemoveAll(oldest.Dir), os.Remove(oldest.sealedPath()))
		}
		h.home.Cache().Put(key, append([]*build{b}, kept...))
		return b, nil
	})
}

// buildTool returns the installed executable that the build starts. It is "" for one that is missing or in the copy.
func (j *Job) buildTool() string {
	if path, err := exec.LookPath(j.Program.Build[0]); err == nil && filepath.IsAbs(path) {
		return path
	}
	return ""
}

// buildsDir holds the builds. The name of each is the key of its record, an underscore and some random letters.
func (h *Host) buildsDir() string { return filepath.Join(h.home.Dir, "builds") }

// trimBuilds removes the builds whose records the cache has dropped for going unused.
func (h *Host) trimBuilds() {
	builds, _ := os.ReadDir(h.buildsDir()) // there may never have been one
	for _, b := range builds {
		if key, _, _ := strings.Cut(b.Name(), "_"); !h.home.Cache().Has(key) {
			_ = disk.RemoveAll(filepath.Join(h.buildsDir(), b.Name())) // or else it goes with the copy
		}
	}
}

// reuse readies a kept build for runs, and reports whether it is still good.
func (h *Host) reuse(b *build, sources edits) bool {
	if !b.Reads.hold(h) {
		return false
	}
	if b.Sealed {
		h.removeOnClose(b.Dir)
		if b.unseal(sources) != nil {
			return false
		}
	}
	return disk.Exists(b.out())
}

func (j *Job) runBuild(ctx context.Context, b *build, sources edits) error {
	h := j.host
	c, release := h.take(copyFor(j.Program.Build))
	defer release()
	b.Copy = c.number
	if err := errors.Join(os.MkdirAll(b.out(), 0o700), c.arrange(j.layout(c, sources.in(c)))); err != nil {
		return err
	}
	command := j.command(c, b, j.Program.Build)
	command.Dir = c.Top
	task, start := j.toolBuild(ctx, c, b, command), time.Now()
	task.Write = []string{b.out()}
	told, err := h.tools.Build(ctx, task)

	b.Reads = j.readsOf(c, told)
	if b.Sealed = j.Program.CompiledIn || b.Reads.inputs() != nil; b.Sealed {
		h.tools.NotePrivate(start)
		h.removeOnClose(b.Dir)
	}
	if err == nil {
		err = b.keepMade(c)
	}
	if err == nil && b.Sealed {
		_ = b.seal(sources) // or else the next command builds again
	}
	return err
}

// copyFor returns the copy that a command is to compile in.
func copyFor(words []string) int {
	if toolchain.UsesCargo(words) {
		return cargoCopy
	}
	return anyCopy
}

// toolBuild describes a command that compiles in a copy, and how its tools are run there.
func (j *Job) toolBuild(ctx context.Context, c *workCopy, b *build, command wire.Command) toolchain.Build {
	return toolchain.Build{
		Command: asTool(command),
		Area:    c.Dir, Temp: c.Temp, Files: slices.Collect(maps.Keys(c.held)), Online: j.buildsOnline(),
		Run: func(tool toolchain.Command) (string, error) {
			command := withTool(wire.Command{Policy: j.buildPolicy(ctx, c, b)}, tool)
			printed, err := j.runTool(ctx, c, command)
			if err != nil && !tool.Reports && printed != "" {
				err = fmt.Errorf("%w\n%s", err, worker.Clipped(j.ownPaths(c).Replace(printed)))
			}
			return printed, err
		},
	}
}

func asTool(command wire.Command) toolchain.Command {
	return toolchain.Command{Args: command.Args, Dir: command.Dir, Env: command.Env}
}

// withTool returns a command that starts a tool, and may touch what that needs.
func withTool(command wire.Command, tool toolchain.Command) wire.Command {
	command.Args, command.Dir, command.Env = tool.Args, tool.Dir, tool.Env
	if p := command.Policy; p != nil {
		p.Read, p.Write = append(p.Read, tool.Read...), append(p.Write, tool.Write...)
	}
	return command
}

// warm returns what readies each run for any compiling that it does itself, as `go run` does.
func (j *Job) warm(ctx context.Context) (toolchain.Setup, error) {
	h, p := j.host, j.Program
	words := slices.Clone(p.Command)
	for i := range words {
		words[i] = strings.NewReplacer("{source}", h.tree.Abs(p.Source), "{top}", h.tree.Root).Replace(words[i])
	}
	if !toolchain.BuildsAsItRuns(toolchain.Command{Args: words, Dir: h.tree.Abs(p.Dir)}) {
		return toolchain.Cold, nil
	}
	return h.setups.do(ctx, fmt.Sprintf("%q %q %q", words, p.Dir, p.Env), func() (toolchain.Setup, error) {
		c, release := h.take(copyFor(words))
		defer release()
		if err := c.arrange(j.layout(c, j.edits.in(c))); err != nil {
			return nil, err
		}
		if toolchain.UsesCargo(words) { // the program is compiled too, and may hold an input that lies beside it
			h.tools.NotePrivate(time.Now())
		}
		return h.tools.Warm(ctx, j.toolBuild(ctx, c, noBuild, j.command(c, noBuild, p.Command))), nil
	})
}

// SlowBuild is the error of a build that was stopped at its time limit.
type SlowBuild string

func (e SlowBuild) Error() string { return string(e) }

// runTool runs a command that is no solver, such as a compiler, and returns its standard output.
func (j *Job) runTool(ctx context.Context, c *workCopy, command wire.Command) (string, error) {
	command.Keep, command.Limits = []wire.Stream{wire.Stdout}, wire.Limits{Timeout: j.Limits.Preparation()}
	ran := j.host.launcher.Run(ctx, command, nil)
	printed := ran.Stdout // whose paths must stay those of the copy
	ran = j.explained(c, command, ran)
	if ctx.Err() != nil || ran.Failure == nil {
		return strings.TrimSpace(printed), ctx.Err()
	}
	if ran.Failure.Kind == wire.Timeout {
		return printed, SlowBuild(ran.Failure.Message)
	}
	return printed, errors.New(strings.TrimSpace(ran.Failure.Message + "\n" + ran.Prints))
}
