package disk

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/windows"
)

// Link makes a symbolic link. That is a privilege here, so a folder may get a junction instead, which is not.
func Link(target, link string) error {
	err := os.Symlink(target, link)
	if err == nil {
		return nil
	}
	if info, _ := os.Stat(target); info != nil && info.IsDir() && filepath.IsAbs(target) {
		if makeJunction(target, link) == nil {
			return nil
		}
	}
	return fmt.Errorf("%w; to let the runner make links, turn on Developer Mode in Windows's settings", err)
}

func makeJunction(target, link string) error {
	if err := os.Mkdir(link, 0o700); err != nil {
		return err
	}
	if err := setMountPoint(link, target); err != nil {
		return errors.Join(err, os.Remove(link))
	}
	return nil
}

// setMountPoint makes an empty folder lead to another.
func setMountPoint(dir, target string) error {
	name, err := windows.UTF16FromString(`\??\` + target)
	if err != nil {
		return err
	}
	// This is a REPARSE_DATA_BUFFER. It has two names that end in a NUL, of which the second may be empty.
	const nul, places = 2, 8 // in bytes; the places say where the names are
	size := uint16(binary.Size(name))
	data := binary.LittleEndian.AppendUint32(nil, windows.IO_REPARSE_TAG_MOUNT_POINT)
	for _, word := range slices.Concat([]uint16{places + size + nul, 0, 0, size - nul, size, 0}, name, []uint16{0}) {
		data = binary.LittleEndian.AppendUint16(data, word)
	}

	const flags = windows.FILE_FLAG_OPEN_REPARSE_POINT | windows.FILE_FLAG_BACKUP_SEMANTICS
	folder, err := windows.CreateFile(windows.StringToUTF16Ptr(dir), windows.GENERIC_WRITE, 0, nil,
		windows.OPEN_EXISTING, flags, 0)
	if err != nil {
		return err
	}
	err = windows.DeviceIoControl(folder, windows.FSCTL_SET_REPARSE_POINT,
		&data[0], uint32(len(data)), nil, 0, new(uint32), nil)
	return errors.Join(err, windows.CloseHandle(folder))
}
