package web

import (
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Link returns what to open in a browser that reaches the server at an address.
func (s *Server) Link(address netip.AddrPort) string {
	link := url.URL{Scheme: "http", Host: address.String(), Path: "/"}
	if s.Secret != "" {
		link.RawQuery = "secret=" + s.Secret
	}
	return link.String()
}

// guard stands before every route. It refuses a request without the secret, and one for a foreign
// host name, which is how a page elsewhere would reach this server by rebinding its own name to this computer.
func (s *Server) guard(next http.Handler) http.Handler {
	const cookieAge = 30 * 24 * 60 * 60 // seconds; a phone may end a browser's session at any time
	policy := contentPolicy() + "; frame-ancestors 'none'"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		own := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr).AddrPort()
		name := fmt.Sprint("puzzlerunner-", own.Port()) // a host's ports share their cookies
		cookie, err := r.Cookie(name)
		switch {
		case !s.answersTo(r.Host, own.Addr()):
			const refusal = "This server does not answer to that host name; `runner serve --host NAME` adds one."
			http.Error(w, refusal, http.StatusForbidden)
		case s.Secret == "":
			next.ServeHTTP(w, r)
		case s.isSecret(r.URL.Query().Get("secret")):
			http.SetCookie(w, &http.Cookie{
				Name: name, Value: s.Secret, Path: "/", MaxAge: cookieAge,
				HttpOnly: true, SameSite: http.SameSiteLaxMode,
			})
			http.Redirect(w, r, "/", http.StatusSeeOther) // which takes the secret out of the address bar
		case err == nil && s.isSecret(cookie.Value):
			next.ServeHTTP(w, r)
		default:
			const refusal = "Open the link, or scan the code, that the server printed when it last started."
			refuse(w, http.StatusForbidden, refusal)
		}
	})
}

func (s *Server) isSecret(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(s.Secret)) == 1
}

func (s *Server) answersTo(hostPort string, own netip.Addr) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip == own.Unmap()) {
		return true
	}
	isHost := func(name string) bool { return strings.EqualFold(name, host) }
	return isHost("localhost") || slices.ContainsFunc(s.Hosts, isHost)
}
