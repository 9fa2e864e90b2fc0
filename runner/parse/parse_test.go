package parse_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
	"example.com/puzzlerunner/runner/parse"
)

var (
	// A hyphen is taken together with the letter or digits before it, so that it is no sign.
	token      = regexp.MustCompile(`([-−]?[0-9]+)[-−]?|[\pL\p{Nd}][-−]?`)
	blankLines = regexp.MustCompile(`\n(?:[ \t]*\n)+`)
)

func tryInts(text string) (numbers []int, err error) {
	defer func() { err, _ = recover().(error) }()
	return parse.Ints(text), nil
}

func checkInts(t rapid.TB, text string) {
	got, refusal := tryInts(text)
	var want []int
	for _, match := range token.FindAllStringSubmatch(text, -1) {
		if match[1] == "" {
			continue
		}
		n, err := strconv.Atoi(strings.Replace(match[1], "−", "-", 1))
		if err != nil {
			if refusal == nil || !strings.Contains(refusal.Error(), "the number "+match[1][:19]) {
				t.Fatalf("Ints(%q) = %v, %v; want it to refuse %s", text, got, refusal, match[1])
			}
			return
		}
		want = append(want, n)
	}
	if refusal != nil || !slices.Equal(got, want) {
		t.Fatalf("Ints(%q) = %v, %v; want %v", text, got, refusal, want)
	}
}

func textOf(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOf(rapid.SampledFrom(pieces)), func(s []string) string { return strings.Join(s, "") })
}

func TestIntsAgreesWithARegexp(t *testing.T) {
	texts := textOf("-", "−", " ", "\n", "+", ".", "a", "é", "0", "7", "42",
		"9223372036854775807", "9223372036854775808")
	rapid.Check(t, func(t *rapid.T) { checkInts(t, texts.Draw(t, "text")) })
}

func FuzzInts(f *testing.F) {
	for _, seed := range []string{
		"", "-", "--5 1--2", "é-1 (-1) −3", "\xff-1", "9223372036854775807 -9223372036854775808", "9223372036854775808",
		"-9223372036854775809", "a-9223372036854775808", "18446744073709551617", "000000000000000000000000012",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkInts(t, text) })
}

func TestAnOverflowNamesItsPlace(t *testing.T) {
	_, err := tryInts("1\né=-99999999999999999999")
	if want := "line 2, column 3: the number -99999999999999999999 does not fit"; !strings.Contains(fmt.Sprint(err),
		want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestBlocksAgreesWithARegexp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := textOf("\n", "\n\n", " ", "\t", "a", "b").Draw(t, "text")
		want := blankLines.Split("\n\n"+text+"\n\n", -1)
		want = slices.DeleteFunc(want, func(block string) bool { return block == "" })
		if got := parse.Blocks(text); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
		for i := range want {
			want[i] = strings.ReplaceAll(want[i], "\n", "\r\n")
		}
		if got := parse.Blocks(strings.ReplaceAll(text, "\n", "\r\n")); !slices.Equal(got, want) {
			t.Fatalf("with CRLF, got %q, want %q", got, want)
		}
	})
}

// numbers returns a text of numbers with up to six digits, a quarter of them negative.
func numbers(count int) string {
	rng := rand.New(rand.NewPCG(1, 0))
	var text strings.Builder
	for range count {
		size := 1 << (2 + rng.IntN(18))
		fmt.Fprint(&text, rng.IntN(size)-size/4, " ")
	}
	return text.String()
}

func TestIntsAllocatesOnce(t *testing.T) {
	text := numbers(1000)
	if allocs := testing.AllocsPerRun(10, func() { parse.Ints(text) }); allocs != 1 {
		t.Errorf("it allocates %v times", allocs)
	}
}

func fieldsAndAtoi(text string) []int {
	fields := strings.Fields(text)
	all := make([]int, len(fields))
	for i, field := range fields {
		all[i], _ = strconv.Atoi(field)
	}
	return all
}

func BenchmarkInts(b *testing.B) {
	for _, count := range []int{5, 1000} {
		text := numbers(count)
		run := func(name string, read func(string) []int) {
			b.Run(fmt.Sprintf("numbers=%d/by=%s", count, name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					read(text)
				}
			})
		}
		run("Ints", parse.Ints)
		run("FieldsAndAtoi", fieldsAndAtoi)
	}
}
