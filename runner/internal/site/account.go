package site

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// DefaultName is the name of a user's first account, and so of its cases.
const DefaultName = "mine"

// ErrNoSession reports that there is no cookie for an account.
var ErrNoSession = errors.New("you are not logged in")

// Account is one user of the site. Its private cases are named after it.
type Account struct {
	Name      string
	home      *Home
	transport *Transport
	client    Client
}

func (h *Home) sessionPath(name string) string { return h.path("accounts", name, "session") }

// Login keeps a cookie for an account, and returns where. With no name, it is
// the cookie that commands use unless told otherwise.
func (h *Home) Login(name, cookie string) (string, error) {
	cookie, err := h.cleanCookie(cookie)
	if err = cmp.Or(h.checkName(name), err); err != nil {
		return "", err
	}
	path := h.sessionPath(cmp.Or(name, DefaultName))
	return path, disk.Write(path, cookie+"\n", disk.Secret)
}

func (h *Home) checkName(name string) error {
	if name == "" {
		return nil
	}
	if err := cmp.Or(wire.CheckName(name), disk.CheckNameIn(h.path("accounts"), name)); err != nil {
		return usage.Errorf("--account: %w", err)
	}
	return nil
}

// cleanCookie returns the value in what a user pasted. Its error never quotes that.
func (h *Home) cleanCookie(pasted string) (string, error) {
	pasted = text.Clean(pasted)
	if _, value, ok := strings.Cut(pasted, h.site.Cookie+"="); ok {
		pasted, _, _ = strings.Cut(value, ";")
	}
	cookie := strings.Trim(pasted, " \t\r\n\"'")
	if err := h.site.CheckCookie(cookie); err != nil {
		return "", err
	}
	return cookie, nil
}

// Ledger returns what is kept of an account. It needs no cookie, and asks the site nothing.
func (h *Home) Ledger(name string) (*Ledger, error) {
	if err := h.checkName(name); err != nil {
		return nil, err
	}
	return h.account(name, "").Ledger()
}

// Anonymous returns the account of nobody, which can see what is public.
func (h *Home) Anonymous() *Account { return h.account("", "") }

func (h *Home) account(name, cookie string) *Account {
	transport := &Transport{
		Addresses: h.addresses, Cookie: h.site.Cookie, Session: cookie, Contact: h.contact, Pace: h.pace,
		Pause: h.pause,
	}
	return &Account{Name: name, home: h, transport: transport, client: h.site.Connect(transport)}
}

// Open returns the named account, or with no name the one that the cookie belongs to.
func (h *Home) Open(ctx context.Context, name string) (*Account, error) {
	if err := h.checkName(name); err != nil {
		return nil, err
	}
	cookie, err := h.cookie(name)
	if err != nil {
		return nil, err
	}
	if name != "" {
		a := h.account(name, cookie)
		return a, a.claimCookie(ctx)
	}
	var a *Account
	err = h.locked(ctx, "identify", func() error { // so that runners that start together ask once
		name, err := h.identify(ctx, cookie)
		if err != nil {
			return err
		}
		a = h.account(name, cookie)
		return a.claimCookie(ctx)
	})
	return a, err
}

// claimCookie notes in the ledger that the cookie in use is this account's.
func (a *Account) claimCookie(ctx context.Context) error {
	cookie := a.transport.Session
	return a.update(ctx, func(l *Ledger) error {
		if !slices.Contains(l.Cookies, digest(cookie)) {
			l.Cookies = append(l.Cookies, digest(cookie))
		}
		return nil
	})
}

// cookie returns the session cookie to use. The environment beats the stored
// one, except for an account that was named and has its own.
func (h *Home) cookie(name string) (string, error) {
	cookie, err := config.ReadSecret(h.sessionPath(cmp.Or(name, DefaultName)))
	if name == "" || cookie == "" {
		cookie = cmp.Or(config.Secret(h.site.SessionVariable()), cookie)
	}
	if cookie == "" {
		advice := fmt.Errorf("%w; run `%s`, or set %s", ErrNoSession, h.site.Login(), h.site.SessionVariable())
		return "", cmp.Or(err, advice)
	}
	clean, err := h.cleanCookie(cookie)
	if err != nil && h.isFromEnvironment(cookie) {
		err = fmt.Errorf("%s: %w", h.site.SessionVariable(), err)
	}
	return clean, err
}

// identify finds whose a cookie is. Cookies are renewed, so for a new one it asks
// the site for the witness that each account has: the same one means the same account.
func (h *Home) identify(ctx context.Context, cookie string) (string, error) {
	ledgers := map[string]*Ledger{}
	names := []string{DefaultName}
	entries, _ := os.ReadDir(h.path("accounts")) // there may be none yet
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != DefaultName {
			names = append(names, entry.Name())
		}
	}
	for _, name := range names {
		ledger, err := h.account(name, "").Ledger()
		if err != nil {
			return "", err
		}
		if ledgers[name] = ledger; slices.Contains(ledger.Cookies, digest(cookie)) {
			return name, nil
		}
	}
	if ledgers[DefaultName].Witness == nil {
		return DefaultName, nil
	}

	unknown := h.account("", cookie)
	shown := map[event.Day]string{} // accounts often have the same day for a witness
	for _, name := range names {
		witness := ledgers[name].Witness
		if witness == nil {
			continue
		}
		if shown[witness.Day] == "" {
			seen, err := unknown.client.Witness(ctx, witness.Day)
			if err != nil {
				return "", unknown.advise(err)
			}
			shown[witness.Day] = seen
		}
		if digest(shown[witness.Day]) == witness.Digest {
			return name, nil
		}
	}
	for n := 2; ; n++ {
		if name := fmt.Sprintf("%s-%d", DefaultName, n); ledgers[name] == nil {
			h.note("this cookie is not for the account %q, so its cases are named %q; "+
				"`%s --account NAME` keeps a cookie for each", DefaultName, name, h.site.Login())
			return name, nil
		}
	}
}

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:8])
}
