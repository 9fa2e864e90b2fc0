package suite

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A version manager such as pyenv or asdf puts a shim on the PATH: a script that chooses an
// interpreter. That takes far longer than many solves, so it is asked once, and is in nobody's time.

// locators are the arguments that make an interpreter print its own path, by its name without a version.
var locators = map[string][]string{
	"python": {"-c", "import sys; print(sys.executable)"},
	"pypy":   {"-c", "import sys; print(sys.executable)"},
	"node":   {"-p", "process.execPath"},
	"ruby":   {"-e", "puts RbConfig.ruby"},
}

func isShim(name string) bool {
	found, _ := exec.LookPath(name) // running it reports one that is missing
	return filepath.Base(filepath.Dir(found)) == "shims"
}

// passShim makes a command start its interpreter directly, if it would start a shim.
func (s *Suite) passShim(ctx context.Context, command *wire.Command) {
	for i, args := range command.ArgsFor {
		locator, isKnown := locators[strings.TrimRight(args[0], "0123456789.")]
		if !isKnown || !isShim(args[0]) {
			continue
		}
		// The shim goes by the folder and the environment.
		ask, _ := s.programs.interpreters.LoadOrStore(fmt.Sprintf("%q %q %q", args[0], command.Dir, command.Env), sync.OnceValue(func() string {
			interpreter, err := s.runTool(ctx, &wire.Command{ArgsFor: [][]string{slices.Concat(args[:1], locator)}, Dir: command.Dir, Env: command.Env})
			if err != nil || !filepath.IsAbs(interpreter) {
				return args[0] // running it will say what is wrong
			}
			return interpreter
		}))
		command.ArgsFor[i] = slices.Concat([]string{ask.(func() string)()}, args[1:])
	}
}
