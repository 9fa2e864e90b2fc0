package suite

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// How messages name a file and a line.
const (
	position    = `(.+):(\d+)`                                         // in a manifest
	crashFrame  = `(?m)^at (.+):(\d+) \(`                              // by package trace
	pythonFrame = `File "(.+)", line (\d+)`                            // the innermost comes last
	diagnostic  = `(?m)^(?:[^:\n]*?(?:\bat|-->) |[ \t]*)(.+?):(\d+)\b` // by compilers and other runtimes; the innermost comes first
)

// Locate returns where a solver failed: the line of its source that what it said names, or else where it starts.
func (s *Suite) Locate(part *catalog.Part, solver *catalog.Solver, said string) catalog.Location {
	if solver.IsCommand() {
		return s.locateProgram(solver.Program, said)
	}
	declared := solver.Declared(part)
	return s.firstSource(slices.Concat(lastFirst(mentions(crashFrame, said)), mentions(position, declared.Function+"\n"+declared.Position)), ".")
}

// LocateResult is like [Suite.Locate], for a failed result. The prints of a solver that answered tell nothing.
func (s *Suite) LocateResult(r verdict.Result) catalog.Location {
	var said string
	if r.Failure != nil {
		said = r.Failure.Message
	}
	if r.Failure != nil && r.Solver.IsCommand() {
		said += "\n" + r.Output
	}
	return s.Locate(r.Part, r.Solver, said)
}

// LocateBroken returns the first fault of a package that does not build or start.
func (s *Suite) LocateBroken(broken gobuild.Broken) catalog.Location {
	return s.firstSource(mentions(diagnostic, broken.Report), s.Workspace.Root, ".")
}

func (s *Suite) locateProgram(p *catalog.Program, said string) catalog.Location {
	places := slices.Concat(lastFirst(mentions(pythonFrame, said)), mentions(diagnostic, said))
	files := []string{p.Source}
	for _, pattern := range []string{"src/main.*", "main.*", "index.*", "*.*"} {
		if p.Source != "" && p.Source != "." {
			matches, _ := fs.Glob(os.DirFS(s.Workspace.Abs(p.Source)), pattern) // the patterns are sound
			for _, match := range matches {
				files = append(files, p.Source+"/"+match)
			}
		}
	}
	// A build's arguments may name the executable too, which has no such ending.
	files = append(files, slices.DeleteFunc(slices.Concat(p.Build, p.Command), func(arg string) bool { return filepath.Ext(arg) == "" || filepath.Ext(arg) == ".exe" })...)
	for _, file := range append(files, config.FileName) {
		places = append(places, catalog.Location{File: file})
	}
	return s.firstSource(places, s.Workspace.Abs(p.Source), s.Workspace.Abs(p.Dir), s.Workspace.Root)
}

func mentions(pattern, text string) (places []catalog.Location) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		if line, err := strconv.Atoi(match[2]); err == nil {
			places = append(places, catalog.Location{File: match[1], Line: line})
		}
	}
	return places
}

func lastFirst(places []catalog.Location) []catalog.Location {
	slices.Reverse(places)
	return places
}

// firstSource returns the first place that is in one of the user's own files. A relative path may start at any of some folders.
func (s *Suite) firstSource(places []catalog.Location, dirs ...string) catalog.Location {
	module, err := gobuild.FindModule(s.Workspace.Root)
	if err != nil {
		module.Dir = s.Workspace.Root
	}
	for _, place := range places {
		var files []string
		if below, trimmed := strings.CutPrefix(place.File, module.Path+"/"); trimmed && module.Path != "" { // as by -trimpath
			files = append(files, filepath.Join(module.Dir, below))
		}
		for _, dir := range dirs {
			file := filepath.FromSlash(place.File)
			if !filepath.IsAbs(file) {
				file, _ = filepath.Abs(filepath.Join(dir, file)) // without a current folder, it is no file
			}
			files = append(files, file)
		}
		for _, file := range files {
			info, err := os.Stat(file)
			if err == nil && info.Mode().IsRegular() && liesIn(module.Dir, file) && !liesIn(s.Workspace.Abs(workspace.InputsDir), file) {
				return catalog.Location{File: file, Line: place.Line}
			}
		}
	}
	return catalog.Location{}
}

func liesIn(dir, file string) bool {
	dir, _ = filepath.EvalSymlinks(dir) // if either is not there, Rel fails
	file, _ = filepath.EvalSymlinks(file)
	below, err := filepath.Rel(dir, file)
	return err == nil && filepath.IsLocal(below)
}
