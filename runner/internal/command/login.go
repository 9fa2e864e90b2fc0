package command

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	xterm "golang.org/x/term"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/sites"
)

type loginCmd struct {
	Site string `placeholder:"KEY" help:"The site that the cookie is for, if its selectors start with a key."`
	accountFlag
	// Stray catches a cookie given as an argument, which kong's own error would print.
	Stray []string `arg:"" optional:"" hidden:"" name:"-"`
}

func (*loginCmd) Help() string {
	help := []string{"Log in to the site in a browser, and find your cookie. It is read without echo, or from a pipe, and kept in your config folder."}
	for _, c := range event.Calendars() {
		help = append(help, fmt.Sprintf("For %s, run `%s`, and %s.", c.Title, c.Login(), sites.Of(c).CookieHelp))
	}
	return strings.Join(help, "\n\n")
}

func (c *loginCmd) Run(a *app) error {
	if len(c.Stray) > 0 {
		return usage.Errorf("login takes no argument, since that would stay in your shell's history; run it alone, and paste the cookie when asked")
	}
	of, err := event.Find(c.Site)
	if err != nil {
		return err
	}
	loaded, err := config.Load("")
	if err != nil {
		return err
	}
	home, err := site.OpenHome(sites.Of(of), loaded, a.err.Warn)
	if err != nil {
		return err
	}
	cookie, err := a.askSecret("Session cookie (it will not show): ")
	if err != nil {
		return err
	}
	path, err := home.Login(c.Account, cookie)
	if err != nil {
		return err
	}
	a.out.Say(term.Good, "kept the cookie in %s", path)
	if c.Account == "" {
		a.out.Say(term.Faint, "It takes the place of any earlier one. For a second account, add --account NAME.")
	}
	if config.Secret(of.SessionVariable()) != "" && c.Account == "" {
		a.err.Warn("%s is set, and is used instead until you unset it", of.SessionVariable())
	}
	return nil
}

// askSecret reads a line from standard input, without echo if that is a terminal.
func (a *app) askSecret(prompt string) (string, error) {
	fd := int(os.Stdin.Fd())
	state, err := xterm.GetState(fd)
	if err != nil {
		return a.interruptibly(readLine)
	}
	fmt.Fprint(a.err, prompt)
	defer fmt.Fprintln(a.err)
	defer func() { _ = xterm.Restore(fd, state) }() // after Ctrl-C too
	return a.interruptibly(func() (string, error) {
		typed, err := xterm.ReadPassword(fd)
		return string(typed), err
	})
}

// readLine reads a line of text from standard input, which is empty at the end of it.
func readLine() (string, error) {
	const longest = 4 << 10
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, longest)
	lines.Scan()
	line := text.Clean(lines.Text())
	err := cmp.Or(lines.Err(), text.Check(line))
	if errors.Is(err, bufio.ErrTooLong) {
		err = fmt.Errorf("its first line is longer than the limit of %d KiB", longest>>10)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read standard input: %w", err)
	}
	return line, nil
}
