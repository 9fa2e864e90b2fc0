package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrSpecial reports that a name is that of a pipe, a socket or a device.
var ErrSpecial = errors.New("it is a pipe, a socket or a device; put a file in its place")

// Open is like [os.Open], for files and folders only: opening a pipe or a device can wait for ever.
func Open(path string) (*os.File, error) {
	const special = fs.ModeNamedPipe | fs.ModeSocket | fs.ModeDevice
	if info, err := os.Stat(path); err == nil && info.Mode()&special != 0 {
		return nil, &fs.PathError{Op: "open", Path: path, Err: ErrSpecial}
	}
	return Patiently(func() (*os.File, error) { return os.Open(path) })
}

// ReadFile is like [os.ReadFile], for files only.
func ReadFile(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// OpenOrPipe is like [Open], but also takes the pipe that a shell makes of
// <(command) or standard input, whose writer is running already.
func OpenOrPipe(path string) (*os.File, error) {
	if dir := filepath.Dir(path); dir == "/dev/fd" || dir == "/proc/self/fd" || path == "/dev/stdin" {
		return os.Open(path)
	}
	return Open(path)
}
