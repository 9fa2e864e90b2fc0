package printout

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestAnswersAreFoundOrDeclined(t *testing.T) {
	for _, c := range []struct {
		name     string
		evidence Evidence
		want     [2]string
	}{
		{"words", printed("Part One: CMZ\nPart Two: MCD\n"), [2]string{"CMZ", "MCD"}},
		{"a sign at the end", printed("Part 1: 2-1=0=\n"), [2]string{"2-1=0=", ""}},
		{"a list with commas", printed("Part 1: 4,6,3\n"), [2]string{"4,6,3", ""}},
		{"the word error", Evidence{Output: Output{Stdout: "the error rate is 715\n"}, Part: 1}, [2]string{"715", ""}},
		{"an error", printed("Part 1: 17\nPart 2: error: 404\n"), [2]string{"17", ""}},
		{"an unfinished part", printed("Part 1: 17\nPart 2: 0\n"), [2]string{"17", ""}},
		{"examples first", printed("test part 1: 3\nPart 1: 17\ntest part 2: 4\nPart 2: 18\n"), [2]string{"17", "18"}},
		{"a running total", Evidence{Output: Output{Stdout: "sum 1\nsum 5\nsum 9\nsum 14\n"}, Part: 2}, [2]string{"", "14"}},
		{"a loop's lines", Evidence{Output: Output{Stdout: "at 7\nat 2\nat 9\nat 4\n"}, Part: 2, Code: "at"}, [2]string{}},
		{"a list", Evidence{Output: Output{Stdout: "[ 3, 0, 5 ]\n"}, Part: 1}, [2]string{}},
		{"a loop's bare words", Evidence{Output: Output{Stdout: "3,4\n5,6\n7,8\n"}, Part: 1}, [2]string{}},
		{"a word that is filled in", Evidence{Output: Output{Stdout: "c\nc6\nc6f\nc6fa\n"}, Part: 1}, [2]string{"c6fa", ""}},
		{"a word after a loop's numbers", Evidence{Output: Output{Stdout: "1 2\n3 4\n5 6\n4,3\n"}, Part: 1}, [2]string{"4,3", ""}},
		{"a loop's numerals", printed("Part One\n" + strings.Repeat("[1] 5\n[2] 6\n", 4) + "Result: 17\nPart Two\nResult: 18\n"), [2]string{"17", "18"}},
		{"numerals as labels", printed("2: 18\n1: 17\n"), [2]string{"17", "18"}},
		{"a point before the answer", Evidence{Output: Output{Stdout: "final position (12, -5)\ndistance 17\n"}, Part: 1}, [2]string{"17", ""}},
		{"some variables and one answer", printed("width=3, area=390\nbest=18\n"), [2]string{}},
		{"a setting and one answer", Evidence{Output: Output{Stdout: "zeros=5\nfound=1800\n"}, Inline: true, Code: "zeros = 5; found"}, [2]string{}},
		{"a part as a key", Evidence{Output: Output{Stdout: "day=3 part=2 result=18\nday=3 part=1 result=17\n"}, Code: "day part result"}, [2]string{"17", "18"}},
		{"thousands", Evidence{Output: Output{Stdout: "Part 1: 1,700,000\nPart 2: 18\n"}, Code: `f"{n:,}"`}, [2]string{"1700000", "18"}},
		{"a point that looks like thousands", printed("Part 1: 235,268\n"), [2]string{"235,268", ""}},
		{"both in a tuple", Evidence{Output: Output{Stdout: "example: (3, 4)\ninput: (17, 18)\n"}, Code: "example input"}, [2]string{"17", "18"}},
		{"a time without a unit", Evidence{Output: Output{Stdout: "17\n18\n35\n"}, Again: &Output{Stdout: "17\n18\n41\n"}}, [2]string{"17", "18"}},
		{"some variables and both answers", Evidence{Output: Output{Stdout: "w: 5 h: 9\nsum 17\nscore 18\n"}, Code: "w h sum score"}, [2]string{"17", "18"}},
		{"a sentence with the number of lines", Evidence{Output: Output{Stdout: "Found 17 of 140\n"}, Input: strings.Repeat("a\n", 140), Part: 1}, [2]string{"17", ""}},
		{"a word in a sentence", Evidence{Output: Output{Stdout: "After 100 rounds we get cmz on top\n"}, Code: `"After 100 rounds we get %s on top"`, Part: 1}, [2]string{"cmz", ""}},
		{"three numbers", printed("17\n18\n19\n"), [2]string{}},
		{"one number", printed("17\n"), [2]string{}},
		{"the number of lines", Evidence{Output: Output{Stdout: "40\n17\n"}, Input: strings.Repeat("a\n", 40)}, [2]string{}},
		{"the number of lines, and both answers", Evidence{Output: Output{Stdout: "40\n17\n18\n"}, Input: strings.Repeat("a\n", 40)}, [2]string{"17", "18"}},
		{"a test's log", Evidence{Output: Output{Stdout: "    day_test.go:12: 17\nPASS\n"}, Part: 1}, [2]string{"17", ""}},
		{"an accepted answer", Evidence{Output: Output{Stdout: "17\n18\n19\n"}, Known: map[int]string{1: "19", 2: "18"}}, [2]string{"19", "18"}},
		{"what a control prints too", Evidence{Output: Output{Stdout: "99\n17\n18\n"}, Controls: []Output{{Stdout: "99\n0\n0\n"}}}, [2]string{"17", "18"}},
	} {
		parts := Read(c.evidence).Parts
		if got := [2]string{parts[1].Text, parts[2].Text}; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func printed(stdout string) Evidence { return Evidence{Output: Output{Stdout: stdout}} }

// A program is made up of known styles and noise. What is learnt from one run of it must find the answers of another.
func TestWhatIsLearntHoldsForAnotherInput(t *testing.T) {
	styles := []string{
		"Part 1: A\nPart 2: B\n", "A\nB\n", "--- Part One ---\nResult: A\n--- Part Two ---\nResult: B\n",
		"part1=A part2=B\n", "Day 3a: A (T)\nDay 3b: B (T)\n", "Answer to part 1: \x1b[1mA\x1b[0m\ntook T\nAnswer to part 2: \x1b[1mB\x1b[0m\n",
		"2024/12/03 10:15:00 there are A trees\n2024/12/03 10:15:01 the product is B\n",
	}
	rapid.Check(t, func(t *rapid.T) {
		banner := rapid.SampledFrom([]string{"", "Advent of Code 2022, day 3\n", "Running with 8 threads\n"}).Draw(t, "banner")
		style, noisy := rapid.SampledFrom(styles).Draw(t, "style"), rapid.Bool().Draw(t, "noisy")
		run := func() (output string, answers [2]string) {
			first := rapid.IntRange(100, 1<<50).Draw(t, "first")
			answers = [2]string{fmt.Sprint(first), fmt.Sprint(first + rapid.IntRange(1, 1000).Draw(t, "more"))}
			for _, n := range rapid.SliceOfN(rapid.IntRange(1, 99), 3, 20).Draw(t, "noise") {
				if noisy {
					output += fmt.Sprintf("visiting node %d\n", n)
				}
			}
			took := fmt.Sprintf("%d.5ms", rapid.IntRange(1, 999).Draw(t, "took"))
			return banner + output + strings.NewReplacer(" A", " "+answers[0], "=A", "="+answers[0], "mA", "m"+answers[0], "A\nB", answers[0]+"\n"+answers[1], "B", answers[1], "(T", "("+took, " T\n", " "+took+"\n").Replace(style), answers
		}
		seen, _ := run()
		reading := Read(Evidence{Output: Output{Stdout: seen}, Controls: []Output{{Stdout: banner}}, Code: banner + style + " visiting node"})
		other, answers := run()
		for i, want := range answers {
			if len(reading.Parts[i+1].Picks) == 0 {
				t.Fatalf("part %d is not found in:\n%s", i+1, seen)
			}
			for _, pick := range reading.Parts[i+1].Picks {
				picker, _ := program.NewPicker(pick)
				if got, _ := picker.Answer(other); got != want {
					t.Fatalf("%+v finds %q for part %d in:\n%s", pick, got, i+1, other)
				}
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("Part 1: 17 (3ms)\np2=18\n", 0)
	f.Add("* {answer} [1, *] 5\n", 1)
	f.Fuzz(func(t *testing.T, stdout string, part int) {
		for _, answer := range Read(Evidence{Output: Output{Stdout: stdout}, Part: max(part, 0) % 3}).Parts {
			picker, err := program.NewPicker(answer.Picks[0])
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := picker.Answer(stdout); verdict.Spelled(got) != answer.Text {
				t.Errorf("%+v finds %q, not %q", answer.Picks[0], got, answer.Text)
			}
		}
	})
}

func TestAFloodKeepsItsAnswers(t *testing.T) {
	flood := strings.Repeat("at 7\n", 1<<20)
	output := Abridged(flood + "Part 1: 17\n" + flood + "Part 2: 18\n")
	if parts := Read(printed(output)).Parts; len(output) > len(flood)/2 || parts[1].Text != "17" || parts[2].Text != "18" {
		t.Errorf("%d bytes are left, with the answers %q and %q", len(output), parts[1].Text, parts[2].Text)
	}
}
