package advent

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
)

var (
	errLoggedOut = site.Explain(site.ErrLoggedOut, "the site does not accept the session cookie, "+
		"which lasts about a month")
	errLocked = site.Explain(site.ErrLocked, "the site says that this day is not unlocked yet; "+
		"check this computer's clock")
)

type client struct{ *site.Transport }

// about returns a request for a day's page, or for something below it.
func about(d event.Day, below string) site.Request {
	page := fmt.Sprintf("/%d/day/%d", d.Year, d.Day)
	return site.Request{Path: page + below, Topic: page, Refusal: refusal}
}

func (c client) Inputs(ctx context.Context, d event.Day) (site.Inputs, error) {
	request := about(d, "/input")
	request.Limit = text.MaxSize
	response, err := c.Do(ctx, request)
	if err == nil {
		err = checkInput(response.Body, response.ContentType)
	}
	if err == nil && response.MayBeCut { // nothing in an input shows that its last line is the last
		err = errors.New("the reply states no length, so the input may have been cut; " +
			"try again in a minute, and without any proxy")
	}
	if err != nil {
		return site.Inputs{}, err
	}
	return site.Inputs{Texts: []string{response.Body}, Witness: response.Body}, nil
}

// Witness returns an input, since the site's cookies name nobody.
func (c client) Witness(ctx context.Context, d event.Day) (string, error) {
	inputs, err := c.Inputs(ctx, d)
	return inputs.Witness, err
}

func (c client) Page(ctx context.Context, d event.Day) (site.Page, error) {
	response, err := c.Do(ctx, about(d, ""))
	if err != nil {
		return site.Page{}, err
	}
	if c.Session != "" && strings.Contains(response.Body, logInLink) {
		return site.Page{}, errLoggedOut
	}
	return parsePage(c.Redact(response.Body))
}

func (c client) Submit(ctx context.Context, d event.Day, part int, answer string) (site.Reply, error) {
	request := about(d, "/answer")
	request.Body = url.Values{"level": {fmt.Sprint(part)}, "answer": {answer}}.Encode()
	request.ContentType = "application/x-www-form-urlencoded"
	request.Urgent = true
	response, err := c.Do(ctx, request)
	if err != nil {
		return site.Reply{}, err
	}
	if strings.Contains(response.Body, logInLink) {
		return site.Reply{}, errLoggedOut
	}
	return parseReply(c.Redact(response.Body)), nil
}

func refusal(response *http.Response) error {
	switch status := response.StatusCode; {
	case status == http.StatusNotFound:
		return errLocked
	case status == http.StatusBadRequest,
		status/100 == 3 && (response.Request.Method != http.MethodPost || turnsAway(response)):
		return errLoggedOut
	case status == http.StatusInternalServerError:
		return site.Explain(site.ErrDoubtfulCookie,
			"the site failed with status 500, which usually means a malformed or expired cookie")
	}
	return nil
}

// turnsAway reports whether a redirect is the one that the site gives a dead
// cookie. Any other leaves it open whether a form was taken.
func turnsAway(response *http.Response) bool {
	to, err := response.Location()
	return response.StatusCode == http.StatusFound && (err != nil || to.Host == response.Request.URL.Host)
}
