package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
)

var (
	// secretName matches the name of a variable such as GITHUB_TOKEN, PGPASSWORD or AWS_SECRET_ACCESS_KEY.
	secretName = lazy.Compile(`(?i)token|secret|passw|passphrase|credential|cookie|session|` +
		`keys?(?:_|$)|(?:^|_)(?:auth|pass|pat|jwt|dsn|webhook)(?:_|$)`)
	// login matches an address with a user's name in it, which is often followed by a password, or is a token itself.
	login = lazy.Compile(`://[^/\s]+@`)
)

// withoutSecrets returns an environment less the secrets that it has from this process's own.
// What was set for the command alone stays, such as a puzzle's parameter that is named "key".
func withoutSecrets(env []string) []string {
	inherited := os.Environ()
	return slices.DeleteFunc(env, func(setting string) bool {
		return isSecret(setting) && slices.Contains(inherited, setting)
	})
}

// isSecret reports whether a variable seems to hold a secret. One that names a file does not: the rules guard that.
func isSecret(setting string) bool {
	name, value, _ := strings.Cut(setting, "=")
	if !secretName.In(name) && !login.In(value) {
		return false
	}
	return !filepath.IsAbs(value) || !disk.Exists(value)
}
