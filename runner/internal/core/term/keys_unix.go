//go:build unix

package term

import (
	"errors"
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

// unbuffer turns off a terminal's line editing and echo, until restore is called.
// Raw mode would also turn off Ctrl-C, and the carriage returns in solvers' prints.
func unbuffer(terminal *os.File) (restore func(), err error) {
	fd := int(terminal.Fd())
	before, err := unix.IoctlGetTermios(fd, getTermios)
	if err != nil {
		return nil, err
	}
	keywise := *before
	keywise.Lflag &^= unix.ICANON | unix.ECHO
	keywise.Cc[unix.VMIN], keywise.Cc[unix.VTIME] = 1, 0
	if err := setMode(fd, &keywise); err != nil {
		return nil, err
	}

	// After Ctrl-Z and fg, the terminal is as the shell has set it.
	resumed, done := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(resumed, unix.SIGCONT)
	go func() {
		defer close(done)
		for range resumed {
			_ = setMode(fd, &keywise) // after bg, it stays the shell's
		}
	}()
	return func() {
		signal.Stop(resumed)
		close(resumed)
		<-done
		_ = setMode(fd, before) // the terminal may have gone
	}, nil
}

// setMode sets a terminal's mode, except from a background job, which that would stop.
func setMode(fd int, mode *unix.Termios) error {
	own, _ := unix.Getpgid(0) // it cannot fail for this process
	if foreground, err := unix.IoctlGetInt(fd, unix.TIOCGPGRP); err == nil && foreground != own {
		return errors.New("another job has the terminal")
	}
	return unix.IoctlSetTermios(fd, setTermios, mode)
}
