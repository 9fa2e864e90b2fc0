package survey

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
)

func treeOf(t testing.TB, files map[string]string) *program.Tree {
	tree := &program.Tree{Root: t.TempDir(), Files: slices.Sorted(maps.Keys(files))}
	for file, content := range files {
		if err := os.MkdirAll(filepath.Dir(tree.Abs(file)), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(tree.Abs(file), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return tree
}

var in2022 = []event.Day{{Year: 2022}}

// rewired returns the main that would be started for the first day, or "".
func rewired(t *testing.T, files map[string]string) string {
	d := Take(treeOf(t, files), in2022, nil).Days[0]
	for _, p := range d.Programs {
		if p.Kind == Rewired {
			return forDay(p.source, d.Date())
		}
	}
	return ""
}

func TestAMainIsPointedAtAnotherDay(t *testing.T) {
	for main, want := range map[string]string{
		"mod day3;\nmod day18;\nfn main() {\nday18::go(\"in/day18.txt\");\n}": "mod day3;\nmod day18;\nfn main() {\n" +
			"day3::go(\"in/day03.txt\");\n}",
		"const DAY: u8 = 18;\nfn main() { go(DAY) }":    "const DAY: u8 = 3;\nfn main() { go(DAY) }",
		"fn main() {\nday3::go();\nday18::go();\n}":     "fn main() {\nday3::go();\n\n}",
		"fn main() {\nown(\"in/day18.txt\");\n}":        "",
		"fn main() {\nprintln!(\"Day 18\");\nown();\n}": "",
	} {
		files := map[string]string{"main.rs": main, "day3.rs": "", "day18.rs": "", "in/day03.txt": "1"}
		if got := rewired(t, files); got != want {
			t.Errorf("%q became %q, want %q", main, got, want)
		}
	}
}

func TestAMainIsPointedAtTheDaysOwnYear(t *testing.T) {
	files := map[string]string{"main.py": "from y2022 import day2\ngo()", "y2021/day1.py": "", "y2022/day2.py": ""}
	if got, want := rewired(t, files), "from y2021 import day1\ngo()"; got != want {
		t.Errorf("it became %q, want %q", got, want)
	}
}

func TestDocumentsShowADispatchersArguments(t *testing.T) {
	for shown, want := range map[string]string{
		"`go run . solve --day 5 --part 2`":        "solve --day {day} --part {part}",
		"\tcargo run --release -- {{ day }} $PART": "{day} {part}",
		"./aoc day1 day2 day5":                     "day{day}",
		"\t./aoc -y $(YEAR) -d $(DAY) -i in.txt":   "-y {year} -d {day}",
		"Usage: %s <year> <day> [input]":           "{year} {day}",
		"$ python3 -m aoc 2021 day07 # runs a day": "{year} day{day}",
		"python run.py 5.2":                        "{day}.{part}",
		"./aoc -d3 -p2":                            "-d{day} -p{part}",
	} {
		if got := strings.Join(usageOf(append(started.Groups(shown), "")[0]), " "); got != want {
			t.Errorf("%q gave %q, want %q", shown, got, want)
		}
	}
}

func TestAdviceIsFilledInFromTheFiles(t *testing.T) {
	for file, want := range map[string]string{
		"Day 3/part2.rb": `--command "ruby 'Day {day}/part{part}.rb'"`,
		"src/d03.ts":     `--command 'npx tsx src/d{day02}.ts'`,
	} {
		got := Take(treeOf(t, map[string]string{file: ""}), in2022, nil).Days[0].Advice
		if got != "runner adopt 2022 "+want {
			t.Errorf("%s gave %s, want %s", file, got, want)
		}
	}
}

func TestADayNeedsNoOtherPackagesCgo(t *testing.T) {
	const cgo = "import \"C\"\n"
	programs := Take(treeOf(t, map[string]string{
		"go.mod": "module aoc", "day1.go": "package aoc\nfunc Part1() int", "z3.go": "package aoc\n" + cgo,
		"cmd/view/main.go": "package main\n" + cgo + "func main() {}",
	}), in2022, nil).Days[0].Programs
	if len(programs) != 1 || programs[0].Kind != Caller || programs[0].Env["CGO_ENABLED"] != "0" {
		t.Errorf("its programs are %+v", programs)
	}
}

func TestAnInputIsKnownByItsNameOrByTheCode(t *testing.T) {
	for _, input := range []string{"Day 3 Tests/input.txt", "Day 3 Tests/solutionInput.txt", "Day 3 Tests/seats.map"} {
		files := map[string]string{"Day 3 Tests/a.py": "print(open('seats.map'))", "Day 3 Tests/b.map": "2", input: "1"}
		if got, _ := Take(treeOf(t, files), in2022, nil).Days[0].Input(); got.Path != input {
			t.Errorf("the input is %q, want %s", got.Path, input)
		}
	}
}

func TestAnExamplesOutputIsNoRecordOfTheInput(t *testing.T) {
	notes := Take(treeOf(t, map[string]string{
		"day3/a.py": "print(1)", "day3/01.in": "1", "day3/01_p2.out": "2",
		"day3/puzzle.in": "10000", "day3/puzzle.out": "3",
	}), in2022, nil).Days[0].Notes
	if !slices.Equal(notes, []string{"day3/puzzle.out"}) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestOnlyTwoFilesAreTakenForTheTwoParts(t *testing.T) {
	const main = "int main() {}"
	for want, files := range map[string]map[string]string{
		"000":    {"day3/sum.cpp": main},
		"111222": {"day3/sum.cpp": main, "day3/sum_more.cpp": main},
	} {
		got := ""
		for _, p := range Take(treeOf(t, files), in2022, nil).Days[0].Programs {
			got += fmt.Sprint(p.Likely)
		}
		if got != want {
			t.Errorf("the likely parts of each build are %s, want %s", got, want)
		}
	}
}

func TestPart1IsTriedWithoutPart2(t *testing.T) {
	for source, want := range map[string]string{
		"print('Part 1:', n)\nslow()":               "print('Part 1:', n); raise SystemExit\nslow()",
		"if x:\n  print(part1())\n  print(part2())": "if x:\n  print(part1())\n  ",
		"for n in x:\n  print('Part 1:', n)":        "",
		"# part 1\nprint(a)\n# part 2\nprint(b)":    "# part 1\nprint(a); raise SystemExit\n# part 2\nprint(b)",
		"print(part1(), part2())":                   "",
	} {
		got := ""
		for _, p := range Take(treeOf(t, map[string]string{"day3.py": source}), in2022, nil).Days[0].Programs {
			if p.Kind == Shortened {
				got = strings.Replace(source, p.Replace[0][0], p.Replace[0][1], 1)
			}
		}
		if got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestAPartThatWasGivenUpIsBroughtBack(t *testing.T) {
	for source, want := range map[string]string{
		"PART = 2\nprint(f(PART))":                         "part 1: PART = 1\nprint(f(PART))",
		"is_part_two = False\nprint(f())":                  "part 2: is_part_two = True\nprint(f())",
		"part = 1\npart += 1\nprint(f())":                  "",
		"def f(part2=False): pass\nprint(f(), f(True))":    "",
		"def part1(): pass\nprint(part2())":                "part 1: def part1(): pass\nprint(part1())",
		"# Part 1\n# for x in y:\n#   print(x)\nprint(p2)": "likely 1: # Part 1\nfor x in y:\n  print(x)\nprint(p2)",
		"# part 1\n'''\nprint(a)\n'''\n# part 2\nprint(b)": "likely 1: # part 1\n\nprint(a)\n\n# part 2\nprint(b)",
		"# print(a)\nprint(b)":                             "long shot: print(a)\nprint(b)",
	} {
		got := ""
		for _, p := range Take(treeOf(t, map[string]string{"day3.py": source}), in2022, nil).Days[0].Programs {
			switch {
			case p.Kind != Revived:
			case p.IsLongShot:
				got += "long shot: " + p.source
			case p.Part > 0:
				got += fmt.Sprintf("part %d: %s", p.Part, p.source)
			default:
				got += fmt.Sprintf("likely %d: %s", p.Likely, p.source)
			}
		}
		if got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestAPathIsMadePortableAfterItsLineIsChanged(t *testing.T) {
	const source = "def part1(f): pass\nprint(part2('/home/me/aoc/day3.txt'))"
	p := Take(treeOf(t, map[string]string{"day3.py": source, "day3.txt": "1"}), in2022, nil).Days[0].Programs[1]
	got := source
	for _, pair := range p.Replace {
		got = strings.ReplaceAll(got, pair[0], pair[1])
	}
	if !strings.HasSuffix(got, "print(part1('{top}/day3.txt'))") {
		t.Errorf("it became %q", got)
	}
}

func TestSourceThatHasPart2FirstIsKnown(t *testing.T) {
	for source, want := range map[string]bool{
		"print(part2()); print(part1())":                  true,
		"def part1():\ndef part2():\npart2()\npart1()":    true,
		"print(second())\nprint(first())":                 true,
		"print(ans2)\nprint(ans1)":                        true,
		"print(b) # part 2\nprint(a) # part 1":            true,
		"def part2():\ndef part1():\npart1()\npart2()":    false,
		"print(part2(x))\nprint(part1())\nprint(part2())": false,
	} {
		p := Take(treeOf(t, map[string]string{"day3.py": source}), in2022, nil).Days[0].Programs[0]
		if p.IsReversed() != want {
			t.Errorf("%q: want %v", source, want)
		}
	}
}

func FuzzParseLine(f *testing.F) {
	for _, line := range []string{`ruby "Day {day}"/a\ b.rb`, "A=1 x | y < $(z) && ~/w", "'", "# a", "{1..999999999}"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, written string) {
		if line, err := parseLine(written); err == nil && line.args("")[0] == "" {
			t.Errorf("%q starts nothing", written)
		}
	})
}

// BenchmarkTake shows that the time for each file does not grow with their number.
func BenchmarkTake(b *testing.B) {
	for _, n := range []int{5_000, 50_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			files := map[string]string{"main.py": "import sys\nprint(sys.argv)"}
			for i := range n / 5 {
				files[fmt.Sprintf("day3/data/s%dx/example.txt", i)] = fmt.Sprint(i)
				files[fmt.Sprintf("day3/data/s%dx/notes.md", i)] = "A note."
				files[fmt.Sprintf("day4/s%dx.py", i)] = "import lib\nprint(1)"
				files[fmt.Sprintf("lib/p%dx/a.go", i)] = "package main\nfunc main() {}"
				files[fmt.Sprintf("lib/p%dx/a.cpp", i)] = "#include \"a.h\"\nint main() {}"
			}
			tree := treeOf(b, files)
			for b.Loop() {
				for _, d := range Take(tree, in2022, nil).Days {
					d.Examples()
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/file")
		})
	}
}
