package program

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func pick(pattern string, nth int, output string) (string, error) {
	picker, err := NewPicker(wire.Pick{Pattern: pattern, Nth: nth, Stream: wire.Stdout})
	if err != nil {
		return "", err
	}
	return picker.Answer(output)
}

func TestPicks(t *testing.T) {
	const picture = " ## \n#  #\n#  #\n####\n#  #\n#  #"
	for _, c := range []struct{ pattern, output, want string }{
		{"Part 1: {answer}", "Part 10: 3\nPart 1:\t4 5 \r\nPart 1:\n6", "4 5"},
		{"Part 1: {answer}", "\x1b[1mPart 1:\x1b[0m \x1b[32m7\x1b[0m", "7"},
		{"{number}", "10%\r99%\r42\n", "42"},
		{"*{number}", "x = -12", "-12"},
		{"*{number}*", "got 1234 in 5 ms", "1234"},
		{"* {word}", "the code is a,b", "a,b"},
		{"(1) [{number}] $.", "(1) [5] $.\n(1) [6] $x", "5"},
		{"Teil\u00a01: {number}", "Teil 1:\u00a08", "8"},
		{"Part 1\r\n{number}", "Part 1\n\n  9\nPart 2\n10", "9"},
		{"Part 2:\n{picture}", "Part 2:\n" + picture + "\ntook 3 ms", picture},
		{"{picture}", "Part 1: 11\n" + picture + "\n", picture},
		{"{answer}", "\xff\n\n", "\uFFFD"},
	} {
		if got, err := pick(c.pattern, 0, c.output); got != c.want || err != nil {
			t.Errorf("%q in %q: got %q, %v; want %q", c.pattern, c.output, got, err, c.want)
		}
	}
}

// The answers are planted, so the test knows them without matching anything.
func TestAPickFindsThePlantedAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[a-zé(\[.+?^$|\\:=]{1,4}`), 1, 3).Draw(t, "label")
		hole := rapid.SampledFrom([]string{"{answer}", "{word}", "{number}"}).Draw(t, "hole")
		gap := rapid.SampledFrom([]string{" ", "\t", "   ", " \x1b[31m"})
		var output string
		var planted []string
		for range rapid.IntRange(0, 8).Draw(t, "lines") {
			line := gap.Draw(t, "indent") + strings.Join(words, gap.Draw(t, "gap")) + gap.Draw(t, "gap")
			switch answer := strconv.Itoa(rapid.Int().Draw(t, "answer")); rapid.IntRange(0, 3).Draw(t, "kind") {
			case 0: // a label with nothing after it
			case 1:
				line = "NOT" + line + answer
			default:
				line, planted = line+answer, append(planted, answer)
			}
			output += line + rapid.SampledFrom([]string{"\n", "\r\n", " \n\n"}).Draw(t, "end")
		}
		nth := rapid.IntRange(-4, 4).Draw(t, "nth")
		got, err := pick(strings.Join(words, " ")+" "+hole, nth, output)
		if nth <= 0 {
			slices.Reverse(planted)
		}
		if at := max(nth, -nth, 1) - 1; at >= len(planted) && err == nil || at < len(planted) && got != planted[at] {
			t.Fatalf("match %d in %q is %q, %v", nth, output, got, err)
		}
	})
}

func FuzzPick(f *testing.F) {
	f.Add("Part 1: {answer}", 0, "Part 1: 5\n")
	f.Add("*\n{picture}", -1, "a\n#\n#\n#\n#\n#\n")
	f.Add("*{number}* {", 2, "\x1b[1m1 {\r2 {")
	f.Fuzz(func(t *testing.T, pattern string, nth int, output string) {
		got, err := pick(pattern, nth, output)
		if err != nil || pattern == "" {
			return
		}
		if got == "" || !strings.Contains(Plain(output), got) {
			t.Errorf("%q is not in the output", got)
		}
		if strings.Contains(got, "\n") && !strings.Contains(Plain(pattern), "{picture}") {
			t.Errorf("%q has several lines", got)
		}
	})
}
