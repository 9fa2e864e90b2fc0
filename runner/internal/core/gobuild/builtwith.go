package gobuild

import (
	"debug/buildinfo"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
)

// FlagsOf returns the settings that an executable was built with, as far as they
// are unusual and can change its speed. It is "" for a file that does not tell.
func FlagsOf(executable string) string {
	info, err := buildinfo.ReadFile(executable)
	if err != nil {
		return ""
	}
	return unusualFlags(info.Settings)
}

func unusualFlags(settings []debug.BuildSetting) string {
	usual := map[string]string{
		"-asmflags": "", "-gcflags": "", "-pgo": "", "-race": "", "-tags": "",
		"GOAMD64": "v1", "GOARM64": "v8.0", "GOEXPERIMENT": "",
	}
	isUsers := func(tag string) bool { return !slices.Contains([]string{workerTag, profilerTag, counterTag}, tag) }
	var flags []string
	for _, s := range settings {
		switch s.Key {
		case "-pgo":
			s.Value = filepath.Base(s.Value) // a run may be published
		case "-tags":
			s.Value = strings.Join(subset.Where(strings.Split(s.Value, ","), isUsers), ",")
		}
		if value, matters := usual[s.Key]; matters && s.Value != value {
			flags = append(flags, s.Key+"="+s.Value)
		}
	}
	return strings.Join(flags, " ")
}
