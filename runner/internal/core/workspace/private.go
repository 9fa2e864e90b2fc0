package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/config"
)

const privateDir = "private"

// IsPrivate reports whether any file that the case would show is not to be published: its input,
// its .toml, one that a parameter names, or one of its goldens. Telling takes several system calls.
func (c *Case) IsPrivate() bool {
	files := slices.Concat(c.own, c.inputs)
	if c.Input != "" {
		files = append(files, c.resolve(c.Input))
	}
	for _, value := range c.Params {
		// Only the puzzle knows which parameters are files, so any value may be one.
		if file := c.resolve(string(value)); inPrivateDir(file) || c.ws.isFile(file) {
			files = append(files, file)
		}
	}
	for _, part := range c.ws.goldenFolders(c.puzzle) {
		files = append(files, GoldenPath(part, c.Name))
	}
	slices.Sort(files)
	return slices.ContainsFunc(slices.Compact(files), c.ws.IsPrivate)
}

// IsPrivate is the one rule of what is private. It goes by the file that a
// path reaches: one in a private place, or such a file under another name.
func (w *Workspace) IsPrivate(file string) bool {
	return w.inPrivatePlace(file) || w.mayBeAlias(file) && w.isAliasOfPrivate(file)
}

// inPrivatePlace reports whether a path is or leads to somewhere that a clone
// cannot read: a private folder, a sealed or hidden file, or outside the workspace.
func (w *Workspace) inPrivatePlace(file string) bool {
	if inPrivateDir(file) || isSealed(strings.ToLower(file)) {
		return true
	}
	if w.Root == "" || w.isDirect(file) {
		return false
	}
	reached, inside := w.locate(file)
	return !inside || inPrivateDir(reached) || isSealed(strings.ToLower(reached)) || strings.Contains("/"+reached, "/.")
}

// inPrivateDir reports whether a path is spelled as one below a puzzle's
// private folder, in any letter case, as macOS and Windows read it.
func inPrivateDir(file string) bool {
	names := strings.Split(strings.ToLower(file), "/")
	return len(names) > 3 && names[0] == InputsDir && slices.Contains(names[2:len(names)-1], privateDir)
}

// isDirect reports whether a path names an entry of a puzzle's or a part's
// folder, with no symbolic link on the way. Nearly all do, which saves resolving them.
func (w *Workspace) isDirect(file string) bool {
	names := strings.Split(file, "/")
	if len(names) != 3 || names[0] != InputsDir && names[0] != GoldenDir || strings.Contains(file, "/.") {
		return false
	}
	return !slices.ContainsFunc([]string{path.Dir(file), file}, func(step string) bool {
		info, err := os.Lstat(w.Abs(step))
		return err == nil && !info.IsDir() && !info.Mode().IsRegular()
	})
}

// locate returns the path in the workspace that a file really has, if it has
// one. The folders inputs/ and golden/ may themselves be kept elsewhere.
func (w *Workspace) locate(file string) (string, bool) {
	reached := reach(w.Abs(file))
	for _, top := range []string{InputsDir, GoldenDir, "."} {
		if below, ok := disk.Below(reach(w.Abs(top)), reached); ok {
			return path.Join(top, below), true
		}
	}
	return "", false
}

// reach follows every symbolic link in an absolute path, even to a file that is not there.
func reach(file string) string {
	const maxLinks = 40 // as on Linux; more is a loop
	missing := ""
	for links := 0; links < maxLinks && file != filepath.Dir(file); {
		if reached, err := filepath.EvalSymlinks(file); err == nil {
			return filepath.Join(reached, missing)
		}
		switch target, err := os.Readlink(file); {
		case err != nil:
			file, missing = filepath.Dir(file), filepath.Join(filepath.Base(file), missing)
		case filepath.IsAbs(target):
			file, links = target, links+1
		default:
			file, links = filepath.Join(reach(filepath.Dir(file)), target), links+1
		}
	}
	return filepath.Join(file, missing)
}

func (w *Workspace) mayBeAlias(file string) bool {
	return w.Root != "" && (!w.isDirect(file) || isHardLinked(w.Abs(file)))
}

// isAliasOfPrivate reports whether some private folder holds this very file,
// as it does through a hard link, or a symbolic one that leads out of it.
func (w *Workspace) isAliasOfPrivate(file string) bool {
	info, err := os.Stat(w.Abs(file))
	if err != nil {
		return false
	}
	found := false
	for _, puzzle := range w.Puzzles() {
		folder := os.DirFS(w.Abs(path.Join(InputsDir, puzzle, privateDir)))
		// Most puzzles have no such folder.
		_ = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, _ error) error {
			other, err := fs.Stat(folder, name)
			found = found || err == nil && os.SameFile(info, other)
			return nil
		})
	}
	return found
}

func (w *Workspace) isFile(file string) bool {
	info, err := os.Stat(w.Abs(file))
	return w.Root != "" && err == nil && !info.IsDir()
}

// PrivateFolder returns a puzzle's private folder, and whether it is on disk.
func (w *Workspace) PrivateFolder(puzzle string) (string, bool) {
	folder := path.Join(InputsDir, puzzle, privateDir)
	return folder, w.Root != "" && w.exists(folder)
}

// PrivateFolders returns where on disk each puzzle's private cases would be.
func (w *Workspace) PrivateFolders() []string {
	var folders []string
	for _, puzzle := range w.Puzzles() {
		folders = append(folders, w.Abs(path.Join(InputsDir, puzzle, privateDir)))
	}
	return folders
}

// CheckReplaceable says that a path which the user named reaches an input, a golden or a secret, if it does.
func (w *Workspace) CheckReplaceable(name string) error {
	file, err := filepath.Abs(name)
	if err != nil || !w.isFile(file) {
		return err
	}
	place, _ := w.locate(file)
	if strings.HasPrefix(place, InputsDir+"/") || path.Ext(place) == goldenExt || w.isAliasOfPrivate(file) {
		return fmt.Errorf("%s is an input or a golden, which not even --force replaces; name another file", name)
	}
	secrets, err := config.UserPath()
	if err == nil && disk.Holds(reach(secrets), reach(file)) {
		return fmt.Errorf("%s is in the folder of your key and cookies, where not even --force replaces a file; "+
			"name another", name)
	}
	return nil
}
