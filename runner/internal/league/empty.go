package league

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// empties are the programs that do nothing, by their language and interpreter. One that cannot be made is nil.
type empties map[[2]string]*bench.Entry

func (all empties) close() {
	for _, e := range all {
		if e != nil {
			e.Suite.Close()
		}
	}
}

// emptyFor returns the program whose time is to be taken off a solution's, or nil.
func (l *League) emptyFor(ctx context.Context, s *solution) *bench.Entry {
	written := language.Of(s.mainFile())
	if !s.solver.TimesStart() || written == nil {
		return nil
	}
	key := [2]string{written.Name}
	if p := s.solver.Program; len(p.Build) == 0 && len(p.Command) > 1 && p.Command[1] == "{source}" &&
		!strings.Contains(p.Command[0], "{") {
		key[1] = p.Command[0] // which need not be the language's usual one
	}
	if _, tried := l.empties[key]; !tried {
		l.empties[key] = l.newEmpty(ctx, written, key[1])
	}
	return l.empties[key]
}

func (l *League) newEmpty(ctx context.Context, written *language.Language, interpreter string) *bench.Entry {
	root, file := l.host.Workspace.Abs(stateDir+"/empty/"+written.Name), "empty"+written.Extensions[0]
	repo := language.NewRepository([]string{file}, func(string) string { return written.Empty })
	e, part := written.Programs(repo, repo.Files)[0].Entry, new(catalog.Catalog).Of("empty").Parts[0]
	if interpreter != "" {
		e.Build, e.Command = nil, []string{interpreter, "{source}"}
	}
	var own *suite.Suite
	var resolved *catalog.Program
	err := disk.Write(filepath.Join(root, file), written.Empty, disk.Public)
	if err == nil {
		resolved, err = program.Resolve(e, part, os.DirFS(root))
	}
	if err == nil {
		own, err = l.host.Beside(ctx, suite.Place{Root: root, Top: root, GoEnv: []string{"GOWORK=off"}})
	}
	if err != nil {
		l.Warn("there is no empty program in "+written.Name+", so those times include process start: "+err.Error(), "")
		return nil
	}
	nothing := &input{name: "nothing"}
	return &bench.Entry{
		Suite: own, Part: part, Solver: &catalog.Solver{Name: wire.Main, Program: resolved},
		Cases: []*catalog.Case{nothing.asCase(new("0"))},
	}
}

// mainFile returns a file of a program's source that tells its language, or "".
func (s *solution) mainFile() string {
	if s.solver == nil && s.day != nil && len(s.day.Programs) > 0 {
		return s.day.Programs[0].Main()
	} else if s.solver == nil || !s.solver.IsCommand() {
		return ""
	}
	p := s.solver.Program
	tree, _ := s.member.suite.Tree() // the survey has had it
	files := slices.DeleteFunc(slices.Clone(tree.Files), func(file string) bool {
		return !program.Within(file, p.Source) || !program.IsCode(file)
	})
	words := strings.Join(slices.Concat(p.Build, p.Command), " ")
	slices.SortStableFunc(files, func(a, b string) int {
		return cmp.Or(first(strings.Contains(words, path.Base(a)), strings.Contains(words, path.Base(b))),
			first(language.Of(a) != nil, language.Of(b) != nil))
	})
	return append(files, "")[0]
}

// language names a solution's language. One that adopting does not know goes by its files' ending.
func (s *solution) language() string {
	if s.solver != nil && !s.solver.IsCommand() {
		return "go"
	}
	file := s.mainFile()
	if written := language.Of(file); written != nil {
		return written.Name
	}
	return cmp.Or(strings.TrimPrefix(path.Ext(file), "."), "other")
}
