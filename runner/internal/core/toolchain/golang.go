package toolchain

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/tool"
)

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
		isFlag := strings.HasPrefix(word, "-")
		if verb == "run" && call.targets != nil && (isFlag || filepath.Ext(word) != ".go") {
			break // the rest is the program's
		}
		if !isFlag {
			if verb != "" {
				call.targets = append(call.targets, word)
			}
			verb = cmp.Or(verb, word)
			continue
		}
		word = "-" + strings.TrimLeft(word, "-")
		if slices.Contains(goValueFlags, word) && len(words) > 1 {
			word, words = word+"="+words[1], words[1:]
		}
		switch name, value, _ := strings.Cut(word, "="); name {
		case "-C":
			call.dir = disk.From(command.Dir, value)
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

// list returns the packages of a call, with all that they import, and whether each one was found.
func (c *Caches) list(b Build, g Go, call goCall) (packages []goPackage, isWhole bool) {
	command := Command{Dir: call.dir, Env: b.Env, Reports: true}
	command.Args = slices.Concat([]string{"go", "list", "-e", "-deps", goFields}, call.flags, call.targets)
	printed, errList := c.runCached(b, g.offline(command))
	packages, err := tool.DecodeAll[goPackage](printed)
	isMissing := func(p goPackage) bool { return p.Dir == "" }
	return packages, errList == nil && err == nil && !slices.ContainsFunc(packages, isMissing)
}

// fetchModules downloads the modules that a call needs. Listing does, and with -mod=mod it also completes go.mod.
func fetchModules(ctx context.Context, b Build, g Go, call goCall) error {
	flags := append(harmlessFlags(call.flags), named(call.flags, "-mod", "-test")...)
	env := slices.Concat(ForThisComputer, harmlessEnv(b.Env), []string{"GOROOT=" + g.GOROOT, "GOTOOLCHAIN=local"})
	if b.Online {
		env = append(env, named(b.Env, goSourceSettings...)...)
	}
	if slices.Contains(b.Env, "GOWORK=off") {
		env = append(env, "GOWORK=off")
	}
	if slices.Contains(b.Env, "GOFLAGS=-mod=mod") {
		flags = append(flags, "-mod=mod")
	}
	args := slices.Concat([]string{g.executable(), "list", "-deps", "-buildvcs=false"}, flags, call.targets)
	return b.fetch(ctx, call.dir, Command{Args: args, Dir: call.dir, Env: env})
}

// prepareGo fetches the modules that a call lacks, and gives the caches what it needs of the standard library.
// It returns what the call will read. The error is that of fetching, and matters only if the call then fails.
func (c *Caches) prepareGo(ctx context.Context, b Build, g Go, call goCall) (reads Reads, err error) {
	packages, isWhole := c.list(b, g, call)
	if !isWhole {
		err = fetchModules(ctx, b, g, call)
		packages, isWhole = c.list(b, g, call)
	}
	var imports []string
	for _, p := range packages {
		if p.Standard {
			imports = append(imports, p.ImportPath)
		}
	}
	if !isWhole {
		imports = append(imports, importsOf(b.Files)...)
	}
	c.addStandard(ctx, g, imports, call.flags, b.Env)

	reads = goReads(g, call, packages)
	reads.Partial = reads.Partial || !isWhole
	return reads, err
}

// OfflineGo readies the libraries of a `go build`, for a caller that runs the go command itself. It
// returns that command without arguments, set up to use them and these caches. The build reports any that it lacks.
func (c *Caches) OfflineGo(ctx context.Context, g Go, b Build) (Command, error) {
	_, _ = c.prepareGo(ctx, b, g, parseGo(b.Command))
	return c.cached(g.offline(Command{Args: []string{"go"}, Dir: b.Dir}))
}

// warmGo readies the libraries for a command that builds as it runs, or calls the go command from a script.
// That command reports any fault.
func (c *Caches) warmGo(ctx context.Context, b Build) Go {
	call := goCall{dir: b.Dir, targets: []string{"./..."}}
	if isGo(b.Args, "run", "test") {
		call = parseGo(b.Command)
	}
	g, err := FindGo(ctx, call.dir, harmlessEnv(b.Env)...)
	if err == nil {
		_, _ = c.prepareGo(ctx, b, g, call)
	}
	return g
}

func (c *Caches) buildGo(ctx context.Context, b Build) (Reads, error) {
	call, reads := parseGo(b.Command), Reads{Partial: true}
	var errFetch error
	g, err := FindGo(ctx, call.dir, harmlessEnv(b.Env)...)
	if err == nil { // or else the build reports it
		reads, errFetch = c.prepareGo(ctx, b, g, call)
	}
	if _, err = c.runCached(b, g.offline(b.Command)); err != nil {
		return reads, errors.Join(err, errFetch)
	}
	return reads, nil
}

func goReads(g Go, call goCall, packages []goPackage) Reads {
	moduleFiles := []string{"go.mod", "go.sum", "go.work", "go.work.sum", "vendor/modules.txt"}
	flags := slices.Concat(call.flags, strings.Fields(g.GOFLAGS))
	namesOtherFiles := named(flags, "-overlay", "-modfile", "-toolexec", "-pgo") != nil
	takesNewPackages := strings.Contains(strings.Join(call.targets, " "), "...")
	reads := Reads{
		Tools:   []string{g.GOENV, filepath.Join(g.GOROOT, "VERSION")},
		Partial: namesOtherFiles || takesNewPackages,
	}
	reads.addUpward(call.dir, moduleFiles...)
	for _, p := range packages {
		isFixed := p.Standard || disk.Holds(g.GOMODCACHE, p.Dir)
		if isFixed || p.Dir == "" || strings.HasSuffix(p.ImportPath, ".test") { // the last is generated
			continue
		}
		files := slices.Concat(p.GoFiles, p.IgnoredGoFiles, p.InvalidGoFiles, p.SysoFiles, p.EmbedFiles,
			p.CgoFiles, p.SFiles, []string{"default.pgo"})
		reads.Files = append(reads.Files, disk.Under(p.Dir, files...)...)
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
