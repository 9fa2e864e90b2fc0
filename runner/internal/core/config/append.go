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

// Append adds entries to the end of a workspace's settings file, and reports whether the file is new. It is the
// only function that changes that file. What is there keeps its comments and layout, and a file that would
// no longer be read is left as it is.
func Append(root string, added ...Entry) (created bool, err error) {
	entries := Format(added...)
	path := filepath.Join(root, FileName)
	stored, err := readText(path)
	if created = errors.Is(err, fs.ErrNotExist); err != nil && !created {
		return false, fmt.Errorf("cannot add to %s: %w", FileName, err)
	}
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
