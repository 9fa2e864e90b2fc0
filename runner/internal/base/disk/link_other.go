//go:build !windows

package disk

import "os"

// Link makes a symbolic link.
func Link(target, link string) error { return os.Symlink(target, link) }
