//go:build amd64 || arm64

package sandbox

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheCanaryPasses(t *testing.T) {
	if _, err := landlockABI(); err != nil {
		t.Skip(err)
	}
	if err := Check(); err != nil {
		t.Fatal(err)
	}
	if !Applies(t.Context()) || Applies(Off(t.Context())) {
		t.Error("confinement must apply unless it is turned off")
	}
}

func TestTheCanaryNoticesThatNothingIsConfined(t *testing.T) {
	err := runCanary(func(cmd *exec.Cmd, _ *Policy) error { return cmd.Start() })
	if err == nil || !strings.Contains(err.Error(), "could still read a hidden file") {
		t.Errorf("got %v", err)
	}
}
