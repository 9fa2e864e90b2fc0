package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/web"
)

type serveCmd struct {
	Addr string       `default:"127.0.0.1:8080" help:"Listen here. Port 0 takes any free one."`
	Host []string     `placeholder:"NAME" help:"Also answer to this host name."`
	Jobs config.Count `short:"j" default:"2" help:"Run at most this many solves at once."`
	withFlag
	limitFlags
}

func (*serveCmd) Help() string {
	return `Shows the report's pages live, and a page for each part on which to solve a case or a pasted input.

Examples:

	runner serve
	runner serve --addr 127.0.0.1:9000 --timeout 10s`
}

func (c *serveCmd) Run(a *app) error {
	host, _, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return usage.Errorf("--addr is a host and a port, such as 127.0.0.1:8080")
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
	if first.Err != nil && (first.Suite == nil || first.Suite.Stamps() == nil) { // no change of source could mend it
		return first.Err
	} else if first.Err != nil {
		a.err.Say(term.Bad, "%v", first.Err)
	}

	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; --addr names another address", err)
	}
	address := listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		a.err.Warn("anyone who can reach this address can see the public cases and run the solvers")
	}
	shown := address.String()
	if address.IP.IsUnspecified() {
		shown = fmt.Sprint("localhost:", address.Port)
	}
	a.out.Say(term.Good, "serving http://%s/ until Ctrl-C", shown)
	if err := a.out.Err(); err != nil {
		return errors.Join(err, listener.Close())
	}
	server := web.Server{
		First: first, Reload: func(ctx context.Context) suite.Loaded { return load.Load(ctx, opened.Workspace) },
		Hosts: c.Host, Jobs: int(c.Jobs),
		Times: c.savedTimes(a, opened.Workspace, selection{}).get,
	}
	if host != "" {
		server.Hosts = append(server.Hosts, host)
	}
	return server.Serve(a.ctx, listener)
}

// applyTo keeps a time limit for the web that was lifted for the command line, unless a flag lifts it.
func (c *serveCmd) applyTo(settings *config.Settings) {
	settings.Timeout = cmp.Or(settings.Timeout, config.Duration(time.Minute))
	c.limitFlags.applyTo(settings)
}
