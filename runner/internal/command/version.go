package command

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// versionFlag is kong's flag of that name, but works out its text only when asked.
type versionFlag bool

// BeforeReset is the hook that kong calls when the flag is given.
func (versionFlag) BeforeReset(parser *kong.Kong) error {
	fmt.Fprintf(parser.Stdout, "runner %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	parser.Exit(0)
	return nil
}

// version returns the module's version, which the go command derives from the git tag or commit.
func version() string {
	var built string
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	return cmp.Or(built, "(devel)")
}
