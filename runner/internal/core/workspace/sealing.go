package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// missingKey says where the key goes on this computer, since each system has its config folder elsewhere.
func missingKey() error {
	path, err := KeyPath()
	if err != nil {
		return fmt.Errorf("there are sealed cases here, but no key; set %s", config.KeyVar)
	}
	return fmt.Errorf("there are sealed cases here, but no key; set %s, or copy your key to %s", config.KeyVar, path)
}

// Sealing is what sealing or unsealing did. It is valid beside an error, since one file's failure stops no other.
type Sealing struct {
	NewKey    string // the file of the key that was made, if one was
	Written   []Written
	Unchanged int
}

// Written is a file that was brought up to date.
type Written struct {
	File   string
	Backup string // where what it held before is kept, if it held anything
}

// Seal brings the sealed copies of the cases' private files up to date. The first time, it makes a key.
func (w *Workspace) Seal(cases []*Case, force bool) (done Sealing, err error) {
	pairs := subset.Where(pairsOf(cases...), func(p pair) bool { return p.hasPlain })
	if len(pairs) == 0 {
		return done, nil
	}
	for _, p := range pairs { // whatever else fails, the next step is `git add`
		if err := w.Ignore(path.Dir(p.plain)); err != nil {
			return done, err
		}
	}
	err = w.Exclusively(func() error {
		sealed := w.sealedFiles()
		key, err := LoadKey()
		switch {
		case errors.Is(err, ErrNoKey) && len(sealed) > 0:
			return missingKey()
		case errors.Is(err, ErrNoKey):
			if key, err = NewKey(); err == nil {
				done.NewKey = key.Source
			}
		case err == nil:
			err = w.checkKey(sealed, force)
		}
		if err != nil {
			return err
		}
		return done.each(pairs, func(p pair) (*Written, error) { return p.seal(key, force) })
	})
	return done, err
}

// Unseal brings the plain copies of the cases' sealed files up to date.
func (w *Workspace) Unseal(cases []*Case, force bool) (done Sealing, err error) {
	pairs := subset.Where(pairsOf(cases...), func(p pair) bool { return p.hasSealed })
	if len(pairs) == 0 {
		return done, nil
	}
	if _, err := LoadKey(); errors.Is(err, ErrNoKey) {
		return done, missingKey()
	}
	err = w.Exclusively(func() error {
		return done.each(pairs, func(p pair) (*Written, error) { return p.unseal(force) })
	})
	return done, err
}

func (s *Sealing) each(pairs []pair, update func(pair) (*Written, error)) error {
	var errs []error
	for _, p := range pairs {
		switch written, err := update(p); {
		case err != nil:
			errs = append(errs, err)
		case written == nil:
			s.Unchanged++
		default:
			s.Written = append(s.Written, *written)
		}
	}
	return errors.Join(errs...)
}

func (w *Workspace) sealedFiles() []string {
	var files []string
	for _, puzzle := range w.Puzzles() {
		names, _ := w.list(path.Join(InputsDir, puzzle)) // a folder that cannot be read shows no key
		for _, name := range names {
			if isSealed(name) {
				files = append(files, path.Join(InputsDir, puzzle, name))
			}
		}
	}
	return files
}

// checkKey says that the key is not the workspace's, if it opens nothing that
// is sealed: a second key would leave no one key that opens everything. A
// damaged file tells nothing of its key, so force passes over those alone.
func (w *Workspace) checkKey(sealed []string, force bool) error {
	var otherKey, damaged error
	for _, file := range sealed {
		switch _, err := w.readCopy(file); {
		case err == nil:
			return nil
		case errors.Is(err, ErrOtherKey):
			otherKey = cmp.Or(otherKey, err)
		case !force:
			damaged = cmp.Or(damaged, err)
		}
	}
	return cmp.Or(otherKey, damaged)
}

// A pair is one file of a private case, plain and sealed. Either may be missing.
type pair struct {
	plain, sealed       string
	hasPlain, hasSealed bool
	ws                  *Workspace
}

