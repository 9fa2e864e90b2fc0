package text_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"

	"example.com/puzzlerunner/runner/internal/base/text"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.StringMatching(`[a \té世😀\n]{0,20}[a ]`).Draw(t, "text")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		saved := strings.ReplaceAll(want+strings.Repeat("\n", rapid.IntRange(0, 3).Draw(t, "final")), "\n", lineEnd)
		stored, err := rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().String(saved)
		if err = errors.Join(err, text.Check(stored)); err != nil {
			t.Fatal(err)
		}
		if got := text.Clean(stored); got != want {
			t.Fatalf("Clean(%q) = %q, want %q", stored, got, want)
		}
	})
}

func TestDamagedUTF16IsRefused(t *testing.T) {
	for _, stored := range []string{"\xff\xfea\x00b", "\xff\xfe\x00\xd8", "\xfe\xff\xdc\x00\x00a"} {
		if text.Check(stored) == nil {
			t.Errorf("Check(%q) found no fault", stored)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessStreamIsRefused(t *testing.T) {
	if _, err := text.Read(endless{}); !errors.Is(err, text.ErrTooLarge) {
		t.Errorf("got %v, want %v", err, text.ErrTooLarge)
	}
}

func FuzzCheckedTextIsClean(f *testing.F) {
	for _, seed := range []string{"", "a\r\n", "\xff\xfe", "\xff\xfea\x00", "\xef\xbb\xbf\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, stored string) {
		got := text.Clean(stored)
		if text.Check(stored) == nil && (!utf8.ValidString(got) || strings.ContainsAny(got, "\r\x00") || strings.HasSuffix(got, "\n")) {
			t.Errorf("Clean(%q) = %q", stored, got)
		}
	})
}
