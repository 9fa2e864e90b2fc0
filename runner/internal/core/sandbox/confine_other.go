//go:build !darwin && !(linux && (amd64 || arm64))

package sandbox

import (
	"fmt"
	"os/exec"
	"runtime"
	"time"
)

func confine(*exec.Cmd, rules, func() error) error {
	return fmt.Errorf("the runner has no way to confine a process on %s/%s", runtime.GOOS, runtime.GOARCH)
}

func writtenSince(string, time.Time) int64 { return 0 }

func checkNetwork() error { return nil }
