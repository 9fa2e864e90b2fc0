package main

import (
	"bytes"
	"errors"
	"go/build"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestEveryPackageIsCarried(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || file == entry.Name() || entry.Name()[0] == '.':
			return nil
		}
		if _, err := fs.Stat(carried, file); err != nil {
			t.Errorf("a user's copy would lack %s; add a pattern in carried.go", file)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryPublicPackageIsVendored(t *testing.T) {
	tagged := build.Default
	tagged.BuildTags = []string{"puzzlerunner_vendor"}
	cli, err := tagged.ImportDir("cli", 0)
	if err != nil {
		t.Fatal(err)
	}
	folders, err := carried.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		name := folder.Name()
		// The command imports junit.
		isReached := slices.Contains([]string{"cli", "junit", "internal"}, name)
		if !isReached && !slices.Contains(cli.Imports, gobuild.Framework()+"/"+name) {
			t.Errorf("a user's vendor/ would lack package %s; import it in cli/vendor.go", name)
		}
	}
}

// publish writes the project into a folder that serves as a module proxy, at each of some versions of a module.
func publish(t *testing.T, modulePath string, versions ...string) string {
	t.Helper()
	proxy := t.TempDir()
	escaped, err := module.EscapePath(modulePath)
	goMod, unread := os.ReadFile("../go.mod")
	dir := filepath.Join(proxy, escaped, "@v")
	err = errors.Join(err, unread, os.MkdirAll(dir, 0o777))
	files := map[string][]byte{"list": []byte(strings.Join(versions, "\n") + "\n")}
	for _, version := range versions {
		var archive bytes.Buffer
		err = errors.Join(err, zip.CreateFromDir(&archive, module.Version{Path: modulePath, Version: version}, ".."))
		files[version+".info"] = []byte(`{"Version":"` + version + `"}`)
		files[version+".mod"], files[version+".zip"] = goMod, archive.Bytes()
	}
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	return proxy
}

func fileURL(dir string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") }

// These scripts download modules, into a module cache that they share and from this computer alone: from a proxy's
// folder, or from a git repository $WORK/NAME, which is git.test/NAME.git. Each starts with the source in $WORK/clone.
// They are the only ones that compile the framework under another path, which no other build's cache can serve.
func TestTheFrameworkIsDownloaded(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills a module cache")
	}
	tidy := exec.Command("go", "mod", "tidy", "-diff")
	tidy.Env = append(tidy.Environ(), "GOPROXY=off")
	if out, _ := tidy.CombinedOutput(); bytes.Contains(out, []byte("GOPROXY=off")) {
		t.Skip("the module cache lacks what `go mod tidy` reads; run that first")
	}
	proxy, cache := publish(t, "proxy.test/fork", "v1.0.0", "v1.1.0"), t.TempDir()
	params := scripttest.Params(t, "testdata/module/*.txtar")
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		err := setUp(env)
		// The module cache's downloads have a proxy's layout, and serve the libraries.
		libraries := filepath.Join(env.Getenv("GOMODCACHE"), "cache", "download")
		env.Vars = append(env.Vars,
			"GOPROXY="+fileURL(proxy)+","+fileURL(libraries), "GOPRIVATE=git.test", "GOSUMDB=off",
			"GOMODCACHE="+cache, "GOBIN="+filepath.Join(env.WorkDir, "bin"),
			"GOFLAGS=-modcacherw -trimpath", "GIT_CONFIG_COUNT=3",
			"GIT_CONFIG_KEY_0=url."+fileURL(env.WorkDir)+"/.insteadOf", "GIT_CONFIG_VALUE_0=https://git.test/",
			"GIT_CONFIG_KEY_1=protocol.allow", "GIT_CONFIG_VALUE_1=never",
			"GIT_CONFIG_KEY_2=protocol.file.allow", "GIT_CONFIG_VALUE_2=always")
		for _, dir := range []string{"golden", "inputs", "puzzles", "runner"} {
			from, to := filepath.Join("..", dir), filepath.Join(env.WorkDir, "clone", dir)
			err = errors.Join(err, os.CopyFS(to, os.DirFS(from)))
		}
		return err
	}
	testscript.Run(t, params)
}
