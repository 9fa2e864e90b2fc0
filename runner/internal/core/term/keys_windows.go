package term

import (
	"os"

	"golang.org/x/sys/windows"
)

// unbuffer turns off a console's line editing and echo, until restore is called.
func unbuffer(terminal *os.File) (restore func(), err error) {
	console := windows.Handle(terminal.Fd())
	var before uint32
	if err := windows.GetConsoleMode(console, &before); err != nil {
		return nil, err
	}
	restore = func() { _ = windows.SetConsoleMode(console, before) } // the console may have gone
	return restore, windows.SetConsoleMode(console, before&^(windows.ENABLE_LINE_INPUT|windows.ENABLE_ECHO_INPUT))
}
