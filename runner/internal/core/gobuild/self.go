package gobuild

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// IsOwn reports whether the running executable was built from the project's main package, at some time.
func (p *Project) IsOwn() bool {
	dir := ownMainDir() // which is no path on disk under -trimpath
	return p.Tree.Main != nil && filepath.IsAbs(dir) && disk.SameFile(dir, p.Tree.Main.Dir)
}

// IsRunning reports whether the running executable is the project as it is now,
// with every puzzle. It is so when `go run` or `go tool` has just built it.
func (p *Project) IsRunning() bool {
	executable, _ := os.Executable() // without it, nothing matches
	// The go command runs a program from a temporary folder, or from one named HASH-d in its cache.
	dir := filepath.Dir(executable)
	inGoFolder := strings.HasSuffix(dir, "-d") || strings.Contains(dir, "go-build")
	if !inGoFolder || strings.TrimSuffix(parentName(), ".exe") != "go" || !p.IsOwn() {
		return false
	}
	missing, _ := p.Tree.Unlinked(p.Tree.Main.ImportPath)
	return len(missing) == 0
}

// HasRaceDetector reports whether the running executable was built from the project with -race.
func (p *Project) HasRaceDetector() bool {
	return ownSetting("-race") == "true" && p.IsOwn()
}

// OwnTags returns the build tags that the running executable was built with.
func OwnTags() []string { return strings.Split(ownSetting("-tags"), ",") }

func ownSetting(key string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		if i := slices.IndexFunc(info.Settings, func(s debug.BuildSetting) bool { return s.Key == key }); i >= 0 {
			return info.Settings[i].Value
		}
	}
	return ""
}

// ownMainDir returns the folder that the program's main function was compiled in, if that is among its callers.
func ownMainDir() string {
	calls := make([]uintptr, 64)
	frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)])
	for {
		frame, more := frames.Next()
		if frame.Function == "main.main" {
			return filepath.Dir(frame.File)
		} else if !more {
			return ""
		}
	}
}
