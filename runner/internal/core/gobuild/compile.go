package gobuild

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ListedPackage is what `go list` says of a package.
type ListedPackage struct {
	ImportPath, Name, Dir string
	Standard              bool
	Imports               []string
	Module                *struct{ GoMod string }
	Error                 *LoadError

	EmbedPatterns, EmbedFiles []string
}

// A LoadError is why the go command could not load a package.
type LoadError struct {
	Pos, Err    string
	ImportStack []string // from the main package to this one
}

// Error says where the fault is: at a position or else, as for an import cycle, along some imports.
func (e *LoadError) Error() string {
	cause := strings.TrimSpace(e.Err)
	switch {
	case e.Pos != "":
		return e.Pos + ": " + cause
	case len(e.ImportStack) > 2:
		return cause + ": " + strings.Join(e.ImportStack[1:], " imports ")
	}
	return cause
}

// List returns a main package and all that it depends on, faulty ones too.
func (g Go) List(ctx context.Context, main string, flags ...string) ([]ListedPackage, error) {
	const fields = "-json=ImportPath,Name,Dir,Standard,Imports,Module,Error,EmbedPatterns,EmbedFiles"
	args := slices.Concat([]string{"list", "-e", "-deps", "-buildvcs=false", fields}, flags, []string{main})
	out, err := g.run(ctx, nil, args...)
	return slices.Collect(decodeAll[ListedPackage](out)), err
}

// A BuildError is a failed build.
type BuildError struct {
	Said     string            // all that the go command said
	Failures map[string]string // what it said of each package that failed
}

func (e *BuildError) Error() string { return e.Said }

// Build builds a main package. The go command's own temporary files go beside the
// executable, so that they are cleared away with it even after Ctrl-C. If the
// build fails, the error is a [*BuildError].
func (g Go) Build(ctx context.Context, main, executable string, flags ...string) error {
	env := []string{"GOTMPDIR=" + filepath.Dir(executable)}
	if os.Getenv("GOGC") == "" {
		env = append(env, "GOGC=400") // the go command and the linker end soon, and are quicker for collecting less
	}
	args := slices.Concat([]string{"build", "-json", "-buildvcs=false", "-o", executable}, flags, []string{main})
	out, err := g.run(ctx, env, args...)
	if err == nil || ctx.Err() != nil {
		return errors.Join(ctx.Err(), err)
	}
	failed, outputs := &BuildError{Failures: map[string]string{}}, map[string]string{}
	for event := range decodeAll[struct{ ImportPath, Action, Output string }](out) {
		if !strings.HasPrefix(event.Output, "# ") || strings.Count(event.Output, "\n") > 1 {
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

// decodeAll yields the JSON values that a tool printed, one after another.
func decodeAll[T any](printed string) iter.Seq[T] {
	return func(yield func(T) bool) {
		for decoder := json.NewDecoder(strings.NewReader(printed)); ; {
			var value T
			if decoder.Decode(&value) != nil || !yield(value) {
				return
			}
		}
	}
}
