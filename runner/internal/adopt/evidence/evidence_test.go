package evidence

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/core/program"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

// A seen is a run of a day's program.
type seen struct {
	out, err, again, control  string
	code, input               string
	part, likely              int
	inline, guessed, reversed bool
	known                     []string // by part
	file, record              string
}

func assign(runs ...seen) map[int]Finding {
	var all []Observation
	for _, s := range runs {
		run := printout.Run{Input: s.input, Code: s.code, Inline: s.inline, Parts: 2}
		run.Stdout, run.Stderr, run.Controls = s.out, s.err, []printout.Output{{Stdout: s.control}}
		if s.again != "" {
			run.Again = &printout.Output{Stdout: s.again}
		}
		o := Observation{
			Values: printout.Read(run), Reversed: s.reversed, Part: s.part, Likely: s.likely, Alone: len(runs) == 1,
			Known: map[int]Known{}, Records: []Record{ReadRecord(s.file, s.record)},
		}
		if o.Called, o.Guessed = s.guessed, s.guessed; path.Ext(s.file) == ".py" {
			o.Records[0] = ReadComments(s.file, s.record)
		}
		for i, answer := range s.known {
			o.Known[i+1] = Known{answer, Site}
		}
		all = append(all, o)
	}
	return Assign(2, all)
}

// summary writes each part's answer and evidence, or a dash.
func summary(found map[int]Finding) string {
	parts := []string{"-", "-"}
	for part, f := range found {
		if f.By != "" {
			parts[part-1] = f.Text + " " + string(f.By)
		}
	}
	return strings.Join(parts, ", ")
}

