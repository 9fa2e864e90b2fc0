package gobuild

import (
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
)

// Go is the go command, as it is set up for one folder.
type Go struct {
	Dir string

	GOFLAGS, GOVERSION string
	GOROOT, GOMODCACHE string
	GOENV, GOWORK      string // files; either may be empty or "off"

	// For one that is confined.
	path   string
	extra  []string // variables
	policy *sandbox.Policy
}

// host makes the go command build for this computer, whatever it is set to build for.
var host = []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}

// FindGo asks the go command how it is set up for a folder, with some variables set besides.
func FindGo(ctx context.Context, dir string, env ...string) (Go, error) {
	g := Go{Dir: dir}
	args := []string{"env", "-json", "GOFLAGS", "GOVERSION", "GOROOT", "GOMODCACHE", "GOENV", "GOWORK"}
	out, err := tool.Run(ctx, dir, slices.Concat(host, env), "go", args...)
	if err != nil {
		return g, err
	}
	return g, json.Unmarshal([]byte(out), &g)
}

// run runs the go command, set up as it was found, with some variables set besides.
func (g Go) run(ctx context.Context, env []string, args ...string) (string, error) {
	if g.policy != nil {
		ctx = sandbox.Within(ctx, *g.policy)
	}
	env = slices.Concat([]string{"GOWORK=" + g.GOWORK}, host, g.extra, env)
	return tool.Run(ctx, g.Dir, env, cmp.Or(g.path, "go"), args...)
}

// Flag returns the value that GOFLAGS gives a flag, which one on the command line would replace.
func (g Go) Flag(name string) (value string) {
	if !strings.Contains(g.GOFLAGS, name) {
		return ""
	}
	for _, word := range regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`).FindAllString(g.GOFLAGS, -1) {
		if quote := word[:1]; quote == "'" || quote == `"` {
			word = strings.Trim(word, quote)
		}
		if set, ok := strings.CutPrefix(strings.TrimLeft(word, "-"), name+"="); ok {
			value = set
		}
	}
	return value
}

// Tags returns the build tags that GOFLAGS sets.
func (g Go) Tags() []string {
	return strings.FieldsFunc(g.Flag("tags"), func(r rune) bool { return r == ',' || r == ' ' })
}
