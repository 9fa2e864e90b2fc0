//go:build !linux

package sandbox

import (
	"fmt"
	"os/exec"
	"runtime"
)

func confine(*exec.Cmd, rules, func() error) error {
	return fmt.Errorf("%s has no way to confine a process", runtime.GOOS)
}
