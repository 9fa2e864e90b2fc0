package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
)

// A Planner returns the entries to add after those that are there, which may be none.
type Planner func(present []Entry) (added []Entry, err error)

// Append adds entries to the end of a workspace's settings file, and reports whether the file is new. It is the
// only function that changes that file, and its caller must hold the workspace's lock. What is there keeps its
// comments and layout, and a file that would no longer be read is left as it is.
func Append(root string, plan Planner) (created bool, err error) {
	path := filepath.Join(root, FileName)
	stored, err := readText(path)
	if created = errors.Is(err, fs.ErrNotExist); err != nil && !created {
		return false, fmt.Errorf("cannot add to %s: %w", FileName, err)
	}
	var present Settings
	if _, err := DecodeTOML(stored, &present); err != nil {
		return false, fmt.Errorf("cannot add to %s: %w", FileName, err)
	}
	added, err := plan(present.Programs)
	if len(added) == 0 || err != nil {
		return false, err
	}
	entries := Format(added...)
	if text.Clean(stored) != "" {
		entries = "\n" + entries
		if !strings.HasSuffix(stored, "\n") {
			entries = "\n" + entries
		}
	}
	if strings.Contains(stored, "\r\n") {
		entries = strings.ReplaceAll(entries, "\n", "\r\n")
	}
	if _, err := DecodeTOML(stored+entries, &Settings{}); err != nil {
		return false, fmt.Errorf("cannot add to %s: %w", FileName, err)
	}
	return created, disk.Write(path, stored+entries, disk.Public)
}
