package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// LongestPause bounds a wait that a site asks for, so that a faulty one does not shut the user out for good.
const LongestPause = 24 * time.Hour

// maxPage bounds every reply but an input. Real ones are far smaller, and parsing takes many times their size.
const maxPage = 8 << 20

// Transport makes requests to one site, with or without a cookie.
type Transport struct {
	Addresses map[string]*url.URL // by setting
	Cookie    string              // its name
	Session   string              // its value
	Contact   string
	// Pace is called before each request, and returns when it may be made.
	Pace func(ctx context.Context, r Request) error
	// Pause is called when the site asks for no request for a while.
	Pause func(ctx context.Context, length time.Duration) error
}

// Request is a GET, or with a body a POST.
type Request struct {
	Address           string // the setting of any but the main one
	Path, Query       string
	Body, ContentType string

	// Topic is shared by requests that may go together, such as a day's page and input.
	// One that has none goes with any.
	Topic  string
	Urgent bool // it is an answer, or goes with one, and so waits for no throttle

	Limit   int64                      // of the reply, in bytes; 0 for that of a page
	Replies []int                      // the statuses, beside 200, that are no failure
	Refusal func(*http.Response) error // what another status means, or nil for nothing in particular
}

// Response is a reply, read to its end.
type Response struct {
	Status            int
	Body, ContentType string
	// MayBeCut says that only the connection's end marked that of the body, so its content must show it whole.
	MayBeCut bool
}

// ParseURL reads a site's address. The cookie travels in the clear only to this same computer.
func ParseURL(address string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimSuffix(address, "/"))
	if err == nil && base.Host != "" && base.User == nil {
		ip, _ := netip.ParseAddr(base.Hostname())
		if base.Scheme == "https" || base.Scheme == "http" && (ip.IsLoopback() || base.Hostname() == "localhost") {
			return base, nil
		}
	}
	return nil, errors.New("must be an https address, or an http one on this computer")
}

var errTooMany = errors.New("the site has had too many requests (status 429); try again later")

// UnsentError is the failure of a request that never left this computer.
type UnsentError struct{ Err error }

func (e UnsentError) Error() string { return e.Err.Error() }

func (e UnsentError) Unwrap() error { return e.Err }

// Unsent reports whether a request failed before any of it left this computer.
func Unsent(err error) bool { return errors.As(err, new(UnsentError)) }

// Unheard reports whether a request that failed is sure to have had no effect.
func Unheard(err error) bool {
	return Unsent(err) || errors.Is(err, ErrLoggedOut) || errors.Is(err, ErrLocked) || errors.Is(err, errTooMany)
}

// Do makes a request once, and reads the reply.
func (t *Transport) Do(ctx context.Context, r Request) (Response, error) {
	response, err := t.send(ctx, r)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	err = r.statusError(response)
	if pause := retryAfter(response.Header, time.Now()); pause > 0 {
		err = errors.Join(err, t.Pause(context.WithoutCancel(ctx), pause))
		if err != nil {
			err = fmt.Errorf("%w\nit asks for a pause of %v", err, pause.Round(time.Second))
		}
	}
	if err != nil {
		return Response{}, err
	}
	host, limit := response.Request.URL.Host, cmp.Or(r.Limit, maxPage)
	body, err := text.ReadAtMost(response.Body, limit)
	if errors.Is(err, text.TooLarge(limit)) {
		return Response{}, fmt.Errorf("the reply from %s is larger than the limit of %d MiB; try again later",
			host, limit>>20)
	} else if err != nil {
		return Response{}, fmt.Errorf("the reply from %s broke off: %w", host, err)
	}
	return Response{response.StatusCode, body, response.Header.Get("Content-Type"), !marksItsEnd(response)}, nil
}

// marksItsEnd reports whether a reply has a length, chunks, the frames of HTTP/2 or the checksum of gzip.
func marksItsEnd(r *http.Response) bool {
	return r.ContentLength >= 0 || len(r.TransferEncoding) > 0 || r.ProtoMajor > 1 || r.Uncompressed
}

// send makes one request, when the pace allows it.
func (t *Transport) send(ctx context.Context, r Request) (*http.Response, error) {
	method, base := http.MethodGet, t.Addresses[cmp.Or(r.Address, MainAddress)]
	if r.Body != "" {
		method = http.MethodPost
	}
	if err := t.Pace(ctx, r); err != nil {
		return nil, UnsentError{err}
	}
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	request, err := http.NewRequestWithContext(ctx, method, base.String()+r.Path+r.Query, strings.NewReader(r.Body))
	if err != nil {
		return nil, UnsentError{err}
	}
	request.Close = true // on a reused connection, the transport may repeat a request by itself
	request.Header.Set("User-Agent", userAgent(t.Contact))
	if r.Body != "" {
		request.Header.Set("Content-Type", r.ContentType)
	}
	if t.Session != "" && r.Address == "" {
		request.Header.Set("Cookie", t.Cookie+"="+t.Session) // AddCookie would drop some characters
	}

	client := http.Client{
		Timeout: 30 * time.Second,
		// The cookie goes nowhere else.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = fmt.Errorf("no reply from %s: %s", base.Host, t.Redact(urlErr.Err.Error())) // the URL may hold a view key
		if !connected.Load() {
			err = UnsentError{err}
		}
	}
	return response, err
}

func (r Request) statusError(response *http.Response) error {
	switch status := response.StatusCode; {
	case status == http.StatusOK && response.Header.Get("Content-Range") != "":
		return errors.New("the site sent only a piece of its reply; try again in a minute")
	case status == http.StatusOK || slices.Contains(r.Replies, status):
		return nil
	case status == http.StatusTooManyRequests:
		return errTooMany
	case status/100 == 3:
		return cmp.Or(r.Refusal(response), fmt.Errorf("the reply is a redirect (status %d), which is never followed",
			status))
	}
	return cmp.Or(r.Refusal(response), fmt.Errorf("the site answered with status %d; try again later",
		response.StatusCode))
}

// Redact hides the cookie in text that will be shown or kept.
func (t *Transport) Redact(s string) string {
	const shortest = 8 // anything shorter is no real cookie, and would match by chance
	if len(t.Session) < shortest {
		return s
	}
	return strings.ReplaceAll(s, t.Session, "[cookie]")
}

// retryAfter returns the pause that a reply asks for, in seconds or by a date, or 0.
func retryAfter(header http.Header, now time.Time) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, LongestPause)
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	if sent, err := http.ParseTime(header.Get("Date")); err == nil {
		now = sent // the site's clock need not agree with this one
	}
	return max(0, min(until.Sub(now), LongestPause))
}
