package disk

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Rename is like [os.Rename], and on Windows waits a little for whoever has the file open, such as a virus scanner.
func Rename(from, to string) error {
	if _, err := os.Lstat(from); err != nil { // which robustio would wait for too
		return err
	}
	return robustio.Rename(from, to)
}

// Patiently calls open, and on Windows again for a little while if it is refused, as a
// file is at the moment that another process replaces or removes it.
func Patiently[T any](open func() (T, error)) (T, error) {
	const tries, pause = 20, 10 * time.Millisecond
	for n := 1; ; n++ {
		opened, err := open()
		if n == tries || !robustio.IsEphemeralError(err) || errors.Is(err, fs.ErrNotExist) {
			return opened, err
		}
		time.Sleep(pause)
	}
}
