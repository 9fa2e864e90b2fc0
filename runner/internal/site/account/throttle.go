package account

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"
)

// lastRequest is the throttle's state, on disk so that it holds across runs.
type lastRequest struct {
	Time  time.Time `json:"time"`
	Paths []string  `json:"paths"` // those since the last pause
}

// pace waits until a request may be made. One day's page and input go
// together, and an answer never waits: the site paces those itself.
func (h *Home) pace(ctx context.Context, method, path string) error {
	if h.contact == "" && !h.askedForContact {
		h.askedForContact = true
		h.note("the site asks tools for a way to reach you; set `contact` in runner.toml, or AOC_CONTACT")
	}
	return h.locked(ctx, "throttle", func() error {
		if method == http.MethodPost { // and the part that it may open can be read at once
			return writeJSON(h.path("throttle.json"), lastRequest{time.Now(), []string{path}})
		}
		var last lastRequest
		_ = readJSON(h.path("throttle.json"), &last) // a damaged one is simply replaced
		day := func(path string) string { return strings.TrimSuffix(strings.TrimSuffix(path, "/input"), "/answer") }
		if len(last.Paths) == 0 || day(last.Paths[0]) != day(path) || slices.Contains(last.Paths, path) {
			last.Paths = nil
			select {
			case <-time.After(min(time.Until(last.Time.Add(h.throttle)), h.throttle)): // the clock may have been set back
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return writeJSON(h.path("throttle.json"), lastRequest{time.Now(), append(last.Paths, path)})
	})
}
