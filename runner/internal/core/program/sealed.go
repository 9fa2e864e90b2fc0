package program

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"fmt"
	"io"
	"os"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// A build that has read an input may hold it. Between commands it is kept only
// sealed, under a key that follows from that input, so that opening it tells nobody anything new.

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
	var plain bytes.Buffer
	archive := zip.NewWriter(&plain)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.NoCompression) // since every command opens it
	})
	aead, err := b.cipher(sources)
	if err = cmp.Or(err, archive.AddFS(os.DirFS(b.Dir)), archive.Close()); err != nil {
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
	archive, err := zip.NewReader(bytes.NewReader(plain), int64(len(plain)))
	if err = cmp.Or(err, disk.RemoveAll(b.Dir)); err != nil {
		return err
	}
	return os.CopyFS(b.Dir, archive)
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
