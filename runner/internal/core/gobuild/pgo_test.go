package gobuild

import (
	"runtime/debug"
	"slices"
	"testing"
)

func TestAProfileGuidesEveryBuildThatIsTimed(t *testing.T) {
	project := &Project{Tree: scanned(t, map[string]string{"a": ""})}
	job := func(options Options) *job { return project.newJob(project.Tree.Puzzles, options) }
	before := job(Options{}).variant()
	file, _ := project.PGOFile()
	rewrite(t, file, "profile")

	if flags := job(Options{Layout: 1}).pgoFlags(); !slices.Equal(flags, []string{"-pgo=" + file}) {
		t.Errorf("the flags are %q", flags)
	}
	if guided := job(Options{}).variant(); guided == before || guided == job(Options{NoPGO: true}).variant() {
		t.Error("a worker that no profile has guided serves for one that it has")
	}
	project.index.Go.GOFLAGS = "-pgo=off"
	if _, err := project.PGOFile(); err == nil || job(Options{}).pgoFlags() != nil {
		t.Error("GOFLAGS is overruled")
	}
}

func TestOnlyUnusualFlagsAreTold(t *testing.T) {
	got := unusualFlags([]debug.BuildSetting{
		{Key: "-ldflags", Value: "-s -w"}, {Key: "-pgo", Value: "/home/ana/default.pgo"},
		{Key: "-tags", Value: "purego," + workerTag}, {Key: "GOAMD64", Value: "v3"}, {Key: "GOARM64", Value: "v8.0"},
	})
	if got != "-pgo=default.pgo -tags=purego GOAMD64=v3" {
		t.Errorf("got %q", got)
	}
}
