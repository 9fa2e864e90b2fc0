package toolchain

import (
	"context"
	"encoding/json"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/tool"
)

// Go is the go command, as the user has it set up for one folder. The zero value is the one on the PATH.
type Go struct {
	GOFLAGS, GOVERSION string
	GOROOT, GOMODCACHE string
	GOENV, GOWORK      string // files; either may be empty or "off"

	// Settings are the variables that a build goes by. A confined go command cannot read the file that may set them.
	Settings []string
}

// ForThisComputer makes the go command build for this computer, whatever it is set to build for.
var ForThisComputer = []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}

var (
	goCompileSettings = []string{
		"GOROOT", "GOPATH", "GOMODCACHE", "GOFLAGS", "GOEXPERIMENT", "GOAMD64", "GOARM64", "CGO_ENABLED", "CC", "CXX",
	}
	goSourceSettings = []string{"GOPROXY", "GOSUMDB", "GOPRIVATE", "GONOPROXY", "GONOSUMDB", "GOINSECURE"}
)

// FindGo asks the go command how it is set up for a folder, with some variables set besides.
// That fetches the official toolchain that its go.mod asks for, if the user allows it.
func FindGo(ctx context.Context, dir string, env ...string) (Go, error) {
	values, err := askGo(ctx, dir, env, append([]string{"GOVERSION", "GOENV", "GOWORK"}, goCompileSettings...))
	return Go{
		GOFLAGS: values["GOFLAGS"], GOVERSION: values["GOVERSION"], GOROOT: values["GOROOT"],
		GOMODCACHE: values["GOMODCACHE"], GOENV: values["GOENV"], GOWORK: values["GOWORK"],
		Settings: append(variables(values, goCompileSettings), ForThisComputer...),
	}, err
}

// askGo returns the values of some of the go command's settings.
func askGo(ctx context.Context, dir string, env, names []string) (values map[string]string, err error) {
	args := append([]string{"env", "-json"}, names...)
	printed, err := tool.Run(ctx, dir, slices.Concat(ForThisComputer, env), "go", args...)
	if err == nil {
		err = json.Unmarshal([]byte(printed), &values)
	}
	return values, err
}

// variables returns "name=value" for each of some names that has a value.
func variables(values map[string]string, names []string) (env []string) {
	for _, name := range names {
		if values[name] != "" {
			env = append(env, name+"="+values[name])
		}
	}
	return env
}

// goSources returns the variables by which a build downloads modules itself, trying first those that the user has.
func goSources(ctx context.Context, dir string) []string {
	values, err := askGo(ctx, dir, nil, append([]string{"GOMODCACHE"}, goSourceSettings...))
	if err != nil {
		return nil // the build needs no Go, or will say so
	}
	have := "file:///" + strings.TrimPrefix(filepath.ToSlash(values["GOMODCACHE"]), "/") + "/cache/download"
	values["GOPROXY"] = have + "," + values["GOPROXY"]
	return variables(values, goSourceSettings)
}

// executable returns the go command of the toolchain that was chosen, which cannot choose again without a network.
func (g Go) executable() string {
	if g.GOROOT == "" {
		return "go"
	}
	return filepath.Join(g.GOROOT, "bin", "go")
}

// offline makes a command use that toolchain, and the modules that have been fetched. Fetching has checked them.
// A cache program of the user's is turned off, since it would take what the build makes into their own cache.
func (g Go) offline(command Command) Command {
	if command.Args[0] == "go" {
		command.Args = slices.Concat([]string{g.executable()}, command.Args[1:])
	}
	command.Read = append(slices.Clip(command.Read), g.GOROOT, g.GOMODCACHE)
	command = command.with(g.Settings...).with("GOTOOLCHAIN=local", "GOPROXY=off", "GOSUMDB=off", "GOCACHEPROG=")
	// Or it would ask a repository above the copy, such as one of dotfiles, and fail since that is closed.
	flags := append([]string{"GOFLAGS="}, named(command.Env, "GOFLAGS")...)
	command.Env = append(command.Env, flags[len(flags)-1]+" -buildvcs=false")
	return command
}

var quotedOrBareWord = lazy.Compile(`'[^']*'|"[^"]*"|\S+`)

// Flag returns the value that GOFLAGS gives a flag, which one on the command line would replace.
func (g Go) Flag(name string) (value string) {
	if !strings.Contains(g.GOFLAGS, name) {
		return ""
	}
	for _, word := range quotedOrBareWord().FindAllString(g.GOFLAGS, -1) {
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
