package toolchain

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

const (
	cargoManifest = "Cargo.toml"
	// targetName is the folder, among what is compiled, that all crates share, so that a library is compiled once.
	targetName = "target"
)

// UsesCargo reports whether cargo compiles for a command. That must be done in the same copy every time,
// and so never beside another such, since cargo tells what has changed by the paths and times of files.
func UsesCargo(args []string) bool { return isCargo(args, "build") || isCargo(args, "run") }

func isCargo(args []string, verb string) bool {
	at := 1
	if len(args) > at && strings.HasPrefix(args[at], "+") { // which names a toolchain
		at++
	}
	return len(args) > at && args[0] == "cargo" && args[at] == verb
}

func inHome(variable, name string) string {
	home, _ := os.UserHomeDir() // without one, the path names nothing that exists
	return cmp.Or(os.Getenv(variable), filepath.Join(home, name))
}

func cargoHome() string { return inHome("CARGO_HOME", ".cargo") }

// rustupFiles returns what changes when rustup's commands come to start another compiler.
func rustupFiles() []string {
	home := inHome("RUSTUP_HOME", ".rustup")
	compilers, _ := fs.Glob(os.DirFS(home), "toolchains/*/bin") // the pattern is well formed
	return disk.Under(home, append(compilers, "settings.toml")...)
}

// cargoOffline makes a command use the crates that have been fetched.
func cargoOffline(command Command) Command {
	command.Read = append(slices.Clip(command.Read), disk.Under(cargoHome(), "registry", "git")...)
	return command.with("CARGO_NET_OFFLINE=true")
}

// fetchCrates runs cargo from a folder outside the copy, so that it reads
// none of the repository's settings, which can name programs to run.
func (c *Caches) fetchCrates(ctx context.Context, b Build, manifest string) error {
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return err
	}
	// Without a network, cargo's retries would take over ten seconds for each build.
	args := []string{"cargo", "fetch", "--config", "net.retry=0", "--manifest-path", manifest}
	return b.fetch(ctx, filepath.Dir(manifest), Command{Args: args, Dir: c.Dir})
}

// A cargoCall is what cargo is asked to compile.
type cargoCall struct {
	Command          // with only the words before the verb. It runs in the crate's folder, whose settings then count.
	flags            []string
	manifest, target string // the target folder is empty if no flag names it
}

// cargoValueFlags take the next word, unless they have an equals sign.
var cargoValueFlags = []string{
	"--manifest-path", "--target-dir", "--message-format", "--bin", "--example", "--package", "-p", "--profile",
	"--features", "-F", "--target", "--config", "--color", "--jobs", "-j", "-Z",
}

func parseCargo(command Command) cargoCall {
	verbAt := slices.IndexFunc(command.Args, func(word string) bool { return word == "build" || word == "run" })
	call := cargoCall{Command: command}
	call.Args, call.Reports = slices.Clip(command.Args[:verbAt]), true
	for words := command.Args[verbAt+1:]; len(words) > 0; words = words[1:] {
		flag := words[:1]
		isArgument := command.Args[verbAt] == "run" && !strings.HasPrefix(words[0], "-")
		if words[0] == "--" || isArgument {
			break // the rest is the program's
		}
		if slices.Contains(cargoValueFlags, words[0]) && len(words) > 1 {
			flag, words = words[:2], words[1:]
		}
		switch name, value, _ := strings.Cut(strings.Join(flag, "="), "="); name {
		case "--manifest-path":
			call.manifest = disk.From(command.Dir, value)
			call.Dir = filepath.Dir(call.manifest)
		case "--target-dir":
			call.target = disk.From(command.Dir, value)
		case "--message-format":
		default:
			call.flags = append(call.flags, flag...)
		}
	}
	upward := disk.Upward(call.Dir, cargoManifest)
	if nearest := slices.IndexFunc(upward, disk.Exists); call.manifest == "" && nearest >= 0 {
		call.manifest = upward[nearest]
	}
	return call
}

func (call cargoCall) command(words ...string) Command {
	command := call.Command
	command.Args = slices.Concat(call.Args, words)
	return command
}

// metadata is what `cargo metadata` says.
type metadata struct {
	Packages []crate
	Target   string `json:"target_directory"`
}

