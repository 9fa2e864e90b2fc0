package command

import (
	"fmt"
	"os"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/site"
)

type loginCmd struct {
	Site string `placeholder:"KEY" help:"The site that the cookie is for, if its selectors start with a key."`
	accountFlag
	// Stray catches a cookie given as an argument, which kong's own error would print.
	Stray []string `arg:"" optional:"" hidden:"" name:"-"`
}

func (*loginCmd) Help() string {
	help := []string{"Log in to the site in a browser, and find your cookie. " +
		"It is read without echo, or from a pipe, and kept in your config folder."}
	for _, s := range sites {
		help = append(help, fmt.Sprintf("For %s, run `%s`, and %s.", s.Title, s.Login(), s.CookieHelp))
	}
	return strings.Join(help, "\n\n")
}

func (c *loginCmd) Run(a *app) error {
	if len(c.Stray) > 0 {
		return usage.Errorf("login takes no argument, since that would stay in your shell's history; " +
			"run it alone, and paste the cookie when asked")
	}
	loaded, err := config.Load("")
	if err != nil {
		return err
	}
	env := site.Env{Sites: sites, Account: c.Account, Settings: loaded, Out: a.out, Err: a.err}
	err = env.Login(c.Site, func() (string, error) { return a.askSecret("Session cookie (it will not show): ") })
	if err != nil || !term.IsTerminal(os.Stdin) {
		return err
	}
	return env.AskContact(func() (string, error) {
		fmt.Fprint(a.err, "A contact to send with each request, such as an email address (Enter for none): ")
		return interruptibly(a.ctx, func() (string, error) { return readLine(os.Stdin) })
	})
}
