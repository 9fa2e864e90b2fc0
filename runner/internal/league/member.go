package league

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A member is a person in the league, with their code.
type member struct {
	config.Member
	git.State // empty outside git

	folder   string // that Repo names, if it is no URL
	top      string // of their repository on this computer
	isClone  bool
	unlisted bool   // it is one's own workspace, and has no entry
	fault    string // why none of their code can be run

	suite     *suite.Suite
	entries   []config.Entry         // their own, and the corrections
	adoption  *adopt.Adoption        // nil if they use the runner
	solutions map[string]*solution   // by the common name of the part
	digests   map[string]string      // of the files that have been read
	dates     map[string]naming.Date // that their files' paths tell
}

// roster checks the entries, and adds one's own workspace unless it is among them.
func roster(ws *workspace.Workspace, entries []config.Member) ([]*member, error) {
	if len(entries) == 0 {
		return nil, errors.New("it lists no member of a league; " +
			"add for each friend\n\n  [[member]]\n  name = \"ana\"\n  repo = \"https://example.com/ana/advent.git\"  " +
			"# or a folder")
	}
	var members []*member
	taken := func(name string) bool {
		return slices.ContainsFunc(members, func(m *member) bool { return strings.EqualFold(m.Name, name) })
	}
	for i, entry := range entries {
		err := entry.Check()
		if err == nil && taken(entry.Name) {
			err = fmt.Errorf("there is a member named %s already; choose another name", entry.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("member %d: %w", i+1, err)
		}
		members = append(members, locate(ws, entry))
	}
	if slices.ContainsFunc(members, func(m *member) bool { return m.isAt(ws.Root) }) {
		return members, nil
	}
	own := &member{Member: config.Member{Name: "me", Repo: "."}, folder: ws.Root, top: ws.Root, unlisted: true}
	for taken(own.Name) {
		own.Name += "-here"
	}
	return slices.Insert(members, 0, own), nil
}

// locate decides where a member's code is to be on this computer. A folder is used as it stands, unless a
// revision is asked of it.
func locate(ws *workspace.Workspace, entry config.Member) *member {
	m := &member{Member: entry}
	if !entry.IsURL() {
		m.folder = ws.Abs(entry.Repo)
		if below, inHome := strings.CutPrefix(entry.Repo, "~/"); inHome {
			home, _ := os.UserHomeDir() // without one, the folder is reported as missing
			m.folder = filepath.Join(home, below)
		}
	}
	isBare := exists(filepath.Join(m.folder, "HEAD")) && exists(filepath.Join(m.folder, "objects"))
	if m.top, m.isClone = filepath.Clean(m.folder), m.folder == "" || entry.Revision != "" || isBare; m.isClone {
		// It keeps the repository's name, which may tell the year.
		address := strings.ReplaceAll(filepath.ToSlash(cmp.Or(m.folder, entry.Repo)), ":", "/")
		name := strings.TrimSuffix(path.Base(address), ".git")
		if wire.CheckName(name) != nil {
			name = "repo"
		}
		origin := sha256.Sum256(fmt.Appendf(nil, "[%q]", entry.Repo))
		m.top = filepath.Join(ws.Abs(stateDir), "clones", fmt.Sprintf("%s-%x", entry.Name, origin[:8]), name)
	}
	return m
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

// root returns the folder of the member's solutions.
func (m *member) root() string { return filepath.Join(m.top, filepath.FromSlash(m.Dir)) }

func (m *member) isAt(dir string) bool {
	own, ownErr := os.Stat(m.root())
	other, otherErr := os.Stat(dir)
	return ownErr == nil && otherErr == nil && os.SameFile(own, other)
}

// hasCode reports whether there is anything of the member's to run.
func (m *member) hasCode() bool { return m.fault == "" }

// Update brings each clone up to date, and notes the commit that each member is at. It runs none of their code.
func (l *League) Update(ctx context.Context) error {
	const atOnce = 4
	var group errgroup.Group
	group.SetLimit(atOnce)
	troubles := make([]error, len(l.members))
	for i, m := range l.members {
		group.Go(func() error { troubles[i] = m.update(ctx); return nil })
	}
	_ = group.Wait() // no member fails
	for i, m := range l.members {
		if troubles[i] != nil && ctx.Err() == nil {
			l.warn(m.Name+": "+strings.ReplaceAll(troubles[i].Error(), m.Repo, m.Address()), "")
		}
	}
	return ctx.Err()
}

func (m *member) update(ctx context.Context) (trouble error) {
	if m.isClone {
		clone := git.Clone(m.top)
		unfetched := clone.Fetch(ctx, cmp.Or(m.folder, m.Repo))
		if err := clone.CheckOut(ctx, cmp.Or(m.Revision, "HEAD")); err != nil {
			m.fault = "the repository could not be fetched"
			if unfetched == nil {
				m.fault = "the revision could not be checked out"
			}
			return fmt.Errorf("%s: %w", m.fault, cmp.Or(unfetched, err))
		} else if unfetched != nil {
			trouble = fmt.Errorf("the clone could not be updated, so it is taken as it was: %w", unfetched)
		}
	}
	if info, err := os.Stat(m.root()); err != nil || !info.IsDir() {
		m.fault = "the folder is not there"
		return fmt.Errorf("there is no folder %s; correct its repo or dir in %s", path.Join(m.Repo, m.Dir),
			config.FileName)
	}
	if disk.NewBounds([]string{m.top}, nil).Check(m.root()) != nil {
		m.fault = "the folder is not in the repository"
		return fmt.Errorf("its dir, %s, is a link out of the repository; correct it in %s", m.Dir, config.FileName)
	}
	m.State = git.Inspect(ctx, m.root())
	m.Dirty = m.Dirty && !m.isClone
	return trouble
}
