package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func load(t *testing.T, content string) (Settings, error) {
	t.Helper()
	root := t.TempDir()
	if err := os.WriteFile(filepath.Join(root, FileName), []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(root)
}

func TestTheEnvironmentBeatsTheFile(t *testing.T) {
	t.Setenv("RUNNER_JOBS", "3")
	t.Setenv("RUNNER_TIMEOUT", "")
	s, err := load(t, "\ufeffjobs = 2\r\ntimeout = '5s'\r\n")
	if err != nil || s.Jobs != 3 || s.Timeout != Duration(5*time.Second) {
		t.Errorf("got %d jobs and a timeout of %v, %v", s.Jobs, time.Duration(s.Timeout), err)
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for content, want := range map[string]string{
		"job = 2":                         `"job" is not a setting`,
		"jobs = 0":                        "at least 1",
		"timeout = '-1s'":                 "not a length of time",
		"max-memory = '4'":                "16MiB or more",
		"[[program]]\nanswer = {nth = 0}": "cannot have nth = 0",
	} {
		if _, err := load(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", content, err, want)
		}
	}
}

func TestAnAnswerForAllPartsHidesWiderOnes(t *testing.T) {
	wider := Entry{Answer1: &Pick{Pattern: "one"}, Answer: &Pick{Pattern: "any"}, Pending: new(true)}
	if got := (Entry{}).Over(wider); got.Pick(1).Pattern != "one" || got.Pick(2).Pattern != "any" ||
		got.Pending != nil {
		t.Errorf("an empty entry became\n%s", Format(got))
	}
	if got := (Entry{Answer: &Pick{Pattern: "own"}}).Over(wider).Pick(1); got.Pattern != "own" {
		t.Errorf("part 1 is picked by %q", got.Pattern)
	}
}
