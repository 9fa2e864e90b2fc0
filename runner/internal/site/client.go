// Package site talks to the Advent of Code site, and reads what it sends back.
package site

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/site/calendar"
)

// DefaultURL is where the site is.
const DefaultURL = "https://adventofcode.com"

// Errors that callers tell apart.
var (
	ErrLoggedOut = errors.New("the site does not accept the session cookie, which lasts about a month; give `runner login` a fresh one")
	ErrLocked    = errors.New("the site says that this day is not unlocked yet; check this computer's clock")
)

// Client makes requests as one account, or as nobody.
type Client struct {
	Base    *url.URL
	Session string
	Contact string
	// Pace is called before each request for a path, and returns when it may be made.
	Pace func(ctx context.Context, method, path string) error
	// Pause is called when the site asks for no request for a while.
	Pause func(ctx context.Context, length time.Duration) error
}

// ParseURL reads the site's address. The cookie travels in the clear only to this same computer.
func ParseURL(address string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimSuffix(address, "/"))
	if err == nil && base.Host != "" && base.User == nil {
		ip, _ := netip.ParseAddr(base.Hostname())
		if base.Scheme == "https" || base.Scheme == "http" && (ip.IsLoopback() || base.Hostname() == "localhost") {
			return base, nil
		}
	}
	return nil, fmt.Errorf("AOC_URL must be an https address, or an http one on this computer, such as %s", DefaultURL)
}

func dayPath(d calendar.Day) string { return fmt.Sprintf("/%d/day/%d", d.Year, d.Day) }

// Input returns a day's input, byte for byte.
func (c Client) Input(ctx context.Context, d calendar.Day) (string, error) {
	input, contentType, err := c.do(ctx, dayPath(d)+"/input", nil, text.MaxSize)
	if err == nil {
		err = checkInput(input, contentType)
	}
	if err != nil {
		return "", err
	}
	return input, nil
}

// Page returns the HTML of a day's page.
func (c Client) Page(ctx context.Context, d calendar.Day) (string, error) {
	html, _, err := c.do(ctx, dayPath(d), nil, maxPage)
	if err == nil && c.Session != "" && strings.Contains(html, logInLink) {
		return "", ErrLoggedOut
	}
	return c.redact(html), err
}

// Submit posts an answer, once, whatever happens.
func (c Client) Submit(ctx context.Context, d calendar.Day, part int, answer string) (Reply, error) {
	html, _, err := c.do(ctx, dayPath(d)+"/answer", url.Values{"level": {fmt.Sprint(part)}, "answer": {answer}}, maxPage)
	if err != nil {
		return Reply{}, err
	}
	if strings.Contains(html, logInLink) {
		return Reply{}, ErrLoggedOut
	}
	return ParseReply(c.redact(html)), nil
}

// Leaderboard returns the JSON of a private leaderboard. The view key may be empty.
func (c Client) Leaderboard(ctx context.Context, year int, id uint64, viewKey string) (string, error) {
	path := fmt.Sprintf("/%d/leaderboard/private/view/%d.json", year, id)
	if viewKey != "" {
		path += "?view_key=" + url.QueryEscape(viewKey)
	}
	body, _, err := c.do(ctx, path, nil, maxPage)
	if errors.Is(err, ErrLoggedOut) || errors.Is(err, ErrLocked) {
		return "", fmt.Errorf("the site does not show leaderboard %d of %d; check the number, that you have joined it, and that `runner login` has a fresh cookie", id, year)
	}
	return c.redact(body), err
}

func (c Client) userAgent() string {
	if contact := strings.Join(strings.Fields(c.Contact), " "); contact != "" {
		return "puzzlerunner (" + contact + ")"
	}
	return "puzzlerunner"
}

// redact hides the cookie in text that will be shown or kept.
func (c Client) redact(s string) string {
	const shortest = 8 // anything shorter is no real cookie, and would match by chance
	if len(c.Session) < shortest {
		return s
	}
	return strings.ReplaceAll(s, c.Session, "[cookie]")
}
