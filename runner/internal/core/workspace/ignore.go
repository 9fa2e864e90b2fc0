package workspace

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
)

const (
	ignoreFile = ".gitignore"
	// privateRule, in the ignore file of inputs/, covers every puzzle's private folder.
	privateRule = "/*/" + privateDir + "/"
)

// Ignore makes a folder that git ignores whole, whatever the repository's own rules say.
func (w *Workspace) Ignore(dir string) error {
	if err := w.OnDisk(); err != nil {
		return err
	}
	file := path.Join(dir, ignoreFile)
	rules, err := w.Read(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return disk.Write(w.Abs(file), "*\n", disk.Public)
	case err != nil || ignoresAll(text.Clean(rules)):
		return err
	}
	return disk.Write(w.Abs(file), text.Clean(rules)+"\n*\n", disk.Public)
}

// ignoresAll reports whether rules ignore every file, but perhaps themselves. The last rule that matches wins.
func ignoresAll(rules string) bool {
	for _, rule := range slices.Backward(strings.Split(rules, "\n")) {
		if rule == "*" || strings.HasPrefix(rule, "!") && rule != "!.gitignore" {
			return rule == "*"
		}
	}
	return false
}

// IgnorePrivate gives the workspace the rule by which git ignores every private folder, even one yet to be made.
func (w *Workspace) IgnorePrivate() error {
	if w.Root == "" || w.hasPrivateRule() {
		return nil
	}
	file := path.Join(InputsDir, ignoreFile)
	rules, err := w.Read(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	rules = text.Clean(rules) + "\n\n# Private cases stay on this computer.\n" + privateRule + "\n"
	return disk.Write(w.Abs(file), strings.TrimLeft(rules, "\n"), disk.Public)
}

// IgnorePrivateFolders hides from git the private folders that no rule covers, such as those made by hand.
// It changes nothing that git sees, so any command may call it.
func (w *Workspace) IgnorePrivateFolders() {
	if w.OnDisk() != nil || w.hasPrivateRule() {
		return
	}
	for _, puzzle := range w.Puzzles() {
		if folder, here := w.PrivateFolder(puzzle); here {
			if err := w.Ignore(folder); err != nil {
				w.warn("git may see %s: %v", folder, err)
			}
		}
	}
}

func (w *Workspace) hasPrivateRule() bool {
	top, _ := w.Read(ignoreFile) // one that cannot be read has no rule
	own, _ := w.Read(path.Join(InputsDir, ignoreFile))
	has := func(rules, rule string) bool { return slices.Contains(strings.Split(text.Clean(rules), "\n"), rule) }
	return has(own, privateRule) || ignoresAll(text.Clean(own)) || has(top, "/"+InputsDir+privateRule)
}
