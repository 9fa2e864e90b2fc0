package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// Member is a [[member]] entry: a person in a league, and where their code is.
type Member struct {
	Name     string  `toml:"name"`
	Repo     string  `toml:"repo"` // a git URL or a folder
	Revision string  `toml:"revision"`
	Dir      string  `toml:"dir"`     // the subfolder that holds the solutions
	Site     string  `toml:"site"`    // the key of the one that the days are of, where no path says
	Year     int     `toml:"year"`    // of the days whose paths have none
	Programs []Entry `toml:"program"` // corrections to what adopting finds
}

// League is the [league] table.
type League struct {
	Wrap        []string `toml:"wrap"`
	TimedInputs Count    `toml:"timed-inputs"`
}

// EntriesAt returns the [[program]] entries of someone else's workspace.
// It reads no other setting, so the file may be that of any release.
func EntriesAt(root string, bounds disk.Bounds) ([]Entry, error) {
	if err := bounds.Check(filepath.Join(root, FileName)); errors.Is(err, disk.ErrOutOfBounds) {
		return nil, fmt.Errorf("%s: %w", FileName, err)
	}
	var theirs struct {
		Programs []Entry `toml:"program"`
	}
	stored, err := readText(filepath.Join(root, FileName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if _, decodeErr := DecodeTOML(stored, &theirs); cmp.Or(err, decodeErr) != nil {
		return nil, fmt.Errorf("%s: %w", FileName, cmp.Or(err, decodeErr))
	}
	return theirs.Programs, nil
}
