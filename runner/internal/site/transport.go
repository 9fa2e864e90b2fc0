package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// longestPause bounds a Retry-After, so that a faulty one does not shut the user out for good.
const longestPause = 24 * time.Hour

// maxPage bounds every reply but an input. Real ones are far smaller, and parsing takes many times their size.
const maxPage = 8 << 20

var errTooMany = errors.New("the site has had too many requests (status 429); try again later")

// unsentError is the failure of a request that never left this computer.
type unsentError struct{ error }

func (e unsentError) Unwrap() error { return e.error }

// Unsent reports whether a request failed before any of it left this computer.
func Unsent(err error) bool { return errors.As(err, new(unsentError)) }

// Unheard reports whether a request that failed is sure to have had no effect.
func Unheard(err error) bool {
	return Unsent(err) || errors.Is(err, ErrLoggedOut) || errors.Is(err, ErrLocked) || errors.Is(err, errTooMany)
}

// do gets a path, or posts a form to it. It takes a reply of up to limit bytes.
func (c Client) do(ctx context.Context, path string, form url.Values, limit int64) (body, contentType string, err error) {
	response, err := c.send(ctx, path, form)
	if err != nil {
		return "", "", err
	}
	defer response.Body.Close()
	err = statusError(response)
	if pause := retryAfter(response.Header, time.Now()); pause > 0 {
		err = errors.Join(err, c.Pause(context.WithoutCancel(ctx), pause))
		if err != nil {
			err = fmt.Errorf("%w\nit asks for a pause of %v", err, pause.Round(time.Second))
		}
	}
	if err != nil {
		return "", "", err
	}
	body, err = text.ReadAtMost(response.Body, limit)
	if errors.Is(err, text.TooLarge(limit)) {
		return "", "", fmt.Errorf("the reply from %s is larger than the limit of %d MiB; try again later", c.Base.Host, limit>>20)
	} else if err != nil {
		return "", "", fmt.Errorf("the reply from %s broke off: %w", c.Base.Host, err)
	}
	return body, response.Header.Get("Content-Type"), nil
}

// send makes one request, when the pace allows it.
func (c Client) send(ctx context.Context, path string, form url.Values) (*http.Response, error) {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	bare, _, _ := strings.Cut(path, "?")
	if err := c.Pace(ctx, method, bare); err != nil {
		return nil, unsentError{err}
	}
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, method, c.Base.String()+path, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, unsentError{err}
	}
	request.Close = true // on a reused connection, the transport may repeat a request by itself
	request.Header.Set("User-Agent", c.userAgent())
	if form != nil {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if c.Session != "" {
		request.AddCookie(&http.Cookie{Name: "session", Value: c.Session})
	}

	client := http.Client{
		Timeout:       30 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // the cookie goes nowhere else
	}
	response, err := client.Do(request)
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = fmt.Errorf("no reply from %s: %s", c.Base.Host, c.redact(urlErr.Err.Error())) // the URL may hold a view key
		if !connected.Load() {
			err = unsentError{err}
		}
	}
	return response, err
}

func statusError(response *http.Response) error {
	switch status := response.StatusCode; {
	case status == http.StatusOK && response.Header.Get("Content-Range") != "":
		return errors.New("the site sent only a piece of its reply; try again in a minute")
	case status == http.StatusOK:
		return nil
	case status == http.StatusNotFound:
		return ErrLocked
	case status/100 == 3 && response.Request.Method == http.MethodPost && !turnsAway(response):
		return fmt.Errorf("the reply is a redirect (status %d), which is never followed", status)
	case status == http.StatusBadRequest || status/100 == 3:
		return ErrLoggedOut
	case status == http.StatusTooManyRequests:
		return errTooMany
	case status == http.StatusInternalServerError:
		return errors.New("the site failed with status 500, which usually means a malformed or expired cookie; give `runner login` a fresh one")
	}
	return fmt.Errorf("the site answered with status %d; try again later", response.StatusCode)
}

// turnsAway reports whether a redirect is the one that the site gives a dead
// cookie. Any other leaves it open whether a form was taken.
func turnsAway(response *http.Response) bool {
	to, err := response.Location()
	return response.StatusCode == http.StatusFound && (err != nil || to.Host == response.Request.URL.Host)
}

// retryAfter returns the pause that a reply asks for, in seconds or by a date, or 0.
func retryAfter(header http.Header, now time.Time) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, longestPause)
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	if sent, err := http.ParseTime(header.Get("Date")); err == nil {
		now = sent // the site's clock need not agree with this one
	}
	return max(0, min(until.Sub(now), longestPause))
}
