// Package site is a user's dealings with the puzzle sites. The methods of [Env] are the commands, with what they
// print. They act through an [Account], which keeps the ledger of guesses and the pages that were read.
// What differs between sites is a [Site], and each has a package of its own.
package site

import (
	"context"
	"errors"

	"example.com/puzzlerunner/runner/internal/core/event"
)

// Site is all that differs between sites.
type Site struct {
	*event.Calendar

	// Addresses gives where the site is, by the setting that can change it. It has [MainAddress].
	Addresses map[string]string

	Cookie      string // its name
	CookieHelp  string // how a user finds its value
	CheckCookie func(value string) error

	// Connect returns a client that makes its requests by a transport.
	Connect func(*Transport) Client
	// ParsePage reads a page from its [Page.Source], and refuses one that is not whole.
	ParsePage func(source string) (Page, error)
	PageExt   string // of the file that keeps a source

	// Leaderboards is nil for a site without private ones.
	Leaderboards Leaderboards
}

// MainAddress is the setting for the only address that is sent the cookie.
const MainAddress = "URL"

// Client makes a site's requests as one account, or as nobody.
type Client interface {
	// Inputs returns a day's inputs, whole and byte for byte.
	Inputs(ctx context.Context, d event.Day) (Inputs, error)
	// Witness asks again for the [Inputs.Witness] of a day.
	Witness(ctx context.Context, d event.Day) (string, error)
	// Page returns a day's page, as far as it is open.
	Page(ctx context.Context, d event.Day) (Page, error)
	// Submit posts an answer, once, whatever happens.
	Submit(ctx context.Context, d event.Day, part int, answer string) (Reply, error)
}

// Inputs is what an account has to solve on a day.
type Inputs struct {
	Texts   []string // one for each open part, or one for all
	Witness string   // the same under each of the account's cookies, and unlike other accounts'
}

// Errors that callers tell apart. A site puts them in its own words with [Explain].
var (
	ErrLoggedOut      = errors.New("the site does not accept the cookie")
	ErrDoubtfulCookie = errors.New("the site failed, perhaps over the cookie")
	ErrLocked         = errors.New("the day is not unlocked")
)

// Explain returns an error that matches kind, and has a message of its own.
func Explain(kind error, message string) error { return &explained{kind, message} }

type explained struct {
	kind    error
	message string
}

func (e *explained) Error() string { return e.message }

func (e *explained) Unwrap() error { return e.kind }
