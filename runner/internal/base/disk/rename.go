package disk

import (
	"fmt"
	"os"
	"runtime"

	"github.com/rogpeppe/go-internal/robustio"
)

// Rename is like [os.Rename], and on Windows waits a little for whoever has the file open, such as a virus scanner.
func Rename(from, to string) error {
	if _, err := os.Lstat(from); err != nil { // which robustio would wait for too
		return err
	}
	return robustio.Rename(from, to)
}

// Symlink is like [os.Symlink], and says what to do where making a link is a privilege.
func Symlink(target, link string) error {
	err := os.Symlink(target, link)
	if err != nil && runtime.GOOS == "windows" {
		return fmt.Errorf("%w; to let the runner make links, turn on Developer Mode in Windows's settings", err)
	}
	return err
}
