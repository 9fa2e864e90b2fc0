// Package disk opens and writes files safely, and keeps new names to those that every system can hold.
package disk

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Modes for new files, before the umask.
const (
	Public fs.FileMode = 0o666
	Secret fs.FileMode = 0o600
)

// Write creates or replaces a file, and any folders above it. A public file
// that exists keeps its mode, and a symbolic link stays one. A reader, or a kill
// half way, finds either the old content or the new and never a mixture.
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
		return Rename(temp, path)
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
		return Rename(temp, path) // a file system without hard links
	})
}

// place writes content to a hidden folder beside path, for move to put in place.
// A kill leaves that folder behind, so the file is kept below the one name that
// git passes over without any ignore rule.
func place(path, content string, mode fs.FileMode, move func(temp string) error) error {
	scratch := filepath.Join(filepath.Dir(path), ".tmp-"+rand.Text())
	temp := filepath.Join(scratch, ".git", "new")
	defer os.RemoveAll(scratch)

	err := os.MkdirAll(filepath.Dir(temp), mode|mode>>2&0o111) // searchable where readable
	if err == nil {
		err = write(temp, content, mode)
	}
	if err == nil {
		err = move(temp)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && strings.HasPrefix(pathErr.Path, scratch) {
		err = pathErr.Err // the temporary name would tell the user nothing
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
