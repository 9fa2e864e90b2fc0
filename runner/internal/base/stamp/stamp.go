// Package stamp records what files were like, to tell cheaply whether they have
// changed. As git does, it trusts a file's size and times where it can, and
// compares the content where it cannot.
package stamp

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// Kind is what a stamp covers.
type Kind int

// The kinds of stamp. Each also covers whether its path is there at all.
const (
	Content  Kind = iota // a file's bytes
	Identity             // a file's size and times, for one that is too large to read
	Sources              // the names of the files in a folder that the go command could compile
	Folders              // the names of the folders in a folder
	Matches              // the names that a pattern matches from a folder, and all below those
)

// A Stamp is the state of one path.
type Stamp struct {
	Kind    Kind
	Path    string
	Pattern string // for Matches
	Status  Status // zero if it cannot be trusted
	Digest  string
}

// Status is what the file system says of a file without reading it.
type Status struct {
	Size, Modified, Changed int64
	Number                  uint64
}

// Take stamps a path as it is now.
func Take(kind Kind, path string) Stamp { return Stamp{Kind: kind, Path: path}.Renewed() }

// Match stamps what a pattern, as for [fs.Glob], matches in a folder.
func Match(dir, pattern string) Stamp {
	return Stamp{Kind: Matches, Path: dir, Pattern: pattern}.Renewed()
}

// Renewed returns a stamp of the same thing as it is now.
func (s Stamp) Renewed() Stamp {
	now := time.Now()
	s.Status = statusOf(s.Path)
	s.Digest = s.digest(s.Status)
	// Within one tick of the file system's clock, a second change would leave the same times.
	tick := 20 * time.Millisecond
	if s.Status.Changed%int64(time.Second) == 0 {
		tick = 2 * time.Second
	}
	if s.Kind == Matches || now.Sub(time.Unix(0, s.Status.Changed)) < tick {
		s.Status = Status{}
	}
	return s
}

// Holds reports whether the path is still as it was.
func (s Stamp) Holds() bool {
	now := statusOf(s.Path)
	return now == s.Status && now != Status{} || s.digest(now) == s.Digest
}

// AllHold reports whether nothing has changed.
func AllHold(stamps []Stamp) bool {
	return !slices.ContainsFunc(stamps, func(s Stamp) bool { return !s.Holds() })
}

// ChangedSince reports whether the path was touched between a moment and now.
func (s Stamp) ChangedSince(moment time.Time) bool {
	changed := time.Unix(0, statusOf(s.Path).Changed)
	return changed.After(moment) && !changed.After(time.Now())
}

// Void returns the stamp such that it never holds.
func (s Stamp) Void() Stamp {
	s.Status, s.Digest = Status{}, "void"
	return s
}

func (s Stamp) digest(now Status) string {
	if now == (Status{}) {
		return "" // it is not there
	}
	sum := sha256.New()
	switch s.Kind {
	case Content:
		if file, err := disk.Open(s.Path); err == nil {
			_, _ = io.Copy(sum, file) // what cannot be read has changed once it can
			file.Close()
		}
	case Identity:
		fmt.Fprint(sum, now)
	case Sources, Folders:
		fmt.Fprintf(sum, "%q", Names(s.Kind, s.Path))
	case Matches:
		fmt.Fprintf(sum, "%q", Matched(s.Path, s.Pattern))
	}
	return string(sum.Sum(nil)[:12])
}

// Matched returns the names that a stamp of Matches covers.
func Matched(dir, pattern string) (names []string) {
	folder := os.DirFS(dir)
	matches, _ := fs.Glob(folder, pattern) // a malformed pattern matches nothing
	for _, match := range matches {
		_ = fs.WalkDir(folder, match, func(name string, _ fs.DirEntry, _ error) error {
			names = append(names, name)
			return nil
		})
	}
	return names
}

// compiled lists the endings of the files that the go command takes into a build.
var compiled = []string{
	".go", ".s", ".S", ".sx", ".h", ".hh", ".hpp", ".hxx", ".c", ".cc", ".cpp", ".cxx", ".m",
	".f", ".F", ".for", ".f90", ".swig", ".swigcxx", ".syso", ".pgo", ".mod",
}

// Names returns the names that a stamp of Sources or Folders covers. Like the
// go command, it leaves out tests and names that start with a dot or an underscore.
func Names(kind Kind, dir string) []string {
	var names []string
	entries, _ := os.ReadDir(dir) // a folder that cannot be read holds nothing to build
	for _, entry := range entries {
		name := entry.Name()
		source := !entry.IsDir() && slices.Contains(compiled, filepath.Ext(name)) &&
			!strings.HasSuffix(name, "_test.go")
		if name[0] != '.' && name[0] != '_' && (kind == Sources && source || kind == Folders && entry.IsDir()) {
			names = append(names, name)
		}
	}
	return names
}
