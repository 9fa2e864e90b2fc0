package bench

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Empties makes the programs that do nothing, for [Entry.Empty]. It must be closed.
type Empties struct {
	Host *suite.Suite // whose limits they run under
	Dir  string       // that they are written in

	made map[[2]string]*Entry // by language and interpreter; nil if it cannot be made
}

// Close lets go of the programs.
func (all *Empties) Close() {
	for _, e := range all.made {
		if e != nil {
			e.Suite.Close()
		}
	}
}

// For returns the empty one of a program in some language. If there is none, only the first call says why.
func (all *Empties) For(ctx context.Context, written *language.Language, p *catalog.Program) (_ *Entry, err error) {
	key := [2]string{written.Name}
	isInterpreted := len(p.Build) == 0 && slices.Index(p.Command, "{source}") == 1
	if isInterpreted && !strings.Contains(p.Command[0], "{") {
		key[1] = p.Command[0] // which need not be the language's usual one
	}
	if all.made == nil {
		all.made = map[[2]string]*Entry{}
	}
	if _, tried := all.made[key]; !tried {
		all.made[key], err = all.write(ctx, written, key[1])
	}
	return all.made[key], err
}

func (all *Empties) write(ctx context.Context, written *language.Language, interpreter string) (*Entry, error) {
	root, file := filepath.Join(all.Dir, written.Name), "empty"+written.Extensions[0]
	repo := language.NewRepository([]string{file}, func(string) string { return written.Empty })
	e, part := written.Programs(repo, repo.Files)[0].Entry, new(catalog.Catalog).Of("empty").Parts[0]
	if interpreter != "" {
		e.Build, e.Command = nil, []string{interpreter, "{source}"}
	}
	if err := disk.Write(filepath.Join(root, file), written.Empty, disk.Public); err != nil {
		return nil, err
	}
	resolved, err := program.Resolve(e, part, os.DirFS(root))
	if err != nil {
		return nil, err
	}
	own, err := all.Host.Beside(ctx, suite.Place{Root: root, Top: root, GoEnv: []string{"GOWORK=off"}})
	if err != nil {
		own.Close()
		return nil, err
	}
	nothing := &catalog.Case{
		Name: "nothing", Private: true,
		Load:   func() (wire.Input, error) { return wire.Input{}, nil },
		Golden: func() (*string, error) { return new("0"), nil },
	}
	solver := &catalog.Solver{Name: wire.Main, Program: resolved}
	return &Entry{
		Suite: own, Part: part, Solver: solver, Cases: []*catalog.Case{nothing}, interpreted: interpreter != "",
	}, nil
}
