package workspace

import (
	"crypto/sha256"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
)

// Exposures returns a message for each public file in a puzzle's folder that has
// the name or the text of a private input, and so gives it away.
func (w *Workspace) Exposures(puzzle string) []string {
	var public, private []*specimen
	for _, dir := range caseDirs(puzzle) {
		names, _ := w.list(dir) // reading the cases reports any fault
		for _, name := range names {
			switch file := path.Join(dir, name); {
			case inPrivateDir(plainOf(file)) && path.Ext(plainOf(file)) == inputExt:
				private = append(private, &specimen{ws: w, file: file})
			default:
				public = append(public, &specimen{ws: w, file: file})
			}
		}
	}
	if len(private) == 0 {
		return nil
	}
	public = slices.DeleteFunc(public, func(s *specimen) bool { return w.inPrivatePlace(s.file) })
	slices.Reverse(private) // plain copies first, since they need no key
	var messages []string
	for _, shown := range public {
		if i := slices.IndexFunc(private, shown.hasNameOf); i >= 0 {
			messages = append(messages, fmt.Sprintf("%s is public, though it has the name of the private %s; %s",
				shown.file, private[i].file, mendExposure(shown.file)))
		} else if i := slices.IndexFunc(private, shown.hasTextOf); i >= 0 {
			messages = append(messages, fmt.Sprintf("%s is public, and holds the same text as the private %s; %s",
				shown.file, private[i].file, mendExposure(shown.file)))
		}
	}
	return messages
}

// WarnOfExposures passes a puzzle's [Workspace.Exposures] to [Workspace.Warn].
func (w *Workspace) WarnOfExposures(puzzle string) {
	if w.Warn == nil {
		return
	}
	for _, message := range w.Exposures(puzzle) {
		w.Warn("%s", message)
	}
}

func mendExposure(file string) string {
	return fmt.Sprintf("to keep the text out of git and the built-in samples, remove %s, and any commit that holds it",
		file)
}

// CheckUnpublished says that the case's text cannot be made private, if a public file holds it.
func (c *Case) CheckUnpublished() error {
	if file := c.publicCopy(); file != "" {
		return fmt.Errorf("this text cannot be private while the public %s holds it; %s, then try again",
			file, mendExposure(file))
	}
	return nil
}

// publicCopy returns a file that holds the case's input for anyone to read, or "".
func (c *Case) publicCopy() string {
	for _, file := range c.inputs {
		if !c.ws.inPrivatePlace(file) {
			return file
		}
	}
	return ""
}

// A specimen is an input to compare with others. It is read no further than it takes to tell them apart.
type specimen struct {
	ws           *Workspace
	file         string
	head, digest *string
}

func (s *specimen) hasNameOf(other *specimen) bool {
	return path.Base(s.file) == path.Base(plainOf(other.file))
}

func (s *specimen) hasTextOf(other *specimen) bool {
	return s.start() != "" && s.start() == other.start() && s.sum() != "" && s.sum() == other.sum()
}

// start returns the beginning of the cleaned text, or "" if it cannot be read.
func (s *specimen) start() string {
	const kept, read = 128, 1024 // in bytes, with room for those that cleaning drops
	if s.head == nil {
		var stored string
		if isSealed(s.file) {
			content, _ := s.ws.readCopy(s.file)
			stored = content.Text
		} else if file, err := s.ws.open(s.file); err == nil {
			defer file.Close()
			stored, _ = text.Read(io.LimitReader(disk.Decoding(file), read))
		}
		clean := text.Clean(stored[:min(len(stored), read)])
		s.head = new(strings.Clone(clean[:min(len(clean), kept)]))
	}
	return *s.head
}

// sum returns a digest of the cleaned text, or "" if it cannot be read.
func (s *specimen) sum() string {
	if s.digest == nil {
		s.digest = new("")
		if stored, err := s.ws.readCopy(s.file); err == nil {
			s.digest = new(fmt.Sprintf("%x", sha256.Sum256([]byte(text.Clean(stored.Text)))))
		}
	}
	return *s.digest
}
