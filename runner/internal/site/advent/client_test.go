package advent

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
)

var someDay = event.Day{Year: 2023, Day: 1}

// replying returns a client whose every request gets one reply.
func replying(t *testing.T, status int, header, value, body string) site.Client {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set(header, value)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	base, err := site.ParseURL(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	return client{
		&site.Transport{
			Addresses: map[string]*url.URL{site.MainAddress: base},
			Pace:      func(context.Context, site.Request) error { return nil },
		},
	}
}

func TestAPieceOfAnInputIsRefused(t *testing.T) {
	partial := replying(t, http.StatusOK, "Content-Range", "bytes 0-1/9", "1\n")
	if _, err := partial.Inputs(t.Context(), someDay); err == nil {
		t.Error("it passes for the whole")
	}
}

func TestAPageHasALimit(t *testing.T) {
	huge := replying(t, http.StatusOK, "Content-Type", "text/html", strings.Repeat("<p>", 3<<20))
	_, err := huge.Page(t.Context(), someDay)
	if err == nil || !strings.Contains(err.Error(), "8 MiB") {
		t.Errorf("got %v, want the limit", err)
	}
}

func TestOnlyTheSitesOwnRedirectLeavesAnAnswerUnheard(t *testing.T) {
	for location, unheard := range map[string]bool{"/2023/day/1": true, "http://127.0.0.1:1/portal": false} {
		_, err := replying(t, http.StatusFound, "Location", location, "").Submit(t.Context(), someDay, 1, "7")
		if err == nil || site.Unheard(err) != unheard {
			t.Errorf("%s: got %v, want unheard to be %t", location, err, unheard)
		}
	}
}
