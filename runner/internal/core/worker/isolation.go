package worker

import (
	"context"
	"os"
	"os/exec"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Isolation keeps a worker from what earlier processes wrote. The worker gets an empty folder, which
// is removed when it ends. Where [sandbox.Applies], it can write nowhere else.
type Isolation struct {
	View      View
	Workspace string // the root
	Source    string // the folder of the solver's source
}

// View is how much of the user's files an isolated worker has. Each view includes those before it.
type View int

// The views.
const (
	NoFiles     View = iota // its own folder is its current, home, cache and temporary folder
	SourceFiles             // it runs in the user's current folder, and may read beside its source
	AllFiles                // it has the user's home folder too, and may read anywhere
)

// StartIsolated is like [Start] for a worker that is to be timed. One that has a policy keeps it, whatever the view.
func StartIsolated(ctx context.Context, program catalog.Executable, job wire.Job, i Isolation) *Worker {
	if program.Policy != nil {
		i.View = NoFiles
	} else if sandbox.Applies(ctx) {
		program.Policy = i.policy()
	}
	w := &Worker{isolation: &i}
	return w.start(ctx, program, job, nil)
}

// moveInto points a command at a folder wherever it would look for a place to keep files.
func (i Isolation) moveInto(cmd *exec.Cmd, dir string) {
	variables := []string{"TMP", "TEMP", "XDG_CACHE_HOME", "LocalAppData"}
	if i.View < AllFiles {
		variables = append(variables,
			"HOME", "USERPROFILE", "AppData", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")
	}
	for _, name := range variables {
		cmd.Env = append(cmd.Env, name+"="+dir)
	}
	if i.View > NoFiles {
		cmd.Dir = "" // the user's own
	}
}

// policy returns what a solver of the user's own may touch.
func (i Isolation) policy() *sandbox.Policy {
	p := &sandbox.Policy{Hide: []string{i.Workspace}, Network: true}
	switch i.View {
	case NoFiles:
	case SourceFiles:
		p.Read = []string{i.Source}
	case AllFiles:
		p.Read, p.Hide = []string{"/"}, nil
	}
	return p
}

// LeftFiles reports whether an isolated worker has put anything in its folder.
func (w *Worker) LeftFiles() bool {
	if w.temp == nil {
		return false
	}
	entries, err := os.ReadDir(w.temp.Dir)
	return err != nil || len(entries) > 0
}
