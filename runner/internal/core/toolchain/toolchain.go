// Package toolchain runs compilers for code that is not trusted: with caches of its
// own, with its libraries fetched beforehand, and with a report of what was read.
//
// Two steps run as the user, and neither runs any of that code: fetching
// libraries, and compiling Go's standard library. The caller confines the rest.
package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/tool"
)

// A Command starts a tool.
type Command struct {
	Args []string
	Dir  string
	Env  []string // added to the user's

	Read, Write []string // the folders that it needs beside the sources
	Reports     bool     // its standard output is for this package, and explains no failure
}

// with returns the command with some variables, which yield to those that it has.
func (c Command) with(env ...string) Command {
	c.Env = slices.Concat(env, c.Env)
	return c
}

// A Build is a command that compiles a copy of some sources.
type Build struct {
	Command
	Area   string   // the folder that holds the copy, and is the build's to write in
	Temp   string   // an empty folder in it
	Files  []string // in the copy
	Online bool     // it may use the network

	// Run runs a command confined. It returns the standard output even if that fails.
	Run func(Command) (string, error)
}

// Reads is what a build depends on. Its paths are absolute.
type Reads struct {
	Files    []string  // some of which may be absent, and would be read if they were there
	Tools    []string  // files and folders that change when a tool or an installed library does
	Patterns []Pattern // that would match a new file which the build would take in
	Partial  bool      // the tool cannot tell all, so anything that the build could read counts
}

// A Pattern matches paths from a folder as [path.Match] does, and all that lies below those.
type Pattern struct{ Dir, Glob string }

// addUpward adds the files of some names in a folder and in each one above it.
func (r *Reads) addUpward(dir string, names ...string) {
	r.Files = append(r.Files, disk.Upward(dir, names...)...)
}

func (r *Reads) addPatterns(dir string, globs ...string) {
	for _, glob := range globs {
		r.Patterns = append(r.Patterns, Pattern{dir, glob})
	}
}

// Build runs a build, and returns what it read. If it fails, that may not be all.
func (c *Caches) Build(ctx context.Context, b Build) (reads Reads, err error) {
	switch {
	case isGo(b.Args, "build", "test"):
		reads, err = c.buildGo(ctx, b)
	case isCargo(b.Args, "build"):
		reads, err = c.buildCargo(ctx, b)
	case isRustc(b.Args):
		reads, err = buildRust(b)
	case isC(b.Args):
		reads, err = buildC(b)
	default:
		reads, err = Reads{Partial: true}, c.buildOther(ctx, b)
	}
	slices.Sort(reads.Files)
	slices.Sort(reads.Tools)
	reads.Files, reads.Tools = slices.Compact(reads.Files), slices.Compact(reads.Tools)
	return reads, err
}

// buildOther runs a command such as make, which may call any tool.
func (c *Caches) buildOther(ctx context.Context, b Build) error {
	command := b.Command
	if mentionsGo(b.Command) {
		command = c.warmGo(ctx, b).offline(command)
	}
	if b.Online {
		command = c.online(ctx, command, b.Env)
	} else {
		if manifest := filepath.Join(b.Dir, cargoManifest); disk.Exists(manifest) {
			_ = c.fetchCrates(ctx, b, manifest) // the build reports any that it lacks
		}
		command = cargoOffline(command)
	}
	_, err := c.runCached(b, command)
	return err
}

// A Setup readies a command for one run, given an empty folder that goes when the run ends.
type Setup func(command Command, temp string) Command

// BuildsAsItRuns reports whether a command that solves is worth a call of [Caches.Warm].
func BuildsAsItRuns(command Command) bool { return isCargo(command.Args, "run") || mentionsGo(command) }

// Cold is the setup by which a command can compile, but starts from nothing.
func Cold(command Command, temp string) Command {
	return command.with("GOCACHE=" + filepath.Join(temp, "go-build"))
}

// Warm fetches and compiles the libraries of a command that builds as it runs, such as
// `go run`. What cannot be done now is left to the runs, which then report any fault.
func (c *Caches) Warm(ctx context.Context, b Build) Setup {
	if isCargo(b.Args, "run") {
		return c.warmCargo(ctx, b)
	}
	g := c.warmGo(ctx, b)
	return func(command Command, temp string) Command {
		command = Cold(g.offline(command), temp)
		command.Read = append(command.Read, c.standardDir())
		_ = c.linkStandard(temp, "go-build") // the run is then only slower
		return command
	}
}

var callsGo = lazy.Compile(`\bgo (?:run|build|test|install)\b`)

// mentionsGo guesses whether a command calls the go command, by its words and scripts. Only speed depends on it.
func mentionsGo(command Command) bool {
	if isGo(command.Args, "run", "test") || callsGo.In(strings.Join(command.Args, " ")) {
		return true
	}
	scripts := slices.Clone(command.Args)
	if command.Args[0] == "make" {
		scripts = append(scripts, "Makefile")
	}
	return slices.ContainsFunc(scripts, func(name string) bool {
		const longest = 64 << 10
		script := disk.From(command.Dir, name)
		if info, err := os.Stat(script); err != nil || !info.Mode().IsRegular() || info.Size() > longest {
			return false
		}
		content, _ := os.ReadFile(script) // what cannot be read calls nothing
		return callsGo.In(string(content))
	})
}

// compilerSetting matches a variable that changes what a compiler makes.
var compilerSetting = lazy.Compile(`^(?:GO(?:FLAGS|ROOT|TOOLCHAIN|EXPERIMENT|AMD64|ARM64|WORK|111MODULE)=|CGO_|` +
	`RUST(?:FLAGS|C|UP_TOOLCHAIN)|CARGO_(?:BUILD|PROFILE|ENCODED)|(?:CC|CXX|\w*FLAGS|CPATH|\w+_INCLUDE_PATH)=)`)

// Settings returns the user's variables that change what a compiler makes. Those that
// make sets for its own commands are left out, since they change with each call.
var Settings = sync.OnceValue(func() (env []string) {
	for _, setting := range os.Environ() {
		if compilerSetting.In(setting) && !hasPrefix(setting, "MAKEFLAGS=", "MFLAGS=") {
			env = append(env, setting)
		}
	}
	slices.Sort(env)
	return env
})

// fetchLimit ends a download that hangs.
const fetchLimit = 10 * time.Minute

// fetch runs a tool as the user, to download the libraries of the sources in a folder of the copy.
func (b Build) fetch(ctx context.Context, sources string, command Command) error {
	if !b.holds(sources) { // the tool may write a lock file there
		return fmt.Errorf("no libraries are fetched for %s, which is outside the workspace", sources)
	}
	ctx, cancel := context.WithTimeout(ctx, fetchLimit)
	defer cancel()
	if _, err := tool.Run(ctx, command.Dir, command.Env, command.Args[0], command.Args[1:]...); err != nil {
		return fmt.Errorf("fetching its libraries: %w", err)
	}
	return nil
}

// holds reports whether a folder really lies in the build's area.
func (b Build) holds(dir string) bool {
	area, errArea := filepath.EvalSymlinks(b.Area)
	dir, errDir := filepath.EvalSymlinks(dir)
	return errArea == nil && errDir == nil && disk.Holds(area, dir)
}

func hasPrefix(word string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}