func TestEachAnswerHasItsEvidence(t *testing.T) {
	const both, bare, forty = "Part 1: 1700\nPart 2: 6061\n", "1700\n6061\n", "a\na\na\na\n"
	lines := strings.Repeat(forty, 10)
	for _, c := range []struct {
		name, want string
		run        seen
	}{
		{"part 1's file prints both", "-, -", seen{out: bare, part: 1}},
		{"part 2 is printed first", "-, -", seen{out: bare, reversed: true}},
		{"one on each stream", "-, -", seen{out: "17\n", err: "18\n"}},
		{"debugging, then part 1", "5 position, 17 position", seen{out: "5\n17\n"}},
		{"debugging, where only part 1 is called", "-, -", seen{out: "5\n17\n", likely: 1}},
		{"debugging, then part 1, which is known", "17 site, -", seen{out: "5\n17\n", known: []string{"17"}}},
		{"an answer, then nanoseconds", "-, -", seen{out: "17\n5120\n", again: "17\n5377\n"}},
		{"a random number", "17 label, -", seen{out: "p1: 17\np2: 51\n", again: "p1: 17\np2: 53\n"}},
		{"a set's order", "17 label, -", seen{out: "p1: 17\np2: x,y\n", again: "p1: 17\np2: y,x\n"}},
		{"debugging lines", "-, 18 position", seen{out: "size 3\n18\n", part: 2}},
		{"a word of the source after a number", "-, -", seen{out: "3\nyes\n", code: "yes", part: 2}},
		{"a list after a number", "-, -", seen{out: "3\n[4, 5, 6]\n", part: 2}},
		{"a picture that is no letters", "-, -", seen{out: "240\n#..#.##\n.##...#\n", part: 2}},
		{"a zero after a number", "-, 3 position", seen{out: "3\n0\n", part: 2}},
		{"a loop's steps", "17 position, 18 position", seen{out: "Step 1: 4\nStep 2: 9\nStep 3: 5\n17\n18\n"}},
		{"two players", "17 position, 18 position", seen{out: "p1: 4 p2: 9\n17\n18\n"}},
		{"two scores", "17 label, 18 label", seen{out: "score 1: 4\nscore 2: 9\nPart 1: 17\nPart 2: 18\n"}},
		{"a time that repeats", "17 label, -", seen{out: "Part 1: 17\nPart 1 time (ms): 12\n"}},
		{"a word that a control gives too", "3 position, -", seen{out: "n 3\nyes\n", control: "yes", part: 1}},
		{"a label on a prelude", "-, -", seen{out: "Part 1: width 5\nresult 17\n", code: "width result"}},
		{"a label on a sentence", "17 label, 18 position", seen{out: "Part 1: found 17\n18\n", code: "found"}},
		{"a README's table", "1700 record, -", seen{out: both, file: "README.md", record: "| Sums | 1700 | 6060 |"}},
		{"a table of ranks", "1700 label, 6061 label", seen{out: both, file: "README.md", record: "| 2301 | 1988 |"}},
		{"a comment beside a call", "1700 record, -", seen{
			out: both, file: "a.py", record: "print(part1()) # 1700\nprint(part2()) # 6060",
		}},
		{"a fraction after a number", "-, 1700.5 position", seen{out: "n 3\n1700.5\n", part: 2}},
		{"a character's code", "-, -", seen{out: "U+0038\n", part: 1}},
		{"an answers file disagrees", "1700 record, -", seen{out: both, file: "answers.txt", record: "1700\n6060\n"}},
		{"an answers file has them", "6061 record, 1700 record", seen{out: bare, file: "answers", record: "6061 1700"}},
		{"an output file for a part", "-, 1700 record", seen{out: bare, file: "part2.output", record: "1700\n"}},
		{"an output file", "1700 record, 6061 record", seen{out: bare, file: "day01.out", record: bare}},
		{"one that has part 2 first", "-, -", seen{out: bare, reversed: true, file: "output.txt", record: bare}},
		{"one of part 1's debugging", "-, -", seen{out: bare, likely: 1, file: "output.txt", record: bare}},
		{"expected output", "6061 record, 1700 record", seen{
			out: bare, reversed: true, file: "expected.out", record: "6061\n1700\n",
		}},
		{"an example's answers", "1700 label, 6061 label", seen{out: both, file: "example.out", record: "1\n2\n"}},
		{"a comment disagrees", "1700 record, -", seen{out: both, file: "a.py", record: "#part 1: 1700\n#part 2: 60"}},
		{"a comment on an example", "1700 label, 6061 label", seen{out: both, file: "a.py", record: "# part 2: 45"}},
		{"a comment as long", "1700 label, -", seen{out: both, file: "a.py", record: "# part 2: 6060"}},
		{"a comment against a file's name", "-, -", seen{out: "18", part: 1, file: "p1.py", record: "# Answer: 17"}},
		{"both after the day", "17 position, 18 position", seen{out: "Day 15: 17, 18\n", code: "Day"}},
		{"a test", "1700 record, 6061 record", seen{
			out: bare, file: "a_test.go",
			record: "func TestPart1() {\nwant := 1700\n}\nfunc TestPart2() {\nwant := 6061",
		}},
		{"a puzzle's page", "6061 record, 1700 record", seen{
			out: bare, file: "README.md", record: "Your puzzle answer was `6061`.\nYour puzzle answer was `1700`.",
		}},
		{"the site beats a label", "6061 site, 1700 site", seen{out: both, known: []string{"6061", "1700"}}},
		{"the site has another", "1700 site, -", seen{out: both, known: []string{"1700", "6060"}}},
		{"a word that is known", "yes site, -", seen{out: "3\nyes\n", code: "yes", known: []string{"yes"}}},

		{"words", "CMZ label, MCD label", seen{out: "Part One: CMZ\nPart Two: MCD\n"}},
		{"a sign at the end", "2-1=0= label, -", seen{out: "Part 1: 2-1=0=\n"}},
		{"the word error", "715 label, -", seen{out: "the error rate is 715\n", part: 1}},
		{"an error", "17 label, -", seen{out: "Part 1: 17\nPart 2: error: 404\n"}},
		{"a labelled point", "-, 18 label", seen{out: "Part 1: (2301, 95)\nPart 2: 18\n"}},
		{"a count in a heading", "17 position, -", seen{out: "-- Part 1 (61 elves) --\nAnswer: 17\n", code: "Answer"}},
		{"one in a notice", "17 position, -", seen{out: "Solving part 1 for 62 values...\n17\n", code: "Solving"}},
		{"a labelled list", "-, -", seen{out: "Part 1: 3998 9809 9016\n"}},
		{"dots between thousands", "-, -", seen{out: "Part 1: 2.752.173\n"}},
		{"an answer, then its time", "17 label, -", seen{out: "Part 1: 17 350\n", again: "Part 1: 17 410\n"}},
		{"a labelled pair", "17 label, -", seen{out: "Part 1: 17\nPart 2: 1133, 4279\n"}},
		{"an answer, then a point", "17 label, -", seen{out: "Part 1: 17 (3, 4)\n"}},
		{"a part that gave up", "17 label, -", seen{out: "Part 1: 17\nPart 2: no solution found after 1026 steps\n"}},
		{"a part that is skipped", "17 label, -", seen{out: "Part 1: 17\nSkip part 2 ( 3998)\n", code: "Skip"}},
		{"a count of failures", "17 label, -", seen{out: "Part 1, failed checks: 17\n", code: "failed checks"}},
		{"an unfinished part", "17 label, -", seen{out: "Part 1: 17\nPart 2: 0\n"}},
		{"an unfinished part, bare", "17 position, -", seen{out: "17\n0\n"}},
		{"an unfinished part's debugging", "-, -", seen{out: "Part Two\n26\nResult: 0\n", code: "Result"}},
		{"a copied label", "17 position, 18 position", seen{out: "Part 1: 17\nPart 1: 18\n"}},
		{"one label", "17 label, 18 position", seen{out: "Part 1: 17\n18\n"}},
		{"examples first", "17 label, 18 label", seen{out: "test part 1: 3\nPart 1: 17\ntest part 2: 4\nPart 2: 18\n"}},
		{"a running total", "-, 14 position", seen{out: "sum 1\nsum 5\nsum 9\nsum 14\n", part: 2}},
		{"a loop's lines", "-, -", seen{out: "at 7\nat 2\nat 9\nat 4\n", part: 2, code: "at"}},
		{"a list", "-, -", seen{out: "[ 3, 0, 5 ]\n", part: 1}},
		{"a loop's bare words", "-, -", seen{out: "3,4\n5,6\n7,8\n", part: 1}},
		{"numerals as labels", "17 label, 18 label", seen{out: "2: 18\n1: 17\n"}},
		{"a point first", "-, 17 position", seen{out: "final position (12, -5)\ndistance 17\n", part: 2}},
		{"variables and one answer", "-, -", seen{out: "width=3, area=390\nbest=18\n"}},
		{"a setting", "-, -", seen{out: "zeros=5\nfound=1800\n", inline: true, code: "zeros = 5; found"}},
		{"thousands", "1700000 label, -", seen{out: "Part 1: 1,700,000\n", code: `f"{n:,}"`}},
		{"a point like thousands", "235,268 label, -", seen{out: "Part 1: 235,268\n"}},
		{"a tuple", "17 position, 18 position", seen{out: "input: (17, 18)\n", code: "input"}},
		{"a time without a unit", "17 position, 18 position", seen{out: "17\n18\n35\n", again: "17\n18\n41\n"}},
		{"variables", "17 position, 18 position", seen{out: "w: 5 h: 9\nsum 17\nall 18\n", code: "w h sum all"}},
		{"the number of lines in a sentence", "17 label, -", seen{out: "Found 17 of 40\n", input: lines, part: 1}},
		{"a word in a sentence", "cmz label, -", seen{out: "We get cmz on top\n", code: "We get %s on top", part: 1}},
		{"three numbers", "-, -", seen{out: "17\n18\n19\n"}},
		{"one number", "-, -", seen{out: "17\n"}},
		{"the number of lines", "-, -", seen{out: "40\n17\n", input: lines}},
		{"a test's log", "17 label, -", seen{out: "    day_test.go:12: 17\nPASS\n", part: 1, control: "PASS"}},
		{"what a control prints", "17 position, 18 position", seen{out: "99\n17\n18\n", control: "99\n0\n0\n"}},
	} {
		if got := summary(assign(c.run)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestADaysProgramsBearOnEachOther(t *testing.T) {
	for want, runs := range map[string][]seen{
		"17 label, 18 label":       {{out: "17", part: 1}, {out: "18", part: 2}},
		"17 label, -":              {{out: "17", part: 1}, {out: "17", part: 2}},
		"17 position, 18 label":    {{out: "17\n18", part: 1}, {out: "18", part: 2}},
		"17 label, 18 position":    {{out: "17", part: 1}, {out: "18"}},
		"17 position, 18 position": {{out: "18", likely: 2}, {out: "17", likely: 1}},
		"17 position, -":           {{out: "17", part: 1, guessed: true}, {out: "17", part: 1, guessed: true}},
		"-, 19 position": {
			{out: "17", part: 1, guessed: true}, {out: "18", part: 1, guessed: true},
			{out: "19", part: 2, guessed: true},
		},
		"-, -":       {{out: "17"}, {out: "18"}},
		"19 site, -": {{out: "17", part: 1, known: []string{"19"}}, {out: "19", known: []string{"19"}}},
	} {
		if got := summary(assign(runs...)); got != want {
			t.Errorf("%+v: got %s, want %s", runs, got, want)
		}
	}
}

func TestADisagreementIsShown(t *testing.T) {
	found := assign(seen{out: "Part 1: 17\nPart 2: 6061\n19\n", file: "answers.txt", record: "19\n6060"})
	if found[1].Dispute != "its label is on 17" || found[2].Dispute != "answers.txt has 6060" {
		t.Errorf("the disputes are %q and %q", found[1].Dispute, found[2].Dispute)
	}
}

func TestAYearsAnswersAreReadByDay(t *testing.T) {
	for _, text := range []string{
		"# Day 1\n1111\n1112\n# Day 2\n6061\n1700\n# Day 12\n3333",
		"| 1 | 1111 | 1112 |\n| 2 | 6061 | 1700 |",
		"01 1111 1112\n02 6061 1700\n",
		"Day 2\nPart 1: 6061\nPart 2: 1700\nDay 3\nPart 1: 1",
		"2021/2: 1700, 6061\n2022/2: 6061, 1700",
		"[2022]\nday02 = [6061, 1700]\n[2023]\nday02 = [1, 2]",
		"{\n\"2\": [\n6061,\n1700\n],\n\"3\": [\n1,\n2\n]\n}",
	} {
		found := assign(seen{out: "1700\n6061\n", file: "answers.json", record: Section(text, 2022, 2)})
		if got := summary(found); got != "6061 record, 1700 record" {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

// However some numbers are shuffled and labelled, an answer repeats, agrees with one that
// is known, and is more than a guess only where something names its part.
func TestNoAnswerOutrunsItsEvidence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s seen
		labels, steady := map[string]string{}, map[string]bool{}
		for _, n := range rapid.SliceOfNDistinct(rapid.IntRange(100, 999), 1, 5, rapid.ID).Draw(t, "numbers") {
			text := fmt.Sprint(n)
			labels[text] = rapid.SampledFrom([]string{"", "", "sum ", "Part 1: ", "Part 2: "}).Draw(t, "label")
			if steady[text] = rapid.IntRange(0, 3).Draw(t, "steady") > 0; !steady[text] {
				n += 1000
			}
			s.out, s.again = s.out+labels[text]+text+"\n", fmt.Sprint(s.again, labels[text], n, "\n")
			if len(s.known) < 2 && rapid.IntRange(0, 5).Draw(t, "known") == 0 {
				s.known = append(s.known, text)
			}
		}
		for part, f := range assign(s) {
			isNamed := labels[f.Text] == fmt.Sprintf("Part %d: ", part)
			switch {
			case f.By == "":
			case !steady[f.Text]:
				t.Fatalf("part %d's %s does not repeat", part, f.Text)
			case part <= len(s.known) && (f.Text != s.known[part-1] || f.By != Site):
				t.Fatalf("part %d is %s by %s, but is known", part, f.Text, f.By)
			case part > len(s.known) && f.By != Position && !isNamed:
				t.Fatalf("part %d is %s by %s, and nothing names it", part, f.Text, f.By)
			}
		}
	})
}

// A program is made up of known styles and noise. What is learnt from one run of it must find the answers of another.
func TestWhatIsLearntHoldsForAnotherInput(t *testing.T) {
	styles := []string{
		"Part 1: A\nPart 2: B\n", "A\nB\n", "--- Part One ---\nResult: A\n--- Part Two ---\nResult: B\n",
		"part1=A part2=B\n", "Day 3a: A (T)\nDay 3b: B (T)\n",
		"Answer to part 1: \x1b[1mA\x1b[0m\ntook T\nAnswer to part 2: \x1b[1mB\x1b[0m\n",
		"2024/12/03 10:15:00 there are A trees\n2024/12/03 10:15:01 the product is B\n",
	}
	rapid.Check(t, func(t *rapid.T) {
		banner := rapid.SampledFrom([]string{"", "AoC 2022, day 3\n", "Using 8 threads\n"}).Draw(t, "banner")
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
			fill := strings.NewReplacer(" A", " "+answers[0], "=A", "="+answers[0], "mA", "m"+answers[0],
				"A\nB", answers[0]+"\n"+answers[1], "B", answers[1], "(T", "("+took, " T\n", " "+took+"\n")
			return banner + output + fill.Replace(style), answers
		}
		first, _ := run()
		found := assign(seen{out: first, control: banner, code: banner + style + " visiting node"})
		other, answers := run()
		for i, want := range answers {
			if len(found[i+1].Picks) == 0 {
				t.Fatalf("part %d is not found in:\n%s", i+1, first)
			}
			for _, pick := range found[i+1].Picks {
				picker, _ := program.NewPicker(pick)
				if got, _ := picker.Answer(other); got != want {
					t.Fatalf("%+v finds %q for part %d in:\n%s", pick, got, i+1, other)
				}
			}
		}
	})
}

func FuzzAssign(f *testing.F) {
	f.Add("Part 1: 17 (3ms)\np2=18\n", "part 1: 17", 0)
	f.Add("* {answer} [1, *] 5\n", "5", 1)
	f.Fuzz(func(t *testing.T, out, record string, part int) {
		run := seen{out: out, code: record, file: "answers", record: record, part: max(part, 0) % 3}
		for _, f := range assign(run) {
			if f.By != "" && printout.Picked(f.Picks[0], printout.Output{Stdout: out}) != f.Text {
				t.Errorf("%+v does not find %q", f.Picks[0], f.Text)
			}
		}
	})
}
