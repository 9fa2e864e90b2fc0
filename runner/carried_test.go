package main

import (
	"bytes"
	"errors"
	"go/build"
	"io/fs"
	"os"
	"os/exec"
	"path"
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
		if !slices.Contains([]string{"cli", "junit", "internal"}, name) && !slices.Contains(cli.Imports, gobuild.Framework()+"/"+name) {
			t.Errorf("a user's vendor/ would lack package %s; import it in cli/vendor.go", name)
		}
	}
}

// needTidy skips a test unless the module cache holds all that `go mod tidy` reads, which is more than a build does.
func needTidy(t *testing.T) {
	t.Helper()
	tidy := exec.Command("go", "mod", "tidy", "-diff")
	tidy.Env = append(tidy.Environ(), "GOPROXY=off")
	if out, _ := tidy.CombinedOutput(); bytes.Contains(out, []byte("GOPROXY=off")) {
		t.Skip("the module cache lacks what `go mod tidy` reads; run that first")
	}
}

func TestANewModuleIsTidy(t *testing.T) {
	needTidy(t)
	testscript.Run(t, scripttest.Params(t, "testdata/module/a_new_module_is_tidy.txtar"))
}

// publish writes the project into a folder that serves as a module proxy.
func publish(t *testing.T, version string) string {
	t.Helper()
	proxy, published := t.TempDir(), module.Version{Path: path.Dir(gobuild.Framework()), Version: version}
	var archive bytes.Buffer
	goMod, err := os.ReadFile("../go.mod")
	dir := filepath.Join(proxy, published.Path, "@v")
	err = errors.Join(err, zip.CreateFromDir(&archive, published, ".."), os.MkdirAll(dir, 0o777))
	for name, content := range map[string][]byte{
		"list": []byte(version + "\n"), version + ".info": []byte(`{"Version":"` + version + `"}`),
		version + ".mod": goMod, version + ".zip": archive.Bytes(),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	return proxy
}

func fileURL(dir string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") }

func TestAPublishedRunnerNeedsNoCopy(t *testing.T) {
	if testing.Short() {
		t.Skip("it installs the runner")
	}
	needTidy(t)
	proxy := publish(t, "v1.2.0")
	params := scripttest.Params(t, "testdata/module/a_published_runner_needs_no_copy.txtar")
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		err := setUp(env)
		// The module cache's downloads have a proxy's layout, and serve the libraries.
		env.Setenv("PROXIES", fileURL(proxy)+","+fileURL(filepath.Join(env.Getenv("GOMODCACHE"), "cache", "download")))
		return err
	}
	testscript.Run(t, params)
}
