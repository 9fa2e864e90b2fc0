package gobuild

import (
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
