package scaffold

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// copyDir is the folder of a module that holds its copy of the framework. The dot keeps it out of ./... .
const copyDir = ".puzzlerunner"

// A tree is the contents of files, by their slash-separated paths.
type tree map[string]string

// copyFiles picks the files of a copy from the framework's folder runner/.
func copyFiles(source fs.FS) (tree, error) {
	files := tree{
		".gitignore":     "# The build needs every file here, whatever the rules above say.\n!*\n.DS_Store\n",
		".gitattributes": "# These files are stored byte for byte, on every system.\n* -text linguist-vendored\n",
	}
	for _, name := range []string{"LICENSE", "go.mod.txt", "go.sum.txt"} {
		content, err := fs.ReadFile(source, path.Join(packageDir, topDir, name))
		if err != nil {
			return nil, err
		}
		files[strings.TrimSuffix(name, ".txt")] = string(content)
	}
	return files, fs.WalkDir(source, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == "." {
			return err
		}
		name := entry.Name()
		isForTests := name == "testdata" || name == "testkit" || strings.HasSuffix(name, "_test.go")
		unbuilt := name[0] == '.' || name[0] == '_' || isForTests
		switch {
		case unbuilt && entry.IsDir():
			return fs.SkipDir
		case unbuilt || entry.IsDir() || file == name: // the files at the top are the command, with the shipped puzzles
			return nil
		}
		content, err := fs.ReadFile(source, file)
		files["runner/"+file] = string(content)
		return err
	})
}

// write puts the files in a new folder.
func (t tree) write(dir string) error {
	for file, content := range t {
		path := filepath.Join(dir, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), disk.Public); err != nil {
			return err
		}
	}
	return nil
}

// digests are the checksums of files, by their slash-separated paths.
type digests map[string]string

// digest passes over the kind of line end, since converting that is no edit.
func digest(content string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ReplaceAll(content, "\r\n", "\n"))))
}

func (t tree) digests() digests {
	sums := digests{}
	for file, content := range t {
		sums[file] = digest(content)
	}
	return sums
}

// readDigests returns the checksums of the copy in a folder as it is now, or none if there is no such folder.
func readDigests(dir string) (digests, error) {
	sums, copied := digests{}, os.DirFS(dir)
	return sums, fs.WalkDir(copied, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case file == "." && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", dir, err)
		case entry.IsDir() || file == stampFile || entry.Name() == ".DS_Store":
			return nil
		case !entry.Type().IsRegular():
			sums[file] = entry.Type().String()
			return nil
		}
		content, err := fs.ReadFile(copied, file)
		sums[file] = digest(string(content))
		return err
	})
}

// A stamp says what a copy held when it was written.
type stamp struct {
	version string // empty if unknown
	sums    digests
}

const stampFile = "copy.sum"

func (s stamp) String() string {
	var b strings.Builder
	b.WriteString("# What the runner wrote in this folder, so that `runner upgrade` can tell your edits.\n")
	if s.version != "" {
		fmt.Fprintf(&b, "version  %s\n", s.version)
	}
	for _, file := range slices.Sorted(maps.Keys(s.sums)) {
		fmt.Fprintf(&b, "%s  %s\n", s.sums[file], file)
	}
	return b.String()
}

// readStamp reads what it can of a copy's stamp. A file that it cannot vouch for counts as edited, so nothing is lost.
func readStamp(dir string) stamp {
	content, _ := os.ReadFile(filepath.Join(dir, stampFile))
	s := stamp{sums: digests{}}
	for line := range strings.Lines(string(content)) {
		switch key, value, ok := strings.Cut(strings.TrimSpace(line), "  "); {
		case key == "version":
			s.version = value
		case ok:
			s.sums[value] = key
		}
	}
	return s
}

// edits lists the files that were changed, added or removed since the stamp, unless the next release does the same.
func (s stamp) edits(now, next digests) (edited []string) {
	if len(now) == 0 {
		return nil
	}
	all := maps.Clone(now)
	maps.Copy(all, s.sums)
	for _, file := range slices.Sorted(maps.Keys(all)) {
		if now[file] != s.sums[file] && now[file] != next[file] {
			edited = append(edited, file)
		}
	}
	return edited
}

// An editedError lists the user's edits in the copy, which keep it from being replaced.
type editedError []string

func (files editedError) Error() string {
	const most = 10
	list := strings.Join(files[:min(len(files), most)], "\n  ")
	if len(files) > most {
		list += fmt.Sprintf("\n  and %d more", len(files)-most)
	}
	return copyDir + "/ has edits:\n  " + list
}

// renewCopy makes the module's copy that of a release, or removes it if the release needs none.
// With force, a copy that has edits is kept under another name.
func (c *change) renewCopy(r release, force bool) error {
	now, err := readDigests(c.path(copyDir))
	if err != nil {
		return err
	}
	old, next := readStamp(c.path(copyDir)), r.files.digests()
	if maps.Equal(now, next) && maps.Equal(old.sums, next) && semver.Compare(r.version, old.version) <= 0 {
		return nil
	}
	stage := filepath.Join(c.scratch, ".git") // which git passes over, should a kill leave it behind
	fresh, aside := filepath.Join(stage, "new"), filepath.Join(stage, "old")
	if edited := old.edits(now, next); len(edited) > 0 {
		if !force {
			return editedError(edited)
		}
		c.warn("your edited copy is kept as %s/; remove it when you have what you need", c.asideName())
		aside = c.path(c.asideName())
	}
	stamped := tree{stampFile: stamp{r.version, next}.String()}
	if err := errors.Join(r.files.write(fresh), stamped.write(fresh)); err != nil {
		return err
	}
	err = c.move(c.path(copyDir), aside)
	switch isNew := errors.Is(err, fs.ErrNotExist); {
	case isNew && r.files == nil:
		return nil
	case isNew:
		c.Created = append(c.Created, copyDir+"/")
	case err != nil:
		return err
	case r.files == nil:
		c.Removed = append(c.Removed, copyDir+"/")
		return nil
	default:
		c.Updated = append(c.Updated, copyDir+"/")
	}
	return c.move(fresh, c.path(copyDir))
}

// asideName returns a free name for a copy that has edits.
func (c *change) asideName() string {
	for n := 1; ; n++ {
		name := fmt.Sprint(copyDir, ".old-", n)
		if _, err := os.Lstat(c.path(name)); err != nil {
			return name
		}
	}
}
