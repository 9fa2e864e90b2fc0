package workspace

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"filippo.io/age"
	"filippo.io/age/armor"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestKeysAndFilesAreTakenAsAgeTakesThem(t *testing.T) {
	if config.Secret(config.KeyVar) != "" {
		t.Skip("the variable would win over the key file")
	}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	classic, hybrid := must(age.GenerateX25519Identity()), must(age.GenerateHybridIdentity())
	written := "# two keys\r\n" + hybrid.String() + "\r\n\r\n" + classic.String() + "\r\n"
	path := must(KeyPath())
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(written), 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	key := must(LoadKey())

	for _, recipient := range []age.Recipient{classic.Recipient(), hybrid.Recipient()} {
		sealed := bytes.NewBufferString("\n")
		armoured := armor.NewWriter(sealed)
		must(io.Copy(armoured, must(age.EncryptReader(strings.NewReader("text"), recipient))))
		armoured.Close()
		if got, err := key.Open(sealed, text.MaxSize); got != "text" {
			t.Errorf("a file for a %T gave %q, %v", recipient, got, err)
		}
	}
	if _, err := age.Decrypt(strings.NewReader(must(key.Seal("text"))), hybrid); err != nil {
		t.Errorf("the first identity does not open what was sealed: %v", err)
	}
}
