package everybodycodes

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
)

var (
	errDeadCookie = site.Explain(site.ErrLoggedOut, "the cookie is dead: the site takes you for logged out")
	errNotOpen    = site.Explain(site.ErrLocked, "the site says that this is not open yet, or does not exist")
	errNoAsset    = errors.New("the site does not have the quest's files; " +
		"try again in a minute, and check EC_ASSETS_URL if it is set")
)

// trustTime is how long a cookie that was seen alive is taken to be so.
const trustTime = time.Minute

type client struct {
	*site.Transport
	me    profile
	spare *quest // the last one asked for, unless it has served both for the inputs and for the page
}

// A profile is all that is kept of the site's reply about the user, which holds secrets too.
type profile struct {
	id   string
	seed uint64 // which of the inputs are theirs
	seen time.Time
}

// A quest is how far an account has come with one.
type quest struct {
	day           event.Day
	usedFor       string
	keys, answers []string // by part
	penaltyEnds   time.Time
}

func questPath(d event.Day) string { return fmt.Sprintf("/event/%d/quest/%d", d.Year, d.Day) }

func (c *client) Inputs(ctx context.Context, d event.Day) (site.Inputs, error) {
	q, err := c.quest(ctx, d, "input")
	if err != nil {
		return site.Inputs{}, err
	}
	me, err := c.profile(ctx, false)
	if err != nil {
		return site.Inputs{}, err
	}
	texts, _, err := c.asset(ctx, q, fmt.Sprintf("input/%d.json", me.seed))
	return site.Inputs{Texts: texts, Witness: me.id}, err
}

// Witness returns the account's number, whatever the day.
func (c *client) Witness(ctx context.Context, _ event.Day) (string, error) {
	me, err := c.profile(ctx, false)
	return me.id, err
}

func (c *client) Page(ctx context.Context, d event.Day) (site.Page, error) {
	q, err := c.quest(ctx, d, "description")
	if err != nil {
		return site.Page{}, err
	}
	descriptions, asset, err := c.asset(ctx, q, "description.json")
	if err != nil {
		return site.Page{}, err
	}
	title, _ := decrypt(asset.text("title"), q.keys[0]) // a quest can be read without one
	stored, err := json.Marshal(source{Quest: d.Day, Title: title, Descriptions: descriptions, Answers: q.answers})
	if err != nil {
		return site.Page{}, err
	}
	page, err := parsePage(string(stored))
	page.Wait = time.Until(q.penaltyEnds)
	return page, err
}

func (c *client) Submit(ctx context.Context, d event.Day, part int, answer string) (site.Reply, error) {
	c.spare = nil
	body, err := json.Marshal(map[string]string{"answer": answer})
	if err == nil {
		_, err = c.profile(ctx, true) // a verdict under a dead cookie would not be about this account's input
	}
	if err != nil {
		return site.Reply{}, site.UnsentError{Err: fmt.Errorf("not sent: %w", err)}
	}
	response, err := c.Do(ctx, site.Request{
		Path: fmt.Sprintf("%s/part/%d/answer", questPath(d), part), Body: string(body), ContentType: "application/json",
		Topic: questPath(d), Urgent: true, Replies: []int{http.StatusConflict, http.StatusLocked}, Refusal: apiRefusal,
	})
	if err != nil {
		return site.Reply{}, err
	}
	reply := parseReply(response.Status, response.Body)
	if reply.Verdict == site.TooSoon && reply.Wait == 0 {
		// Without it, the wait is just not known.
		state, _ := c.api(ctx, site.Request{Path: questPath(d), Topic: questPath(d)})
		reply.Wait = state.penalty()
	}
	reply.Text = c.Redact(reply.Text)
	return reply, nil
}

// profile returns who the cookie is for. The site refuses no dead one, but answers as it does to nobody.
func (c *client) profile(ctx context.Context, urgent bool) (profile, error) {
	if time.Since(c.me.seen) < trustTime {
		return c.me, nil
	}
	me, err := c.api(ctx, site.Request{Path: "/user/me", Urgent: urgent})
	if errors.Is(err, site.ErrLocked) {
		return profile{}, errors.New("the site has no profile at this address; check EC_URL if it is set")
	} else if err != nil {
		return profile{}, err
	}
	seed, _ := strconv.ParseUint(me.text("seed"), 10, 64) // anything else is no seed
	if me.text("id") == "" || seed == 0 {
		return profile{}, errDeadCookie
	}
	c.me = profile{me.text("id"), seed, time.Now()}
	return c.me, nil
}

// quest returns a quest's state. One request serves for the inputs and the page, when they are wanted together.
func (c *client) quest(ctx context.Context, d event.Day, use string) (*quest, error) {
	spare := c.spare
	if c.spare = nil; spare != nil && spare.day == d && spare.usedFor != use {
		return spare, nil
	}
	state, err := c.api(ctx, site.Request{Path: questPath(d), Topic: questPath(d)})
	if err != nil {
		return nil, err
	}
	q := &quest{
		day: d, usedFor: use, keys: state.series("key"), answers: state.series("answer"),
		penaltyEnds: time.Now().Add(state.penalty()),
	}
	if len(q.keys) == 0 {
		return nil, errNotOpen
	}
	if len(q.keys) == 1 && c.Session != "" { // which is also all that a dead cookie is given
		if _, err := c.profile(ctx, false); err != nil {
			return nil, err
		}
	}
	c.spare = q
	return q, nil
}

func (c *client) api(ctx context.Context, r site.Request) (object, error) {
	r.Refusal = apiRefusal
	response, err := c.Do(ctx, r)
	if err != nil {
		return nil, err
	}
	if o := parseObject(response.Body); o != nil {
		return o, nil
	}
	return nil, errors.New("the site's reply broke off, or is not JSON; try again in a minute")
}

func apiRefusal(response *http.Response) error {
	switch response.StatusCode {
	case http.StatusNotFound, http.StatusUnprocessableEntity:
		return errNotOpen
	case http.StatusUnauthorized:
		return errDeadCookie
	}
	return nil
}

// asset returns one of a quest's files, and its text for every open part or for none.
func (c *client) asset(ctx context.Context, q *quest, file string) (texts []string, whole object, err error) {
	response, err := c.Do(ctx, site.Request{
		Address: assetsAddress, Path: fmt.Sprintf("/%d/%d/%s", q.day.Year, q.day.Day, file),
		Topic: questPath(q.day), Refusal: assetRefusal,
	})
	if err != nil {
		return nil, nil, err
	}
	if whole = parseObject(response.Body); whole == nil && strings.HasPrefix(response.Body, "{") {
		return nil, nil, fmt.Errorf("the site's %s broke off; try again in a minute", file)
	} else if whole == nil { // the site's own page stands in for any file that it lacks
		return nil, nil, errNoAsset
	}
	for i, key := range q.keys {
		text, err := decrypt(whole.text(strconv.Itoa(i+1)), key)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot decrypt part %d of %s, so nothing of it is stored: %w; "+
				"try again in a minute", i+1, file, err)
		}
		texts = append(texts, text)
	}
	return texts, whole, nil
}

func assetRefusal(response *http.Response) error {
	if response.StatusCode == http.StatusNotFound {
		return errNoAsset
	}
	return nil
}
