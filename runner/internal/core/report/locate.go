package report

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// How compilers and the runtimes of other languages name a file and a line.
const (
	pythonFrame = `File "(.+)", line (\d+)`                            // the innermost comes last
	diagnostic  = `(?m)^(?:[^:\n]*?(?:\bat|-->) |[ \t]*)(.+?):(\d+)\b` // the innermost comes first
)

// Locate returns the line of a solver's source where it failed, or else where it starts.
// A Go solver's stack tells that. Of a program there is only what it printed.
func Locate(
	ws *workspace.Workspace, part *catalog.Part, solver *catalog.Solver, stack wire.Stack, printed string,
) catalog.Location {
	if solver.IsCommand() {
		return locateProgram(ws, solver.Program, printed)
	}
	var places []catalog.Location
	if len(stack) > 0 && stack[0].Function != "" {
		places = append(places, catalog.Location{File: stack[0].File, Line: stack[0].Line})
	}
	declared := solver.Declared(part)
	for _, position := range []string{declared.Function, declared.Position} {
		frame := wire.FrameAt(position)
		places = append(places, catalog.Location{File: frame.File, Line: frame.Line})
	}
	return firstSource(ws, places, ".")
}

// LocateResult is like [Locate], for a failed result. The prints of a solver that answered tell nothing.
func LocateResult(ws *workspace.Workspace, r verdict.Result) catalog.Location {
	if r.Failure == nil {
		return Locate(ws, r.Part, r.Solver, nil, "")
	}
	return Locate(ws, r.Part, r.Solver, r.Failure.Stack, r.Failure.Message+"\n"+r.Output)
}

// LocateBroken returns the first fault of a package that does not build or start.
func LocateBroken(ws *workspace.Workspace, broken gobuild.Broken) catalog.Location {
	return firstSource(ws, placesIn(diagnostic, broken.Report), ws.Root, ".")
}

func locateProgram(ws *workspace.Workspace, p *catalog.Program, said string) catalog.Location {
	places := placesIn(pythonFrame, said)
	slices.Reverse(places)
	places = append(places, placesIn(diagnostic, said)...)
	files := []string{p.Source}
	for _, pattern := range []string{"src/main.*", "main.*", "index.*", "*.*"} {
		if p.Source != "" && p.Source != "." {
			matches, _ := fs.Glob(os.DirFS(ws.Abs(p.Source)), pattern) // the patterns are sound
			for _, match := range matches {
				files = append(files, p.Source+"/"+match)
			}
		}
	}
	// A build's arguments may name the executable too, which has no such ending.
	for _, arg := range slices.Concat(p.Build, p.Command) {
		if ext := filepath.Ext(arg); ext != "" && ext != ".exe" {
			files = append(files, arg)
		}
	}
	for _, file := range append(files, config.FileName) {
		places = append(places, catalog.Location{File: file})
	}
	return firstSource(ws, places, ws.Abs(p.Source), ws.Abs(p.Dir), ws.Root)
}

func placesIn(pattern, text string) (places []catalog.Location) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		if line, err := strconv.Atoi(match[2]); err == nil {
			places = append(places, catalog.Location{File: match[1], Line: line})
		}
	}
	return places
}

// firstSource returns the first place that is in one of the user's own files.
// A relative path may start at any of some folders.
func firstSource(ws *workspace.Workspace, places []catalog.Location, dirs ...string) catalog.Location {
	module, err := gobuild.FindModule(ws.Root)
	if err != nil {
		module.Dir = ws.Root
	}
	for _, place := range places {
		var files []string
		below, trimmed := strings.CutPrefix(place.File, module.Path+"/") // as by -trimpath
		if trimmed && module.Path != "" {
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
			if err != nil || !info.Mode().IsRegular() {
				continue
			}
			if liesIn(module.Dir, file) && !liesIn(ws.Abs(workspace.InputsDir), file) {
				return catalog.Location{File: file, Line: place.Line}
			}
		}
	}
	return catalog.Location{}
}

// liesIn reports whether a file is in a folder, once the links in both are followed.
func liesIn(dir, file string) bool { return disk.NewBounds([]string{dir}, nil).Check(file) == nil }
