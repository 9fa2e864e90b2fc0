package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// Home is the folder for one site at one host. A cookie kept there is sent to no other.
// It lies in the user's config folder, and so is shared by every workspace.
type Home struct {
	dir       string
	site      *Site
	addresses map[string]*url.URL
	contact   string
	throttle  time.Duration
	opened    time.Time

	// note is told of things that the user should know.
	note func(format string, args ...any)
}

// OpenHome returns the home for a site. Its addresses come from the environment
// alone: a file in a cloned repository must not be able to say where the cookie goes.
func OpenHome(of *Site, s config.Settings, note func(format string, args ...any)) (h *Home, err error) {
	h = &Home{
		site: of, addresses: map[string]*url.URL{}, throttle: time.Duration(s.Throttle),
		opened: time.Now(), note: note,
	}
	if h.contact, err = contactOf(s); err != nil {
		return nil, err
	}
	for _, setting := range slices.Sorted(maps.Keys(of.Addresses)) {
		variable, usual := of.Variable(setting), of.Addresses[setting]
		if h.addresses[setting], err = ParseURL(cmp.Or(os.Getenv(variable), usual)); err != nil {
			return nil, fmt.Errorf("%s %w, such as %s", variable, err, usual)
		}
	}
	h.dir, err = config.UserPath(of.Prefix("@") + strings.ReplaceAll(h.addresses[MainAddress].Hostname(), ":", "_"))
	return h, err
}

func (h *Home) path(elements ...string) string {
	return filepath.Join(h.dir, filepath.Join(elements...))
}

// locked runs change while no other runner holds the named lock.
func (h *Home) locked(ctx context.Context, name string, change func() error) error {
	const retry = 20 * time.Millisecond
	if err := os.MkdirAll(h.dir, 0o700); err != nil {
		return fmt.Errorf("cannot use your config folder: %w", err)
	}
	lock := flock.New(h.path(name + ".lock"))
	if _, err := lock.TryLockContext(ctx, retry); err != nil {
		return err
	}
	defer lock.Close()
	return change()
}

func readJSON(path string, value any) error {
	stored, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(stored, value); err != nil {
		return damaged(path, err)
	}
	return nil
}

func damaged(path string, cause error) error {
	return fmt.Errorf("%s is damaged (%w); repair it, or move it away to start afresh", path, cause)
}

func writeJSON(path string, value any) error {
	encoded, err := json.MarshalIndent(value, "", "\t")
	if err != nil {
		return err
	}
	return disk.Write(path, string(encoded)+"\n", disk.Secret)
}
