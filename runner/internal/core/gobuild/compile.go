package gobuild

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// listedPackage is what `go list` says of a package.
type listedPackage struct {
	ImportPath, Name, Dir string
	Standard              bool
	Imports               []string
	Module                *struct{ GoMod string }
	Error                 *loadError

	EmbedPatterns, EmbedFiles []string
}

// A loadError is why the go command could not load a package.
type loadError struct {
	Pos, Err    string
	ImportStack []string // from the main package to this one
}

// Error says where the fault is: at a position or else, as for an import cycle, along some imports.
func (e *loadError) Error() string {
	cause := strings.TrimSpace(e.Err)
	switch {
	case e.Pos != "":
		return e.Pos + ": " + cause
	case len(e.ImportStack) > 2:
		return cause + ": " + strings.Join(e.ImportStack[1:], " imports ")
	}
	return cause
}

// runGo runs the job's go command, with some variables set besides.
func (j *job) runGo(ctx context.Context, env []string, args ...string) (string, error) {
	command := j.goCommand
	command.Args = slices.Concat(command.Args, args)
	command.Env = slices.Concat(command.Env, []string{"GOWORK=" + j.project.index.Go.GOWORK}, env)
	return j.runTool(ctx, command)
}

// list returns a main package and all that it depends on, faulty ones too.
func (j *job) list(ctx context.Context, main string, flags []string) ([]listedPackage, error) {
	const fields = "-json=ImportPath,Name,Dir,Standard,Imports,Module,Error,EmbedPatterns,EmbedFiles"
	args := slices.Concat([]string{"list", "-e", "-deps", "-buildvcs=false", fields}, flags, []string{main})
	printed, errList := j.runGo(ctx, nil, args...)
	listed, err := tool.DecodeAll[listedPackage](printed)
	return listed, cmp.Or(errList, err)
}

// A buildError is a failed build.
type buildError struct {
	Said     string            // all that the go command said
	Failures map[string]string // what it said of each package that failed
}

func (e *buildError) Error() string { return e.Said }

// compile builds a main package as the job's worker. The go command's own temporary files go beside
// that, so that they are cleared away with it even after Ctrl-C. If the build fails, the error is a [*buildError].
func (j *job) compile(ctx context.Context, main string, flags []string) error {
	executable, env := filepath.Join(j.folder.Dir, workerName), []string{"GOTMPDIR=" + j.folder.Dir}
	if os.Getenv("GOGC") == "" {
		env = append(env, "GOGC=400") // the go command and the linker end soon, and are quicker for collecting less
	}
	args := slices.Concat([]string{"build", "-json", "-buildvcs=false", "-o", executable}, flags, []string{main})
	printed, err := j.runGo(ctx, env, args...)
	if err == nil || ctx.Err() != nil {
		return errors.Join(ctx.Err(), err)
	}
	failed, outputs := &buildError{Failures: map[string]string{}}, map[string]string{}
	events, _ := tool.DecodeAll[struct{ ImportPath, Action, Output string }](printed) // without them, err says why
	for _, event := range events {
		if isHeading := strings.HasPrefix(event.Output, "# ") && strings.Count(event.Output, "\n") <= 1; !isHeading {
			outputs[event.ImportPath] += strings.TrimPrefix(event.Output, "# "+event.ImportPath+"\n")
		}
		if event.Action == "build-fail" {
			failed.Failures[event.ImportPath] = strings.TrimSpace(outputs[event.ImportPath])
			failed.Said += failed.Failures[event.ImportPath] + "\n"
		}
	}
	failed.Said = cmp.Or(strings.TrimSpace(failed.Said), err.Error())
	return failed
}