func pairsOf(cases ...*Case) []pair {
	var pairs []pair
	for _, c := range cases {
		for _, file := range c.own {
			plain := plainOf(file)
			if inPrivateDir(plain) && !slices.ContainsFunc(pairs, func(p pair) bool { return p.plain == plain }) {
				sealed := sealedOf(plain)
				pairs = append(pairs, pair{
					plain, sealed, slices.Contains(c.own, plain), slices.Contains(c.own, sealed), c.ws,
				})
			}
		}
	}
	return pairs
}

// seal writes the sealed file, or returns nil if it is up to date. Encryption
// is random, so an unchanged file is left alone to keep it unchanged in git.
func (p pair) seal(key *Key, force bool) (*Written, error) {
	if plainOf(p.sealed) != p.plain {
		return nil, fmt.Errorf("cannot seal %s, since %s would stand for %s; rename the case",
			p.plain, p.sealed, plainOf(p.sealed))
	}
	plain, err := p.ws.readCopy(p.plain)
	if err != nil {
		return nil, err
	}
	written := &Written{File: p.sealed}
	if p.ws.exists(p.sealed) || p.hasSealed {
		old, err := p.ws.readCopy(p.sealed)
		switch {
		case err == nil && old == plain:
			return nil, nil
		case errors.Is(err, ErrOtherKey), err != nil && !force:
			return nil, err
		case path.Ext(p.plain) == inputExt && isBlank(plain.Text) && (err != nil || !isBlank(old.Text)):
			return nil, fmt.Errorf("%s is empty, so it does not replace %s; "+
				"`runner unseal --force` brings the text back", p.plain, p.sealed)
		case !force:
			return nil, p.differs(p.sealed)
		case err != nil:
			written.Backup, err = p.backUpFile(p.sealed)
		default:
			written.Backup, err = p.backUp(p.plain, old.Raw)
		}
		if err != nil {
			return nil, err
		}
	}
	sealed, err := key.Seal(plain.Raw)
	if err != nil {
		return nil, err
	}
	return written, disk.Write(p.ws.Abs(p.sealed), sealed, disk.Public)
}

// unseal writes the plain file, or returns nil if it is up to date.
func (p pair) unseal(force bool) (*Written, error) {
	plain, err := p.ws.readCopy(p.sealed)
	if err != nil {
		return nil, err
	}
	if err := p.ws.Ignore(path.Dir(p.plain)); err != nil {
		return nil, err
	}
	written := &Written{File: p.plain}
	switch old, err := p.ws.readCopy(p.plain); {
	case errors.Is(err, fs.ErrNotExist):
	case err == nil && old == plain:
		return nil, nil
	case err != nil && !force:
		return nil, fmt.Errorf("%w; or --force replaces it from %s", err, p.sealed)
	case !force:
		return nil, p.differs(p.plain)
	default:
		if written.Backup, err = p.backUpFile(p.plain); err != nil {
			return nil, err
		}
	}
	return written, disk.Write(p.ws.Abs(p.plain), plain.Raw, disk.Public)
}

func isBlank(stored string) bool { return strings.TrimSpace(text.Clean(stored)) == "" }

// backUpFile keeps a file's bytes, be they text or not.
func (p pair) backUpFile(file string) (string, error) {
	opened, err := p.ws.open(file)
	if err != nil {
		return "", cannotRead(file, err)
	}
	defer opened.Close()
	content, err := text.Read(opened)
	if err != nil {
		return "", cannotRead(file, err)
	}
	return p.backUp(file, content)
}

// backUp keeps content in the private folder, in a new file named after another.
func (p pair) backUp(file, content string) (string, error) {
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s/%s.old-%d", path.Dir(p.plain), path.Base(file), n)
		if err := disk.Create(p.ws.Abs(backup), content, disk.Public); !errors.Is(err, fs.ErrExist) {
			return backup, err
		}
	}
}

func (p pair) differs(target string) error {
	return fmt.Errorf("%s and %s differ; --force replaces %s", p.plain, p.sealed, target)
}
