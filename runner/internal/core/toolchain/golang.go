package toolchain

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// A goSetup is some of the go command's settings, as the user has them. A confined go command cannot read their file.
type goSetup map[string]string

var (
	goCompileSettings = []string{
		"GOROOT", "GOMODCACHE", "GOFLAGS", "GOEXPERIMENT", "GOAMD64", "GOARM64", "CGO_ENABLED", "CC", "CXX",
	}
	goSourceSettings = []string{"GOPROXY", "GOSUMDB", "GOPRIVATE", "GONOPROXY", "GONOSUMDB", "GOINSECURE"}
)

// findGo asks for the settings in a folder. That fetches the official toolchain that its go.mod asks for, if allowed.
func findGo(ctx context.Context, dir string, env []string) (g goSetup, err error) {
	args := slices.Concat([]string{"env", "-json", "GOVERSION", "GOENV"}, goCompileSettings, goSourceSettings)
	printed, err := tool.Run(ctx, dir, harmlessEnv(env), "go", args...)
	if err != nil {
		return nil, err
	}
	return g, json.Unmarshal([]byte(printed), &g)
}

func (g goSetup) variables(names []string) (env []string) {
	for _, name := range names {
		if g[name] != "" {
			env = append(env, name+"="+g[name])
		}
	}
	return env
}

func (g goSetup) settings() []string { return g.variables(goCompileSettings) }

// sources returns the variables by which a build downloads modules itself, trying first those that the user has.
func (g goSetup) sources() []string {
	have := "file:///" + strings.TrimPrefix(filepath.ToSlash(g["GOMODCACHE"]), "/") + "/cache/download"
	return append(g.variables(goSourceSettings), "GOPROXY="+have+","+g["GOPROXY"])
}

// command returns the go command of the toolchain that was chosen.
func (g goSetup) command() string {
	if g == nil {
		return "go"
	}
	return filepath.Join(g["GOROOT"], "bin", "go")
}

// offline makes a command use that toolchain, and the modules that have been fetched. Fetching has checked them.
func (g goSetup) offline(command Command) Command {
	if command.Args[0] == "go" {
		command.Args = slices.Concat([]string{g.command()}, command.Args[1:])
	}
	command.Read = append(slices.Clip(command.Read), g["GOMODCACHE"])
	return command.with(append(g.settings(), "GOTOOLCHAIN=local", "GOPROXY=off", "GOSUMDB=off")...)
}

func isGo(args []string, verbs ...string) bool {
	if len(args) > 3 && args[1] == "-C" {
		return args[0] == "go" && slices.Contains(verbs, args[3])
	}
	return len(args) > 1 && args[0] == "go" && slices.Contains(verbs, args[1])
}

// A goCall is what the go command is asked to compile.
type goCall struct {
	dir     string
	flags   []string // those that `go list` takes too, each in one word
	targets []string
}

// goValueFlags take the next word, unless they have an equals sign.
var goValueFlags = []string{
	"-C", "-o", "-p", "-asmflags", "-buildmode", "-compiler", "-covermode", "-coverpkg", "-exec", "-gccgoflags",
	"-gcflags", "-installsuffix", "-ldflags", "-mod", "-modfile", "-overlay", "-pgo", "-pkgdir", "-tags", "-toolexec",
	"-vet", "-run", "-count", "-timeout",
}

func parseGo(command Command) goCall {
	call, verb := goCall{dir: command.Dir}, ""
	for words := command.Args[1:]; len(words) > 0; words = words[1:] {
		word := words[0]
		if !strings.HasPrefix(word, "-") {
			if verb == "run" && call.targets != nil && filepath.Ext(word) != ".go" {
				break // the rest is the program's
			} else if verb != "" {
				call.targets = append(call.targets, word)
			}
			verb = cmp.Or(verb, word)
			continue
		} else if verb == "run" && call.targets != nil {
			break
		}
		word = "-" + strings.TrimLeft(word, "-")
		if slices.Contains(goValueFlags, word) && len(words) > 1 {
			word, words = word+"="+words[1], words[1:]
		}
		switch name, value, _ := strings.Cut(word, "="); name {
		case "-C":
			call.dir = absolute(command.Dir, value)
		case "-o", "-c", "-v", "-vet", "-exec", "-run", "-count", "-timeout", "-json":
		default:
			call.flags = append(call.flags, word)
		}
	}
	if verb == "test" {
		call.flags = append(call.flags, "-test")
	}
	return call
}

// A goPackage is what `go list` says of one.
type goPackage struct {
	Dir, ImportPath string
	Standard        bool

	GoFiles, IgnoredGoFiles, InvalidGoFiles, SysoFiles, EmbedFiles []string
	CgoFiles, SFiles                                               []string

	EmbedPatterns, TestEmbedPatterns, XTestEmbedPatterns []string
}

const goFields = "-json=Dir,ImportPath,Standard,GoFiles,IgnoredGoFiles,InvalidGoFiles,SysoFiles,EmbedFiles," +
	"CgoFiles,SFiles,EmbedPatterns,TestEmbedPatterns,XTestEmbedPatterns"

