// Package gobuild makes a worker from a workspace's Go source as it is now.
//
// A worker is the workspace's own main package, built with a tag that cuts
// package cli down to the worker's loop, and with only the puzzle packages that
// are needed. Each is cached with a stamp of every file that the go command says
// it depends on, so finding that nothing has changed starts no other process.
package gobuild

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/toolchain"
)

// The reasons why a workspace has no worker of its own.
var (
	ErrNoSource = errors.New("there is no Go source for the runner here")
	ErrNoGo     = errors.New("there is no go command on the PATH")
)

// Project is a workspace's Go source, with the go command that builds it.
type Project struct {
	Tree *Tree

	cache    cache.Cache
	index    index
	followed []stamp.Stamp
}

// An index is what is remembered of a project between commands.
type index struct {
	SetUp   string // a digest of the variables that could affect a build
	Go      toolchain.Go
	Stamps  []stamp.Stamp // of the files that set the go command up
	Folders map[string]*Package
	Latest  string // the key of the last build
}

// Open reads the source of the workspace at root. With [ErrNoGo] it still
// returns the project, whose source can be looked at but not built. Any
// variables in env are set for the go command.
func Open(ctx context.Context, root string, env ...string) (*Project, error) {
	module, err := FindModule(root)
	if err != nil {
		return nil, ErrNoSource
	}
	p := &Project{cache: cache.For(root)}
	p.cache.Get(indexKey(root), &p.index)
	goErr := p.findGo(ctx, root, module, env)

	p.Tree = scan(module, root, p.index.Go.Tags(), p.index.Folders)
	switch {
	case p.Tree.isEmpty():
		return nil, ErrNoSource
	case goErr == nil:
		p.saveIndex()
	case !errors.Is(goErr, ErrNoGo):
		return nil, fmt.Errorf("the go command does not work here:\n%w", goErr)
	}
	return p, goErr
}

func indexKey(root string) string { return cache.Key("project", root) }

// findGo asks the go command how it is set up, unless the index still tells.
func (p *Project) findGo(ctx context.Context, root string, module Module, env []string) error {
	command, err := exec.LookPath("go")
	if err != nil {
		p.index = index{}
		return ErrNoGo
	}
	setUp := cache.Key(slices.Concat(goVariables(), env, []string{command})...)
	if p.index.SetUp == setUp && stamp.AllHold(p.index.Stamps) {
		return nil
	}
	p.index = index{SetUp: setUp, Latest: p.index.Latest}
	p.index.Go, err = toolchain.FindGo(ctx, root, env...)
	p.index.Stamps = setUpStamps(command, p.index.Go, root, module)
	return err
}

// goVariables returns the part of the environment that the go command could build by.
func goVariables() []string {
	var variables []string
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); affectsBuilds(name) {
			variables = append(variables, entry)
		}
	}
	slices.Sort(variables)
	return variables
}

func affectsBuilds(variable string) bool {
	switch variable {
	case "CC", "CXX", "HOME", "XDG_CONFIG_HOME":
		return true
	case "GOMAXPROCS", "GOGC", "GOMEMLIMIT", "GOTRACEBACK", "GODEBUG": // only a running program reads these
		return false
	}
	return strings.HasPrefix(variable, "GO") || strings.HasPrefix(variable, "CGO_")
}

// setUpStamps covers the go command itself, and every file by which it could be
// told to build otherwise, including those that are not there.
func setUpStamps(command string, g toolchain.Go, root string, module Module) []stamp.Stamp {
	files := slices.Concat([]string{filepath.Join(g.GOROOT, "VERSION"), g.GOENV},
		disk.Under(module.Dir, "go.mod", "go.sum", "vendor/modules.txt"), disk.Upward(root, "go.work"))
	if filepath.IsAbs(g.GOWORK) {
		files = append(files, g.GOWORK, filepath.Join(filepath.Dir(g.GOWORK), "vendor/modules.txt"))
	}
	stamps := []stamp.Stamp{stamp.Take(stamp.Identity, command)}
	for _, file := range files {
		if filepath.IsAbs(file) {
			stamps = append(stamps, stamp.Take(stamp.Content, file))
		}
	}
	return stamps
}

func (p *Project) saveIndex() {
	if p.Tree.Changed {
		p.index.Folders, p.Tree.Changed = p.Tree.Read, false
		p.cache.Put(indexKey(p.Tree.Root), p.index)
	}
}

// Stamps returns all that the workers asked for so far depend on, whether or not they could be built.
func (p *Project) Stamps() []stamp.Stamp { return slices.Concat(p.index.Stamps, p.followed) }
