package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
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

	SkipInputs []string `toml:"skip-inputs"` // selects the days on which nobody is given this member's input
}

// Check says what is wrong with the entry, if anything is.
func (m Member) Check() error {
	site, err := event.Find(m.Site)
	switch {
	case err != nil:
		return err
	case m.Name == "" || m.Repo == "":
		return errors.New("it needs a name, and a repo that is a git URL or a folder")
	case m.Dir != "" && !filepath.IsLocal(m.Dir):
		return errors.New("its dir must be a relative path that stays in the repository")
	case m.Year != 0 && event.Named(site.Day(m.Year, 0).String()).Year == 0:
		return fmt.Errorf("%d is not a year; write it like 2022", m.Year)
	case slices.ContainsFunc(m.Programs, func(p Entry) bool { return p.Selector == "" }):
		return errors.New(`each [[member.program]] needs a selector, such as "2022/5"`)
	case slices.ContainsFunc(m.SkipInputs, func(selector string) bool { return event.Named(selector).Check() != nil }):
		return errors.New(`skip-inputs takes days that there are, such as "2022/5"`)
	}
	return wire.CheckName(m.Name)
}

// IsURL tells a repo that is a URL from a folder as git does.
func (m Member) IsURL() bool {
	host, _, hasColon := strings.Cut(m.Repo, ":")
	return hasColon && !strings.ContainsAny(host, `/\`) && !filepath.IsAbs(m.Repo)
}

// Address returns the member's repo without any password.
func (m Member) Address() string {
	if address, err := url.Parse(m.Repo); err == nil && address.User != nil {
		address.User = nil
		return address.String()
	}
	return m.Repo
}

// League is the [league] table.
type League struct {
	Wrap        []string `toml:"wrap"`
	TimedInputs Count    `toml:"timed-inputs"`
	// CheckedInputs keeps the cost of a league from growing with the square of its members.
	CheckedInputs Count `toml:"checked-inputs"`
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
