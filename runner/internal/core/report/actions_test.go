package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

// command matches what Actions would obey.
var command = regexp.MustCompile(`(?i)(^|[\r\n])[\s\v\x{85}\pZ]*::[a-z]|##\[[a-z]`)

func TestNoTextActsAsACommandHoweverItIsSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOf(rapid.SampledFrom([]string{
			":", "::", "#", "##[", "[", "error", "W", " ", "\t", "\n", "\r", "\u00a0", "\u3000", "1",
		}))
		text := strings.Join(pieces.Draw(t, "text"), "")
		var log bytes.Buffer
		g := &guard{to: &log}
		for piece := range slices.Chunk([]byte(text), rapid.IntRange(1, 9).Draw(t, "size")) {
			if n, err := g.Write(piece); n != len(piece) || err != nil {
				t.Fatalf("wrote %d of %d bytes: %v", n, len(piece), err)
			}
		}
		if command.Match(log.Bytes()) || !command.MatchString(text) && log.String() != text {
			t.Fatalf("%q became %q", text, &log)
		}

		encoded, _ := json.Marshal(text)
		var decoded string
		err := json.Unmarshal([]byte(Job{Running: true}.Defuse(string(encoded))), &decoded)
		if err != nil || decoded != text {
			t.Fatalf("in JSON, %q became %q: %v", text, decoded, err)
		}
	})
}

func TestAnAnnotationIsOneEscapedLine(t *testing.T) {
	top, _ := filepath.EvalSymlinks(t.TempDir()) // it is there
	at := catalog.Location{File: filepath.Join(top, "a,b", "100%.go"), Line: 7}
	got := Job{Running: true, checkout: top}.annotation(at, "x: y,\nz", "50%0A\r\n::add-mask::a, b\n")
	want := `::error file=a%2Cb/100%25.go,line=7,title=x%3A y%2C%0Az::50%250A\r%0A::\u0061dd-mask::a, b`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPathsStartAtTheRepository(t *testing.T) {
	for _, c := range []struct{ name, repositories, want string }{
		{"no git", "", "a/b/main.go"},
		{"a workspace in a subfolder", ".", "a/b/main.go"},
		{"a checkout in a subfolder", "a", "b/main.go"},
		{"a submodule", ". a/b", "a/b/main.go"},
	} {
		top, err := filepath.EvalSymlinks(t.TempDir())
		for dir := range strings.FieldsSeq(c.repositories) {
			err = errors.Join(err, os.MkdirAll(filepath.Join(top, dir, ".git"), 0o777))
		}
		if got := (Job{checkout: top}).inRepository(filepath.Join(top, "a/b/main.go")); err != nil || got != c.want {
			t.Errorf("%s: got %s, want %s (%v)", c.name, got, c.want, err)
		}
	}
}

func TestTheSummaryStaysWithinItsLimit(t *testing.T) {
	job := Job{Running: true, summary: filepath.Join(t.TempDir(), "summary.md")}
	rows := strings.Repeat("| é |\n", maxSummary/10)
	if err := errors.Join(job.Summarize("first"), job.Summarize(rows), job.Summarize(rows)); err != nil {
		t.Fatal(err)
	}
	if job.Summarize(rows) == nil {
		t.Error("a full summary took more")
	}
	got, _ := os.ReadFile(job.summary)
	if len(got) > maxSummary || len(got) < maxSummary-10 ||
		!bytes.HasPrefix(got, []byte("first\n\n| é |")) || !bytes.HasSuffix(got, []byte("| é |\n"+cutNotice)) {
		t.Errorf("it has %d bytes, from %q to %q", len(got), got[:20], got[len(got)-120:])
	}
}

func TestTheFirstDroppedAnnotationIsNoted(t *testing.T) {
	t.Setenv("GITHUB_ACTIONS", "true")
	job := CurrentJob()
	for n := 1; n <= 12; n++ {
		if note := job.countAnnotation(); (note != "") != (n == 11) {
			t.Errorf("annotation %d is followed by %q", n, note)
		}
	}
}
