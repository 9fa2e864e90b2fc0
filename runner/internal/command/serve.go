package command

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/boombuler/barcode/qr"

	"example.com/puzzlerunner/runner/internal/base/lan"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/web"
)

type serveCmd struct {
	Phone bool         `help:"Listen on the local network, and show a QR code to scan."`
	Addr  string       `placeholder:"HOST:PORT" help:"Listen here, not on 127.0.0.1:8080. Port 0 takes any free one."`
	Host  []string     `placeholder:"NAME" help:"Also answer to this host name."`
	Jobs  config.Count `short:"j" default:"2" help:"Run at most this many solves at once."`
	withFlag
	limitFlags
}

func (*serveCmd) Help() string {
	return `Shows the report's pages live, and a page for each part on which to solve a case or a pasted input.

On any address but loopback, it answers only to someone who has opened the link that it prints.

Examples:

	runner serve
	runner serve --phone
	runner serve --addr 127.0.0.1:9000 --timeout 10s`
}

func (c *serveCmd) Run(a *app) error {
	own := lan.Own()
	host, port, err := c.hostAndPort(own)
	if err != nil {
		return err
	}
	opened, err := a.open()
	if err != nil {
		return err
	}
	load := suite.Loader(func(ctx context.Context) (*suite.Suite, error) {
		return a.loadFor(ctx, c, suite.Request{Lasting: true})
	})
	first := load.Load(a.ctx, opened.Workspace)
	defer first.Close()
	if first.Err != nil && (first.Suite == nil || first.Suite.Go.Stamps() == nil) { // no change of source could mend it
		return first.Err
	} else if first.Err != nil {
		a.err.Say(term.Bad, "%v", first.Err)
	}

	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return fmt.Errorf("%w; --addr names another address", err)
	}
	server := web.Server{
		First: first, Reload: func(ctx context.Context) suite.Loaded { return load.Load(ctx, opened.Workspace) },
		Hosts: c.Host, Jobs: int(c.Jobs),
		Times: func(s *suite.Suite) (*web.Times, error) { return c.times(a, s, selection{}) },
	}
	if host != "" {
		server.Hosts = append(server.Hosts, host)
	}
	address := listener.Addr().(*net.TCPAddr).AddrPort()
	if c.Phone || !address.Addr().IsLoopback() {
		server.Secret = rand.Text()
	}
	if err := c.announce(a, &server, address, own); err != nil {
		return errors.Join(err, listener.Close())
	}
	return server.Serve(a.ctx, listener)
}

// hostAndPort returns where to listen. A host that --addr names is never replaced.
func (c *serveCmd) hostAndPort(own lan.Addresses) (host, port string, err error) {
	host, port, err = net.SplitHostPort(cmp.Or(c.Addr, ":8080"))
	switch {
	case err != nil:
		return "", "", usage.Errorf("--addr is a host and a port, such as 127.0.0.1:8080")
	case c.Phone && host == "" && own.Local == nil:
		return "", "", errors.New("this computer is on no local network; " +
			"join the phone's, or name an address with --addr")
	case c.Phone && host == "":
		host = own.Local[0].String()
	case c.Addr == "":
		host = "127.0.0.1"
	}
	return host, port, nil
}

// announce prints the links that lead to a server which listens on an address.
func (c *serveCmd) announce(a *app, server *web.Server, address netip.AddrPort, own lan.Addresses) error {
	at := func(ip netip.Addr) netip.AddrPort { return netip.AddrPortFrom(ip, address.Port()) }
	hosts := own.Reaching(address.Addr())
	link := server.Link(at(hosts[0]))
	a.out.Say(term.Good, "serving %s until Ctrl-C", link)
	for _, host := range hosts[1:] {
		a.out.Say(term.Plain, "also at %s", server.Link(at(host)))
	}
	if server.Secret != "" {
		a.out.Say(term.Faint, "Whoever opens the link can see the public cases and run the solvers.")
	}
	if !c.Phone {
		return a.out.Err()
	}
	code, err := qr.Encode(link, qr.L, qr.Auto)
	if err != nil {
		return fmt.Errorf("making a QR code: %w", err)
	}
	const quietZone = 4 // modules, which the standard asks for
	a.out.Bitmap(code, quietZone)
	if hosts[0].IsLoopback() {
		a.err.Warn("no other device can reach %s", hosts[0])
		return a.out.Err()
	}
	for _, other := range own.Local {
		if !slices.Contains(hosts, other) {
			a.out.Say(term.Faint, "If the phone is on this computer's other network, add --addr %s.", at(other))
		}
	}
	return a.out.Err()
}

// applyTo keeps a time limit for the web that was lifted for the command line, unless a flag lifts it.
func (c *serveCmd) applyTo(settings *config.Settings) {
	settings.Timeout = cmp.Or(settings.Timeout, config.Duration(time.Minute))
	c.limitFlags.applyTo(settings)
}
