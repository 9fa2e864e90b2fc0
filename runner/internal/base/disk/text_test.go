package disk_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"

	"example.com/puzzlerunner/runner/internal/base/disk"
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
		file, refusal := disk.Decode(stored)
		if err = errors.Join(err, refusal); err != nil {
			t.Fatal(err)
		}
		if got := text.Clean(file.Text); got != want || file.Raw != stored {
			t.Fatalf("%q gave %q and %q, want the text %q", stored, file.Raw, got, want)
		}
	})
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for _, stored := range []string{
		"\xff\xfea\x00b", "\xff\xfe\x00\xd8", "\xfe\xff\xdc\x00\x00a", // damaged UTF-16
		"a\x00b\x00", "\xff\xfe\x00\x00a\x00\x00\x00", // UTF-16 without a mark, and UTF-32
		"caf\xe9", "\ufeffcaf\xe9",
	} {
		if _, err := disk.Decode(stored); err == nil {
			t.Errorf("Decode(%q) found no fault", stored)
		}
	}
}

func FuzzCheckedTextIsClean(f *testing.F) {
	for _, seed := range []string{"", "a\r\n", "\xff\xfe", "\xff\xfea\x00", "\xef\xbb\xbf\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, stored string) {
		file, err := disk.Decode(stored)
		got := text.Clean(file.Text)
		if err == nil && (!utf8.ValidString(got) || strings.ContainsAny(got, "\r\x00") ||
			strings.HasSuffix(got, "\n")) {
			t.Errorf("Clean(%q) = %q", stored, got)
		}
	})
}
