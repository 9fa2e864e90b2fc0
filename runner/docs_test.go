package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

var fenced = regexp.MustCompile("(?ms)^```\\w+ (?:file=(\\S+)|run)\n(.*?)^```$")

// scriptOf turns a page of the manual into a script. A code block marked
// file=PATH is appended to that file, and one marked run is run.
func scriptOf(t *testing.T, page, setUp string) string {
	t.Helper()
	markdown, err := os.ReadFile(filepath.Join("..", "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	script, files := setUp, map[string]string{}
	for _, block := range fenced.FindAllStringSubmatch(string(markdown), -1) {
		if path, content := block[1], block[2]; path != "" {
			files[path] += content
		} else {
			script += "exec " + strings.ReplaceAll(strings.TrimSpace(content), "\n", "\nexec ") + "\n"
		}
	}
	if script == setUp {
		t.Fatalf("%s has no block to run", page)
	}
	for path, content := range files {
		script += "-- " + path + " --\n" + content
	}
	path := filepath.Join(t.TempDir(), strings.TrimSuffix(page, ".md")+".txtar")
	if err := os.WriteFile(path, []byte(script), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestThePageOnOwnModulesWorks(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds another module")
	}
	testscript.Run(t, scripttest.Params(t, scriptOf(t, "own-module.md", "exec go mod init github.com/you/advent\nexec runner init . --framework $PROJECT\n")))
}

func TestThePageOnRivalsWorks(t *testing.T) {
	params := scripttest.Params(t, scriptOf(t, "rivals.md", `
needs python3 rustc g++
mkdir inputs/day3 golden/day3-part1 golden/day3-part2
cp $PROJECT/inputs/day3/full.txt $PROJECT/inputs/day3/full-2.txt inputs/day3
cp $PROJECT/golden/day3-part1/full.golden $PROJECT/golden/day3-part1/full-2.golden golden/day3-part1
cp $PROJECT/golden/day3-part2/full.golden $PROJECT/golden/day3-part2/full-2.golden golden/day3-part2
`))
	testscript.Run(t, params)
}

func TestThePageOnCIWorks(t *testing.T) {
	testscript.Run(t, scripttest.Params(t, scriptOf(t, "ci.md", "needs actionlint git\nexec git init -q\n")))
}

func TestThePageOnAdoptingWorks(t *testing.T) {
	testscript.Run(t, scripttest.Params(t, scriptOf(t, "adopt.md", "env AOC_URL=\n")))
}

func TestThePageOnProgramsWorks(t *testing.T) {
	testscript.Run(t, scripttest.Params(t, scriptOf(t, "programs.md", "")))
}