// list returns the packages of a call, with all that they import. It is not whole if one cannot be found.
func (c *Caches) list(b Build, g goSetup, call goCall) (packages []goPackage, isWhole bool) {
	command := Command{Dir: call.dir, Env: b.Env, Reports: true}
	command.Args = slices.Concat([]string{"go", "list", "-e", "-deps", goFields}, call.flags, call.targets)
	command, err := c.cached(g.offline(command))
	if err != nil {
		return nil, false
	}
	printed, errList := b.Run(command)
	packages, err = decodeAll[goPackage](printed)
	isMissing := func(p goPackage) bool { return p.Dir == "" }
	return packages, errList == nil && err == nil && !slices.ContainsFunc(packages, isMissing)
}

// fetchModules downloads the modules that a call needs. Listing does, and with -mod=mod it also completes go.mod.
func fetchModules(ctx context.Context, b Build, g goSetup, call goCall) error {
	flags := append(harmlessFlags(call.flags), named(call.flags, "-mod", "-test")...)
	env := append(harmlessEnv(b.Env), "GOROOT="+g["GOROOT"], "GOTOOLCHAIN=local")
	if b.Online {
		env = append(env, named(b.Env, goSourceSettings...)...)
	}
	if slices.Contains(b.Env, "GOFLAGS=-mod=mod") {
		flags = append(flags, "-mod=mod")
	}
	args := slices.Concat([]string{g.command(), "list", "-deps", "-buildvcs=false"}, flags, call.targets)
	return b.fetch(ctx, call.dir, Command{Args: args, Dir: call.dir, Env: env})
}

// prepareGo readies the libraries for a command that calls the go command in some way of its own.
func (c *Caches) prepareGo(ctx context.Context, b Build, call goCall) goSetup {
	g, err := findGo(ctx, call.dir, b.Env)
	if err != nil {
		return nil // the command reports it
	}
	packages, isWhole := c.list(b, g, call)
	imports := standardAmong(packages)
	if !isWhole {
		_ = fetchModules(ctx, b, g, call) // the command reports any that it lacks
		imports = append(imports, ImportsOf(b.Files)...)
	}
	c.plant(ctx, g, Seed{Imports: imports, Flags: call.flags, Env: b.Env})
	return g
}

func standardAmong(packages []goPackage) (names []string) {
	for _, p := range packages {
		if p.Standard {
			names = append(names, p.ImportPath)
		}
	}
	return names
}

func (c *Caches) buildGo(ctx context.Context, b Build) (Reads, error) {
	call := parseGo(b.Command)
	g, errFetch := findGo(ctx, call.dir, b.Env)
	packages, isWhole := c.list(b, g, call)
	if !isWhole && g != nil {
		errFetch = fetchModules(ctx, b, g, call)
		packages, isWhole = c.list(b, g, call)
	}
	c.plant(ctx, g, Seed{Imports: standardAmong(packages), Flags: call.flags, Env: b.Env})

	reads := goReads(g, call, packages)
	flags := slices.Concat(call.flags, strings.Fields(g["GOFLAGS"]))
	namesOtherFiles := named(flags, "-overlay", "-modfile", "-toolexec", "-pgo") != nil
	reads.Partial = reads.Partial || !isWhole || namesOtherFiles

	command, err := c.cached(g.offline(b.Command))
	if err == nil {
		_, err = b.Run(command)
	}
	if err != nil && g != nil {
		err = errors.Join(err, errFetch)
	}
	return reads, err
}

func goReads(g goSetup, call goCall, packages []goPackage) Reads {
	moduleFiles := []string{"go.mod", "go.sum", "go.work", "go.work.sum", "vendor/modules.txt"}
	reads := Reads{
		Tools:   []string{g["GOENV"], filepath.Join(g["GOROOT"], "VERSION")},
		Partial: strings.Contains(strings.Join(call.targets, " "), "..."), // a new package may match
	}
	reads.addUpward(call.dir, moduleFiles...)
	for _, p := range packages {
		if p.Standard || p.Dir == "" || within(p.Dir, g["GOMODCACHE"]) || strings.HasSuffix(p.ImportPath, ".test") {
			continue
		}
		files := slices.Concat(p.GoFiles, p.IgnoredGoFiles, p.InvalidGoFiles, p.SysoFiles, p.EmbedFiles)
		files = slices.Concat(files, p.CgoFiles, p.SFiles)
		reads.Files = append(reads.Files, under(p.Dir, append(files, "default.pgo"))...)
		reads.addUpward(p.Dir, moduleFiles...)
		if p.ImportPath != "command-line-arguments" {
			reads.addPatterns(p.Dir, "*.go", "*.[sSc]", "*.syso")
		}
		for _, glob := range slices.Concat(p.EmbedPatterns, p.TestEmbedPatterns, p.XTestEmbedPatterns) {
			reads.addPatterns(p.Dir, strings.TrimPrefix(glob, "all:"))
		}
		reads.Partial = reads.Partial || len(p.CgoFiles)+len(p.SFiles) > 0 // these may include any file
	}
	return reads
}
