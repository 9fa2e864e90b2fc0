package gobuild

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// parentName returns the name of the program that started this one, or "".
func parentName() string {
	parent, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(os.Getppid()))
	if err != nil {
		return ""
	}
	defer func() { _ = windows.CloseHandle(parent) }()
	path, size := make([]uint16, windows.MAX_LONG_PATH), uint32(windows.MAX_LONG_PATH)
	if windows.QueryFullProcessImageName(parent, 0, &path[0], &size) != nil {
		return ""
	}
	return filepath.Base(windows.UTF16ToString(path))
}
