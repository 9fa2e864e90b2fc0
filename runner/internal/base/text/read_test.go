package text_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/text"
)

func TestAStreamIsWholeUpToItsLimit(t *testing.T) {
	const limit = 3 << 20
	long := strings.Repeat("0123456", limit)
	for _, size := range []int{0, 511, 512, 513, limit - 1, limit} {
		if got, err := text.ReadAtMost(strings.NewReader(long[:size]), limit); got != long[:size] || err != nil {
			t.Errorf("%d bytes gave %d, %v", size, len(got), err)
		}
	}
	if _, err := text.ReadAtMost(strings.NewReader(long[:limit+1]), limit); !errors.Is(err, text.TooLarge(limit)) {
		t.Errorf("a byte too many gave %v", err)
	}
}

func BenchmarkRefusingAnEndlessStream(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, _ = text.Read(endless{})
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessStreamIsRefused(t *testing.T) {
	if _, err := text.Read(endless{}); !errors.Is(err, text.ErrTooLarge) {
		t.Errorf("got %v, want %v", err, text.ErrTooLarge)
	}
}
