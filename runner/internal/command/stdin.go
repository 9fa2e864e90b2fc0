package command

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	xterm "golang.org/x/term"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Reading what the user types or pipes in.

// readInput reads the file that --input names, if it names one.
func (a *app) readInput(path string) *catalog.Case {
	if path == "" {
		return nil
	}
	name := filepath.Base(path)
	read := func() (text.File, error) { return workspace.ReadFile(path) }
	if path == "-" {
		name, path = "stdin", ""
		read = func() (text.File, error) { return workspace.ReadText("standard input", os.Stdin) }
		if term.IsTerminal(os.Stdin) {
			end := "Ctrl-D"
			if runtime.GOOS == "windows" {
				end = "Ctrl-Z and Enter"
			}
			a.err.Say(term.Faint, "Type or paste the input, then press %s on an empty line.", end)
		}
	}
	stored, err := interruptibly(a.ctx, read)
	given := catalog.GivenFile(name, stored, err)
	given.Path = path
	return given
}

// ask returns the line that is typed in reply, in lower case. It is empty if there is none.
func (a *app) ask(question string) string {
	fmt.Fprint(a.err, question, " ")
	typed, err := interruptibly(a.ctx, func() (string, error) { return readLine(os.Stdin) })
	if !term.IsTerminal(os.Stdin) {
		fmt.Fprintln(a.err)
	}
	if err != nil {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(typed))
}

// confirm acts on one key at a terminal, and otherwise on a line.
func (a *app) confirm(question string) bool {
	if keyboard, ok := term.ListenOnce(a.ctx); ok {
		defer keyboard.Close()
		return keyboard.Confirm(a.ctx, a.err, question)
	}
	reply := a.ask(question + " [y/N]")
	return reply == "y" || reply == "yes"
}

// interruptibly waits for a read that may block for ever, or for Ctrl-C.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var (
		got  T
		err  error
		done = make(chan struct{})
	)
	go func() {
		defer close(done)
		got, err = read()
	}()
	select {
	case <-done:
		return got, err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// askSecret reads a line from standard input, without echo if that is a terminal.
func (a *app) askSecret(prompt string) (string, error) {
	fd := int(os.Stdin.Fd())
	state, err := xterm.GetState(fd)
	if err != nil {
		return interruptibly(a.ctx, func() (string, error) { return readLine(disk.Decoding(os.Stdin)) })
	}
	fmt.Fprint(a.err, prompt)
	defer fmt.Fprintln(a.err)
	defer func() { _ = xterm.Restore(fd, state) }() // after Ctrl-C too
	return interruptibly(a.ctx, func() (string, error) {
		typed, err := xterm.ReadPassword(fd)
		return string(typed), err
	})
}

// readLine reads a line of text from standard input, which is empty at the end of it.
func readLine(stdin io.Reader) (string, error) {
	const longest = 4 << 10
	lines := bufio.NewScanner(stdin)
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
