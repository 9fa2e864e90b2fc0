package gobuild

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/subset"
)

// mainDir returns the folder of the main package. A workspace without one gets one that exists only for the build.
func (j *job) mainDir() string {
	if main := j.project.Tree.Main; main != nil {
		return main.Dir
	}
	return filepath.Join(j.project.Tree.Root, "puzzlerunner-worker")
}

// replacesList reports whether the build has an import list of its own. Main imports one even if it has been deleted.
func (j *job) replacesList() bool {
	list := j.project.Tree.importList()
	return list.HasList || list.Name == ""
}

// writeMain writes the files that exist only for this build: one in the main package that
// imports the chosen puzzles, and an import list that imports none. It returns what
// the go command is to build, and the overlay that tells it of those files.
func (j *job) writeMain(packages []*Package) (target, overlay string, err error) {
	tree, target := j.project.Tree, j.mainDir()
	main, list := "package main\n"+importBlock(packages), "package puzzles\n"
	if tree.Main == nil {
		main += fmt.Sprintf("\nimport %q\n\nfunc main() { cli.Main() }\n", Framework()+"/cli")
	}
	files := map[string]string{}
	// Counters go into every main package, and the tool that adds them reads no overlay.
	switch {
	case !j.Counter:
		files[filepath.Join(target, "puzzlerunner_imports.go")] = main
	case tree.Main == nil:
		target = filepath.Join(j.folder.Dir, "main.go")
		err = os.WriteFile(target, []byte(main), 0o600)
	default:
		list += importBlock(subset.Where(packages, func(p *Package) bool { return p != tree.importList() }))
	}
	if j.replacesList() {
		files[filepath.Join(tree.Root, ImportsFile)] = list
	}
	overlay = filepath.Join(j.folder.Dir, "overlay.json")
	return target, overlay, errors.Join(err, writeOverlay(overlay, files))
}

// writeOverlay writes an overlay for the go command, and beside it the content of the files that it replaces.
func writeOverlay(path string, files map[string]string) error {
	var overlay struct{ Replace map[string]string }
	overlay.Replace = map[string]string{}
	for file, content := range files {
		overlay.Replace[file] = filepath.Join(filepath.Dir(path), filepath.Base(file))
		if err := os.WriteFile(overlay.Replace[file], []byte(content), 0o600); err != nil {
			return err
		}
	}
	encoded, err := json.Marshal(overlay)
	return errors.Join(err, os.WriteFile(path, encoded, 0o600))
}