type crate struct {
	ID, Name string
	Source   string // empty unless it is downloaded
	Manifest string `json:"manifest_path"`
}

// resolve finds the crates of a call, fetching any that are missing. It sets the call up to find them too.
func (c *Caches) resolve(ctx context.Context, b Build, call *cargoCall) (m metadata, err error) {
	ask := func() (string, error) { return b.Run(call.command("metadata", "--format-version=1", "--all-features")) }
	plain := call.Command
	call.Command = cargoOffline(plain)
	printed, err := ask()
	if err != nil && call.manifest != "" {
		errFetch := c.fetchCrates(ctx, b, call.manifest)
		if printed, err = ask(); err != nil && b.Online { // the repository's own settings may name a registry
			call.Command = c.online(ctx, plain, b.Env)
			printed, err = ask()
		}
		if err != nil {
			err = errors.Join(err, errFetch)
		}
	}
	if err != nil {
		return m, err
	}
	return m, json.Unmarshal([]byte(printed), &m)
}

// An artifact is one of the messages of `cargo build`.
type artifact struct {
	ID         string `json:"package_id"`
	Target     struct{ Kind []string }
	Filenames  []string
	Executable string
	OutDir     string `json:"out_dir"`
}

// compile builds a call in the shared target folder, and returns what was made.
func (c *Caches) compile(b Build, call cargoCall, m metadata) (made []artifact, err error) {
	if err := c.forgetSameNames(m); err != nil {
		return nil, err
	}
	words := []string{
		"build", "--message-format=json-render-diagnostics", "--target-dir", filepath.Join(c.compiledDir(), targetName),
	}
	printed, err := c.runCached(b, call.command(append(words, call.flags...)...))
	for line := range strings.Lines(printed) {
		var a artifact
		if json.Unmarshal([]byte(line), &a) != nil { // a macro may print
			continue
		}
		made = append(made, a)
		if m.isDownloaded(a.ID) {
			c.noteLibrary(append(a.Filenames, a.OutDir))
		}
	}
	return made, err
}

func (m metadata) isDownloaded(id string) bool {
	return slices.ContainsFunc(m.Packages, func(p crate) bool { return p.ID == id && p.Source != "" })
}

// forgetSameNames makes cargo compile each crate whose name was last that of another, which it would take
// for the same one (rust-lang/cargo#7740).
func (c *Caches) forgetSameNames(m metadata) error {
	root, err := openRoot(c.compiledDir())
	if err != nil {
		return err
	}
	defer root.Close()
	notes := cache.Cache{Dir: c.Dir}
	for _, p := range m.Packages {
		if p.Source != "" { // a downloaded crate is told from others by where it came from
			continue
		}
		key, last := cache.Key("crate", p.Name), ""
		if notes.Get(key, &last) && last == p.Manifest {
			continue
		}
		for _, profiles := range []string{"*", "*/*"} { // the second is for a build with --target
			const anyHash = "-????????????????"
			records, _ := fs.Glob(root.FS(), path.Join(targetName, profiles, ".fingerprint", p.Name+anyHash))
			for _, record := range records {
				err = cmp.Or(err, root.RemoveAll(record))
			}
		}
		if err = cmp.Or(err, os.RemoveAll(filepath.Join(c.Dir, key))); err != nil {
			return err
		}
		notes.Put(key, p.Manifest)
	}
	return nil
}

// unitHash finds the hash that cargo puts in the name of all that it makes of one crate.
var unitHash = lazy.Compile(`-([0-9a-f]{16})\b`)

func (c *Caches) noteLibrary(files []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.libraries == nil {
		c.libraries = map[string]bool{}
	}
	for _, file := range files {
		for _, hash := range unitHash.Groups(strings.TrimPrefix(file, c.compiledDir())) {
			c.libraries[hash] = true
		}
	}
}

// isLibrary reports whether a path, from the folder of what is compiled, belongs to a downloaded crate.
func (c *Caches) isLibrary(name string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(unitHash.Groups(name), func(hash string) bool { return c.libraries[hash] })
}

