// Publish makes a clone of this project ready to be published as a module: it gives the
// project the module's path, and commits and tags the version. `just release` runs it.
package main

import (
	"context"
	"errors"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

const (
	releaseList = "runner/internal/scaffold/templates/framework/releases.txt"
	changelog   = "CHANGELOG.md"
	unreleased  = "## Unreleased\n"
	// frozen marks a test whose files are as an earlier release wrote them. It is split so as not to mark this file.
	frozen = "Do not bring them " + "up to date."
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: just release MODULE VERSION")
		os.Exit(2)
	}
	next := module.Version{Path: os.Args[1], Version: os.Args[2]}
	if err := publish(context.Background(), ".", next); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
	fmt.Printf("Committed and tagged %s. To publish it, push both to the repository of %s:\n", next.Version, next.Path)
	fmt.Printf("  git push --atomic origin HEAD %s\n", next.Version)
}

// publish commits and tags a release in the clone whose top is a folder.
func publish(ctx context.Context, dir string, next module.Version) error {
	git := func(args ...string) (string, error) { return tool.Run(ctx, dir, nil, "git", args...) }
	if err := module.Check(next.Path, next.Version); err != nil {
		return fmt.Errorf("%w; give a path and a version such as github.com/you/puzzlerunner v1.0.0", err)
	}
	if module.CanonicalVersion(next.Version) != next.Version || strings.Contains(next.Version, "+") {
		return fmt.Errorf("the go command takes no tag %s; give three numbers, as in v1.0.0", next.Version)
	}
	if changed, err := git("status", "--porcelain"); err != nil {
		return err
	} else if changed != "" {
		return fmt.Errorf("commit or remove these changes first:\n%s", changed)
	}
	if _, err := git("rev-parse", "--verify", "refs/tags/"+next.Version); err == nil {
		return fmt.Errorf("there is a tag %s already; give a later version", next.Version)
	}
	tracked, err := git("ls-files", "-z")
	if err != nil {
		return err
	}
	title := "Release " + next.Version
	err = rewriteAll(dir, strings.FieldsFunc(tracked, func(r rune) bool { return r == 0 }), next)
	if err == nil {
		_, err = git("commit", "--all", "--message", title)
	}
	if err != nil {
		_, failed := git("reset", "--hard", "--quiet") // there was no change but ours
		return errors.Join(err, failed)
	}
	_, err = git("tag", "--annotate", "--message", title, next.Version)
	return err
}

// rewriteAll gives some files of a folder the content that they have in a release.
func rewriteAll(dir string, files []string, next module.Version) error {
	goMod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return err
	}
	former := modfile.ModulePath(goMod)
	for _, file := range files {
		path := filepath.Join(dir, file)
		old, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if content := rewritten(file, string(old), former, next); content != string(old) {
			if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}

// rewritten returns a file's content in a release, given the module's former path.
func rewritten(file, content, former string, next module.Version) string {
	switch {
	case file == releaseList:
		return content + next.Path + " " + next.Version + "\n"
	case file == changelog:
		return strings.Replace(content, unreleased, "## "+next.Version+"\n", 1)
	case strings.Contains(content, frozen) || !strings.Contains(content, former):
		return content
	}
	content = strings.ReplaceAll(content, former, next.Path)
	if filepath.Ext(file) != ".go" {
		return content
	}
	if sorted, err := format.Source([]byte(content)); err == nil { // the imports may sort differently now
		return string(sorted)
	}
	return content
}
