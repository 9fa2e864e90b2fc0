package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/engine/toolchain"
	"example.com/puzzlerunner/runner/internal/engine/wrap"
	"example.com/puzzlerunner/runner/internal/store/secret"
	"example.com/puzzlerunner/runner/internal/store/settings"
)

// wrapper returns the settings' wrap command with its folders filled in, having seen a worker start through it.
func wrapper(ctx context.Context, host *suite.Suite) ([]string, error) {
	words := slices.Clone(host.Settings.League.Wrap)
	if len(words) == 0 {
		return nil, nil
	}
	config, configErr := secret.ConfigPath()
	cache, cacheErr := os.UserCacheDir()
	if err := errors.Join(configErr, cacheErr); err != nil {
		return nil, err
	}
	for placeholder, dir := range map[string]string{"{config}": config, "{cache}": cache, "{go-cache}": cmp.Or(toolchain.GoCache(ctx), cache), "{temp}": os.TempDir()} {
		for i, word := range words {
			if !strings.Contains(word, placeholder) {
				continue
			}
			if err := os.MkdirAll(dir, 0o700); err != nil { // a sandbox can neither hide nor share what is not there
				return nil, err
			}
			words[i] = strings.ReplaceAll(word, placeholder, dir)
		}
	}
	if err := host.CheckStart(wrap.Through(ctx, words)); err != nil {
		return nil, fmt.Errorf("%s: nothing starts through `wrap`; it must run its last arguments, and pass on their environment and open files: %w", settings.FileName, err)
	}
	return words, nil
}
