package program

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// A version manager such as pyenv or asdf puts a shim on the PATH: a script that chooses an
// interpreter. That takes far longer than many solves, so it is asked once, and is in nobody's time.

// locators are the arguments that make an interpreter print its own path, by its name without a version.
var locators = map[string][]string{
	"python": {"-c", "import sys; print(sys.executable)"},
	"py":     {"-c", "import sys; print(sys.executable)"},
	"pypy":   {"-c", "import sys; print(sys.executable)"},
	"node":   {"-p", "process.execPath"},
	"ruby":   {"-e", "puts RbConfig.ruby"},
}

// isShim reports whether a command only chooses an interpreter, as Python's launcher on Windows does too.
func isShim(name string) bool {
	found, _ := exec.LookPath(name) // running it reports one that is missing
	return name == "py" || filepath.Base(filepath.Dir(found)) == "shims"
}

// LocalName returns what this system calls the tool that an entry names, so that one entry serves every system.
func LocalName(tool string) string {
	if runtime.GOOS == "windows" {
		return windowsName(tool, exec.LookPath)
	}
	return tool
}

// windowsName finds python3 under the names that its installers give it. What stands in WindowsApps comes
// last, since that is often a stub that opens the Store.
func windowsName(tool string, lookPath func(string) (string, error)) string {
	if tool != "python3" {
		return tool
	}
	for _, name := range []string{tool, "python", "py"} {
		if found, err := lookPath(name); err == nil && !strings.Contains(found, "WindowsApps") {
			return name
		}
	}
	return tool
}

// interpreter returns the first word of a program's command, or what that would start if it is a shim.
func (j *Job) interpreter(ctx context.Context) string {
	name := LocalName(j.Program.Command[0])
	locator, isKnown := locators[strings.TrimRight(name, "0123456789.")]
	if !isKnown || !isShim(name) {
		return name
	}
	// The shim goes by the folder and the environment.
	key := fmt.Sprintf("%q %q %q", name, j.Program.Dir, j.Program.Env)
	chosen, err := j.host.interpreters.do(ctx, key, func() (string, error) {
		c, release := j.host.take(anyCopy)
		defer release()
		if err := c.arrange(j.layout(c, nil)); err != nil {
			return "", err
		}
		question := j.command(c, noBuild, append([]string{name}, locator...))
		question.Policy = j.policy(ctx, c, noBuild)
		return j.runTool(ctx, c, question)
	})
	if err != nil || !filepath.IsAbs(chosen) {
		return name // running it will say what is wrong
	}
	return chosen
}
