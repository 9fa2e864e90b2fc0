package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/puzzle"
)

// registerFiles registers solvers that use files. Each takes 2 ms, unless it finds an answer that it has kept.
func registerFiles() {
	const part = "files"
	work := func(in *puzzle.Input) (string, error) {
		time.Sleep(2 * time.Millisecond)
		return strings.ToUpper(in.Text()), in.Context().Err()
	}
	puzzle.Register(part, work)
	for name, folder := range map[string]func() (string, error){
		"temp": func() (string, error) { return os.TempDir(), nil }, "cache": os.UserCacheDir,
		"home": os.UserHomeDir, "current": os.Getwd,
		"fixed": func() (string, error) { return os.Getenv("FIXED"), nil },
		"beside": func() (string, error) { // it needs a file beside its source too
			_, source, _, _ := runtime.Caller(0)
			if _, err := os.ReadFile(source); err != nil && filepath.IsAbs(source) {
				return "", err
			}
			return os.Getwd()
		},
	} {
		puzzle.Rival(part, name, func(in *puzzle.Input) (string, error) {
			dir, err := folder()
			if err != nil {
				return "", err
			}
			file := filepath.Join(dir, "kept-"+name)
			if kept, err := os.ReadFile(file); err == nil {
				return string(kept), nil
			}
			answer, err := work(in)
			_, _ = os.MkdirAll(dir, 0o700), os.WriteFile(file, []byte(answer), 0o600)
			return answer, err
		})
	}
	puzzle.Rival(part, "data", func(in *puzzle.Input) (string, error) {
		_ = os.WriteFile("picture.txt", nil, 0o600)
		suffix, _ := os.ReadFile("data/suffix.txt") // without it the answer is silently wrong
		answer, err := work(in)
		return answer[:2] + strings.TrimSpace(string(suffix)), err
	})
}
