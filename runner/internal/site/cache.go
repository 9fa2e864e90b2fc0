package site

import (
	"fmt"
	"os"
	"time"
)

// CacheTime is the least time between two readings of a leaderboard, by the site's rule.
const CacheTime = 15 * time.Minute

// cachePath returns the file for something that the site sent this account.
func (a *Account) cachePath(format string, args ...any) string {
	return a.home.path("cache", "for-"+a.Name, fmt.Sprintf(format, args...))
}

// cached returns a file's content and age, or "" if there is none.
func cached(path string) (content string, age time.Duration) {
	info, statErr := os.Stat(path)
	stored, readErr := os.ReadFile(path)
	if statErr != nil || readErr != nil {
		return "", 0
	}
	return string(stored), time.Since(info.ModTime()).Abs()
}
