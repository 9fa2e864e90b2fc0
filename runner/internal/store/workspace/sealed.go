package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/store/seal"
)

// A private case's input, private/mine.txt, is sealed as mine.age, and its
// options, private/mine.toml, as mine.toml.age.
const sealedExt = ".age"

func isSealed(file string) bool { return path.Ext(file) == sealedExt }

// plainOf returns the private file that a sealed one stands for, and any other file as it is.
func plainOf(file string) string {
	name, ok := strings.CutSuffix(path.Base(file), sealedExt)
	if !ok {
		return file
	}
	if path.Ext(name) != optionsExt {
		name += inputExt
	}
	return path.Join(path.Dir(file), privateDir, name)
}

func sealedOf(plain string) string {
	return path.Join(path.Dir(path.Dir(plain)), strings.TrimSuffix(path.Base(plain), inputExt)+sealedExt)
}

// readCopy returns a text file's content, opening it if it is sealed.
func (w *Workspace) readCopy(file string) (string, error) {
	if !isSealed(file) {
		return w.read(file)
	}
	key, err := seal.LoadKey()
	if err != nil {
		return "", err
	}
	sealed, err := w.open(file)
	if err != nil {
		return "", cannotRead(file, err)
	}
	defer sealed.Close()
	stored, err := key.Open(sealed)
	if err == nil {
		err = text.Check(stored)
	}
	if err != nil {
		return "", cannotRead(file, err)
	}
	return stored, nil
}

// Pair is one file of a private case, plain and sealed. Either may be missing.
type Pair struct {
	Plain, Sealed       string
	HasPlain, HasSealed bool
	ws                  *Workspace
}

// Pairs returns the case's own private files.
func (c *Case) Pairs() []Pair {
	var pairs []Pair
	for _, file := range c.own {
		plain := plainOf(file)
		if isPrivate(plain) && !slices.ContainsFunc(pairs, func(p Pair) bool { return p.Plain == plain }) {
			sealed := sealedOf(plain)
			pairs = append(pairs, Pair{plain, sealed, slices.Contains(c.own, plain), slices.Contains(c.own, sealed), c.ws})
		}
	}
	return pairs
}

// Open returns the sealed file's content.
func (p Pair) Open() (string, error) { return p.ws.readCopy(p.Sealed) }

// Seal brings the sealed file up to date with the plain one, and reports
// whether it wrote. Encryption is random, so an unchanged file is left alone
// to keep it unchanged in git.
func (p Pair) Seal(key *seal.Key, force bool) (bool, error) {
	if plainOf(p.Sealed) != p.Plain {
		return false, fmt.Errorf("cannot seal %s, since %s would stand for %s; rename the case", p.Plain, p.Sealed, plainOf(p.Sealed))
	}
	plain, err := p.ws.read(p.Plain)
	if err != nil {
		return false, err
	}
	if p.HasSealed {
		switch old, err := p.Open(); {
		case err == nil && old == plain:
			return false, nil
		case force && !errors.Is(err, seal.ErrOtherKey):
		case err != nil:
			return false, err
		default:
			return false, p.differs(p.Sealed)
		}
	}
	sealed, err := key.Seal(plain)
	if err != nil {
		return false, err
	}
	return true, atomicfile.Write(p.ws.Abs(p.Sealed), sealed, atomicfile.Public)
}

// Unseal brings the plain file up to date with the sealed one, and reports
// whether it wrote. Plain text that it replaces is kept, in the file it names.
func (p Pair) Unseal(force bool) (wrote bool, backup string, err error) {
	plain, err := p.Open()
	if err != nil {
		return false, "", err
	}
	if p.HasPlain {
		switch old, err := p.ws.read(p.Plain); {
		case err != nil || old == plain:
			return false, "", err
		case !force:
			return false, "", p.differs(p.Plain)
		default:
			if backup, err = p.backUp(old); err != nil {
				return false, "", err
			}
		}
	}
	if err := p.ws.Ignore(path.Dir(p.Plain)); err != nil {
		return false, "", err
	}
	return true, backup, atomicfile.Write(p.ws.Abs(p.Plain), plain, atomicfile.Public)
}

func (p Pair) backUp(content string) (string, error) {
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s.old-%d", p.Plain, n)
		if err := atomicfile.Create(p.ws.Abs(backup), content, atomicfile.Public); !errors.Is(err, fs.ErrExist) {
			return backup, err
		}
	}
}

func (p Pair) differs(target string) error {
	return fmt.Errorf("%s and %s differ; --force replaces %s", p.Plain, p.Sealed, target)
}
