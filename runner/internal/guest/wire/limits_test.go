package wire_test

import (
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestABuildIsAllowedLongerThanASolve(t *testing.T) {
	for timeout, want := range map[time.Duration]time.Duration{
		0:                      0,
		100 * time.Millisecond: 10 * time.Second,
		time.Second:            10 * time.Second,
		time.Minute:            10 * time.Minute,
	} {
		if got := (wire.Limits{Timeout: timeout}).Preparation(); got != want {
			t.Errorf("with a timeout of %v a build is allowed %v, want %v", timeout, got, want)
		}
	}
}
