package program

import (
	"bytes"
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// A build that has read an input may hold it. Between commands it is kept only
// sealed, under a key that follows from that input, so that opening it tells nobody anything new.

// A sealedFile is a file, folder or link of a build.
type sealedFile struct {
	Name    string
	Mode    fs.FileMode
	Content []byte
}

func (b *build) sealedPath() string { return b.Dir + ".sealed" }

// cipher returns what seals the build, given the files that its entry changed or added.
func (b *build) cipher(sources edits) (cipher.AEAD, error) {
	key := sha256.New()
	fmt.Fprintf(key, "the key of a build %q", sources)
	for _, path := range b.Reads.inputs() {
		content, _ := disk.ReadFile(path) // the build could not read it either
		fmt.Fprintf(key, " %d:%s", len(content), content)
	}
	block, err := aes.NewCipher(key.Sum(nil))
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (b *build) seal(sources edits) error {
	var files []sealedFile
	folder := os.DirFS(b.Dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		f := sealedFile{Name: name, Mode: info.Mode()}
		if f.Mode.IsRegular() {
			f.Content, err = fs.ReadFile(folder, name)
		} else if f.Mode&fs.ModeSymlink != 0 {
			var target string
			target, err = fs.ReadLink(folder, name)
			f.Content = []byte(target)
		}
		files = append(files, f)
		return err
	})
	var plain bytes.Buffer
	aead, errKey := b.cipher(sources)
	if err = cmp.Or(err, errKey, gob.NewEncoder(&plain).Encode(files)); err != nil {
		return err
	}
	return os.WriteFile(b.sealedPath(), aead.Seal(nil, nil, plain.Bytes(), nil), 0o600)
}

func (b *build) unseal(sources edits) error {
	sealed, err := os.ReadFile(b.sealedPath())
	aead, errKey := b.cipher(sources)
	if err = cmp.Or(err, errKey); err != nil {
		return err
	}
	plain, err := aead.Open(nil, nil, sealed, nil)
	if err != nil {
		return err
	}
	var files []sealedFile
	err = cmp.Or(gob.NewDecoder(bytes.NewReader(plain)).Decode(&files), disk.RemoveAll(b.Dir))
	for _, f := range files {
		switch path := filepath.Join(b.Dir, f.Name); {
		case err != nil:
		case f.Mode.IsDir():
			err = os.Mkdir(path, 0o700)
		case f.Mode.IsRegular():
			err = os.WriteFile(path, f.Content, f.Mode.Perm())
		case f.Mode&fs.ModeSymlink != 0:
			err = disk.Symlink(string(f.Content), path)
		}
	}
	return err
}

// removeOnClose notes that a folder may hold private text.
func (h *Host) removeOnClose(dir string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unsealed = append(h.unsealed, dir)
}

// removePrivate removes what builds have made of inputs, but for what is sealed.
func (h *Host) removePrivate() error {
	err := h.tools.RemovePrivate()
	for _, dir := range h.unsealed {
		err = cmp.Or(err, disk.RemoveAll(dir))
	}
	return err
}
