package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

// setUps has, for each page of the manual with blocks to run, the script that runs before them.
var setUps = map[string]string{
	"adopt.md":      "pages site\n",
	"ci.md":         "needs actionlint git\nexec git init -q\n",
	"own-module.md": "[short] skip 'it builds a module'\nexec runner init . --module github.com/you/advent --framework $PROJECT\n",
	"programs.md":   "needs python3\n",
}

var (
	markedBlock = regexp.MustCompile("(?ms)^```\\w+ (?:file=(\\S+)|run)\n(.*?)^```$")
	anyBlock    = regexp.MustCompile("(?ms)^```.*?^```$")
	link        = regexp.MustCompile(`\]\(([^):]+)\)|src="([^":]+)"`) // a colon marks another site's address
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

// manual returns the text of every page by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"../README.md", "../CHANGELOG.md", "../docs/*.md", "../puzzles/*/README.md"} {
		paths, err := filepath.Glob(filepath.FromSlash(pattern))
		if err != nil || len(paths) == 0 {
			t.Fatalf("no page matches %s", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[path] = string(text)
		}
	}
	return texts
}

// scriptOf turns a page into a script.
// A code block marked file=PATH is written to that file, and one marked run is run.
func scriptOf(page string) string {
	var commands, files strings.Builder
	for _, block := range markedBlock.FindAllStringSubmatch(page, -1) {
		path, content := block[1], block[2]
		if path != "" {
			files.WriteString("-- " + path + " --\n" + content)
			continue
		}
		for line := range strings.Lines(content) {
			commands.WriteString("exec " + line)
		}
	}
	return commands.String() + files.String()
}

func TestTheManualsExamplesRun(t *testing.T) {
	scripts := t.TempDir()
	for path, page := range manual(t) {
		name, script := filepath.Base(path), scriptOf(page)
		setUp, listed := setUps[name]
		if listed != (script != "") {
			t.Fatalf("%s must have both blocks to run and an entry in setUps, or neither", path)
		}
		if !listed {
			continue
		}
		file := filepath.Join(scripts, strings.TrimSuffix(name, ".md")+".txtar")
		if err := os.WriteFile(file, []byte(setUp+script), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	params := scripttest.Params(t, filepath.Join(scripts, "*.txtar"))
	params.Cmds["pages"] = pages
	testscript.Run(t, params)
}

// anchors returns the names by which GitHub links to a page's headings.
func anchors(page string) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(anyBlock.ReplaceAllString(page, ""), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(found[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	texts := manual(t)
	for path, page := range texts {
		for _, found := range link.FindAllStringSubmatch(anyBlock.ReplaceAllString(page, ""), -1) {
			address := found[1] + found[2]
			file, anchor, _ := strings.Cut(address, "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", path, address)
			} else if anchor != "" && !slices.Contains(anchors(texts[target]), anchor) {
				t.Errorf("%s links to %s, which is no heading", path, address)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	texts, readme := manual(t), filepath.Join("..", "README.md")
	for path := range texts {
		address := strings.TrimPrefix(filepath.ToSlash(path), "../")
		if path != readme && !strings.Contains(texts[readme], "]("+address+")") {
			t.Errorf("README.md has no link to %s", address)
		}
	}
}
