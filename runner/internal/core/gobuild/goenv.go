package gobuild

import (
	"context"
	"encoding/json"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// Go is the go command, as it is set up for one folder.
type Go struct {
	Dir string

	GOFLAGS, GOVERSION string
	GOROOT, GOMODCACHE string
	GOENV, GOWORK      string // files; either may be empty or "off"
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

// env returns the variables that keep the go command set up as it was found.
func (g Go) env() []string { return append([]string{"GOWORK=" + g.GOWORK}, host...) }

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
