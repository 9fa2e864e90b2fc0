// Package atomicfile writes files so that a reader, or a kill half way, finds
// either the old content or the new and never a mixture.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Modes for new files, before the umask.
const (
	Public fs.FileMode = 0o666
	Secret fs.FileMode = 0o600
)

// Write creates or replaces a file, and any folders above it. A public file
// that exists keeps its mode, and a symbolic link stays one.
func Write(path, content string, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is a folder or a device; name a file", path)
	}
	return place(path, content, mode, func(temp string) error {
		if old != nil && mode == Public {
			if err := os.Chmod(temp, old.Mode().Perm()); err != nil {
				return err
			}
		}
		return atomic.ReplaceFile(temp, path)
	})
}

// Create is like [Write], but fails with [fs.ErrExist] if the file is there.
func Create(path, content string, mode fs.FileMode) error {
	return place(path, content, mode, func(temp string) error {
		if os.Link(temp, path) == nil {
			return nil
		}
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
		return atomic.ReplaceFile(temp, path) // a file system without hard links
	})
}

// place writes content to a hidden file beside path, for move to put in place.
func place(path, content string, mode fs.FileMode, move func(temp string) error) error {
	dir, dirMode := filepath.Dir(path), mode|mode>>2&0o111 // searchable where readable
	temp := filepath.Join(dir, ".tmp-"+rand.Text())
	defer os.Remove(temp)

	err := os.MkdirAll(dir, dirMode)
	if err == nil {
		err = write(temp, content, mode)
	}
	if err == nil {
		err = move(temp)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path, content string, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Sync(), file.Close())
}
