package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// wrapper returns the settings' wrap command with its folders filled in, having seen a worker start through it.
func wrapper(ctx context.Context, host *suite.Suite) ([]string, error) {
	words := slices.Clone(host.Settings.League.Wrap)
	if len(words) == 0 {
		return nil, nil
	}
	userDir, configErr := config.UserPath()
	cache, cacheErr := os.UserCacheDir()
	if err := errors.Join(configErr, cacheErr); err != nil {
		return nil, err
	}
	folders := map[string]string{
		"{config}": userDir, "{cache}": cache, "{go-cache}": cmp.Or(gobuild.GoCache(ctx), cache),
		"{temp}": os.TempDir(),
	}
	for placeholder, dir := range folders {
		if !strings.Contains(strings.Join(words, " "), placeholder) {
			continue
		}
		if err := os.MkdirAll(dir, 0o700); err != nil { // a sandbox can neither hide nor share what is not there
			return nil, err
		}
		for i, word := range words {
			words[i] = strings.ReplaceAll(word, placeholder, dir)
		}
	}
	if err := host.CheckStart(tool.Through(ctx, words)); err != nil {
		return nil, fmt.Errorf("%s: nothing starts through `wrap`; "+
			"it must run its last arguments, and pass on their environment and open files: %w", config.FileName, err)
	}
	return words, nil
}
