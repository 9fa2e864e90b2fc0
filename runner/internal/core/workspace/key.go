package workspace

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"filippo.io/age"
	"filippo.io/age/armor"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// ErrNoKey reports that there is no key to open a sealed file with. It matches [wire.ErrSkip].
var ErrNoKey error = wire.Skip("it is sealed, and there is no key here; set " + config.KeyVar)

// ErrOtherKey reports that a file is sound, but not for this key.
var ErrOtherKey error = catalog.SealError("it was sealed with another key")

// ErrNotAKey is wrapped by the error for a key that cannot be understood.
var ErrNotAKey error = catalog.SealError("does not hold an age key")

// ErrDamaged is the error for a file that no key could open.
var ErrDamaged error = catalog.SealError("it is damaged, or was not sealed with age; restore it from git")

// Key seals and opens files. Like an identity file of age, it may hold several identities.
type Key struct {
	identities []age.Identity
	Source     string // the variable or file that it came from
}

// KeyPath returns where the key is kept, unless the environment has it.
func KeyPath() (string, error) { return config.UserPath("key.txt") }

// LoadKey returns the user's key, from the environment or the config folder.
func LoadKey() (*Key, error) {
	written, source := config.Secret(config.KeyVar), config.KeyVar
	if written == "" {
		var err error
		if source, err = KeyPath(); err != nil {
			return nil, ErrNoKey
		}
		if written, err = config.ReadSecret(source); err != nil {
			return nil, fmt.Errorf("cannot read the key: %w", err)
		}
	}
	if written == "" {
		return nil, ErrNoKey
	}
	// The parser's own error could quote the key.
	if identities, err := age.ParseIdentities(strings.NewReader(text.Clean(written))); err == nil {
		return &Key{identities, source}, nil
	}
	return nil, fmt.Errorf("%s %w, which starts with AGE-SECRET-KEY-", source, ErrNotAKey)
}

// NewKey makes a key and keeps it in the config folder. It never replaces one.
func NewKey() (*Key, error) {
	path, err := KeyPath()
	if err != nil {
		return nil, err
	}
	identity, err := age.GenerateX25519Identity()
	if err != nil {
		return nil, err
	}
	return &Key{[]age.Identity{identity}, path}, disk.Create(path, identity.String()+"\n", disk.Secret)
}

// Seal encrypts a file's content.
func (k *Key) Seal(plain string) (string, error) {
	var sealed strings.Builder
	w, err := age.Encrypt(&sealed, k.recipients()...)
	if err != nil {
		return "", err
	}
	_, err = io.WriteString(w, plain)
	err = errors.Join(err, w.Close())
	return sealed.String(), err
}

// recipients returns those of the first identity's kind: age does not mix
// post-quantum keys with classic ones, which would undo their protection.
func (k *Key) recipients() []age.Recipient {
	var classic, hybrid []age.Recipient
	for _, identity := range k.identities {
		switch identity := identity.(type) {
		case *age.X25519Identity:
			classic = append(classic, identity.Recipient())
		case *age.HybridIdentity:
			hybrid = append(hybrid, identity.Recipient())
		}
	}
	if _, ok := k.identities[0].(*age.HybridIdentity); ok {
		return hybrid
	}
	return classic
}

// Open decrypts a sealed file, binary or armoured, that holds up to limit bytes.
func (k *Key) Open(sealed io.Reader, limit int64) (string, error) {
	r, err := age.Decrypt(unarmoured(sealed), k.identities...)
	if _, ok := errors.AsType[*age.NoIdentityMatchError](err); ok {
		return "", fmt.Errorf("%w than the one in %s; put the right one there", ErrOtherKey, k.Source)
	}
	var plain string
	if err == nil {
		plain, err = text.ReadAtMost(r, limit)
	}
	if err != nil && !errors.Is(err, text.TooLarge(limit)) {
		return "", ErrDamaged
	}
	return plain, err
}

func unarmoured(sealed io.Reader) io.Reader {
	const maxSpace = 1024 // what age allows before the armour
	buffered := bufio.NewReader(sealed)
	start, _ := buffered.Peek(maxSpace + len(armor.Header)) // a file may be shorter
	if strings.HasPrefix(strings.TrimSpace(string(start)), armor.Header) {
		return armor.NewReader(buffered)
	}
	return buffered
}