func (c *Caches) buildCargo(ctx context.Context, b Build) (Reads, error) {
	call := parseCargo(b.Command)
	m, err := c.resolve(ctx, b, &call)
	if err != nil {
		return Reads{Partial: true}, err
	}
	made, err := c.compile(b, call, m)
	if err != nil {
		return Reads{Partial: true}, err
	}
	shared, err := os.OpenRoot(c.compiledDir())
	if err != nil {
		return Reads{Partial: true}, err
	}
	defer shared.Close()

	reads := cargoReads(call, m)
	for _, a := range made {
		runsWhileBuilding := named(a.Target.Kind, "custom-build", "proc-macro") != nil // and so may read any file
		if runsWhileBuilding && !m.isDownloaded(a.ID) {
			reads.Partial = true
		}
		if a.Executable == "" {
			continue
		}
		name, _ := filepath.Rel(c.compiledDir(), a.Executable)               // opening reports one that lies elsewhere
		rules, _ := shared.ReadFile(strings.TrimSuffix(name, ".exe") + ".d") // without it, everything counts
		reads.addRules(call.Dir, string(rules))
		err = cmp.Or(err, b.deliver(shared, name, cmp.Or(call.target, m.Target)))
	}
	return reads, err
}

func cargoReads(call cargoCall, m metadata) Reads {
	reads := Reads{
		Tools:   append(rustupFiles(), disk.Under(cargoHome(), "config", "config.toml")...),
		Partial: named(call.flags, "--bin") == nil, // a new binary would be built
	}
	reads.addUpward(call.Dir, "Cargo.lock", ".cargo/config", ".cargo/config.toml")
	reads.addUpward(call.Dir, rustToolchainFiles...)
	for _, p := range m.Packages {
		if p.Source == "" {
			reads.addUpward(filepath.Dir(p.Manifest), cargoManifest)
			reads.addPatterns(filepath.Dir(p.Manifest), "build.rs", "src/lib.rs")
		}
	}
	return reads
}

// deliver copies an executable from the shared target folder to the one where its entry expects it.
func (b Build) deliver(shared *os.Root, name, target string) error {
	content, err := shared.ReadFile(name)
	if err != nil {
		return err
	}
	areas := append([]string{b.Area}, b.Write...)
	at := slices.IndexFunc(areas, func(area string) bool { return disk.Holds(area, target) })
	if at < 0 { // the user's settings name a folder for all projects, which the command cannot read
		at, target = 0, filepath.Join(b.Dir, targetName)
	}
	root, err := os.OpenRoot(areas[at])
	if err != nil {
		return err
	}
	defer root.Close()
	target, _ = filepath.Rel(areas[at], target) // it lies in it
	name = filepath.Join(target, strings.TrimPrefix(name, targetName))
	return cmp.Or(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, content, 0o700),
		root.WriteFile(filepath.Join(target, "CACHEDIR.TAG"), nil, 0o600))
}

// warmCargo compiles the downloaded crates of `cargo run`. Each run starts with a copy of those.
func (c *Caches) warmCargo(ctx context.Context, b Build) Setup {
	call := parseCargo(b.Command)
	m, _ := c.resolve(ctx, b, &call)
	if slices.ContainsFunc(m.Packages, func(p crate) bool { return p.Source != "" }) {
		_, _ = c.compile(b, call, m)
	}
	return func(command Command, temp string) Command {
		_ = c.copyLibraries(temp) // the run is then only slower
		return cargoOffline(command).with("CARGO_TARGET_DIR=" + filepath.Join(temp, targetName))
	}
}

// copyLibraries copies what has been made of downloaded crates to a target folder in dir,
// with the times that cargo goes by.
func (c *Caches) copyLibraries(dir string) error {
	shared, err := os.OpenRoot(c.compiledDir())
	if err != nil {
		return err
	}
	defer shared.Close()
	return fs.WalkDir(shared.FS(), targetName, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !c.isLibrary(name) {
			return err
		}
		info, errInfo := entry.Info()
		content, err := shared.ReadFile(name)
		if err = cmp.Or(errInfo, err); err != nil {
			return err
		}
		to := filepath.Join(dir, name)
		return cmp.Or(os.MkdirAll(filepath.Dir(to), 0o700), os.WriteFile(to, content, info.Mode().Perm()),
			os.Chtimes(to, info.ModTime(), info.ModTime()))
	})
}
